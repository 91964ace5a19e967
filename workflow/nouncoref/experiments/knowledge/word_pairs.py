"""The pairs of heads on which a source and the baseline `words` disagree."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from nouncoref.experiments.knowledge.design import Design, Ranking

COMMONEST = 5


class WordPair(NamedTuple):
    corefers: bool
    linked: bool  # with the source, and the reverse without it
    times: int
    among: int  # the changes of this kind, to any heads
    members: np.ndarray  # per scored pair: whether it has these two heads, in either order
    example: int  # the number, among all pairs, of a changed one


def changed_word_pairs(
    design: Design, words: Ranking, source: Ranking, seed: int, set_aside: Collection[str] = ()
) -> Iterator[WordPair]:
    """The commonest of each kind of change, outside the documents that are set aside. Most seeds decide a link."""
    task, rows, rng = design.task, np.flatnonzero(design.scored), np.random.default_rng(seed)
    a, b = (task.m.key.codes[side].astype(np.int64) for side in (design.pairs.i, design.pairs.j))
    heads = np.unique(np.minimum(a, b) << 32 | np.maximum(a, b), return_inverse=True)[1]
    before, after = (ranking.linked.mean(axis=0) > 0.5 for ranking in (words, source))
    changed = (before != after) & ~task.m.documents.is_in(*set_aside)[design.pairs.document]
    for corefers, linked in ((True, True), (False, False), (True, False), (False, True)):
        own = changed & (design.label == corefers) & (after == linked)
        numbers, counts = np.unique(heads[own], return_counts=True)
        for place in np.argsort(-counts, kind="stable")[:COMMONEST]:
            members = heads == numbers[place]
            example = rng.choice(rows[own & members])
            yield WordPair(corefers, linked, int(counts[place]), int(own.sum()), members, example)
