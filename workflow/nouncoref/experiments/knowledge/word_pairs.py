"""The pairs of heads on which a source and the baseline `words` disagree."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nouncoref.experiments.knowledge.design import Design, Ranking

COMMONEST = 5


class WordPair(NamedTuple):
    effect: str  # mended or broken
    counts: dict[str, int]
    members: np.ndarray  # per scored pair: whether it has these two heads, in either order
    example: int  # among all pairs: one of those with this effect


def changed_word_pairs(design: Design, words: Ranking, source: Ranking, seed: int) -> Iterator[WordPair]:
    """Those that the source mends most often, net of what it breaks there, and then the reverse.

    A pair counts as linked if most seeds link it.
    """
    pairs, rows, rng = design.task.pairs, np.flatnonzero(design.scored), np.random.default_rng(seed)
    a, b = (design.task.m.key.codes[side[rows]].astype(np.int64) for side in (pairs.i, pairs.j))
    heads = np.unique(np.minimum(a, b) << 32 | np.maximum(a, b), return_inverse=True)[1]
    before, after = (ranking.linked.mean(axis=0) > 0.5 for ranking in (words, source))
    made, undone, link = after & ~before, before & ~after, design.label
    changes = {"found": made & link, "dropped": undone & ~link, "lost": undone & link, "added": made & ~link}
    mends = 1 * (after == link) - (before == link)
    net = np.bincount(heads, mends)
    for effect, sign in (("mended", 1), ("broken", -1)):
        for number in np.argsort(-sign * net, kind="stable")[: min(COMMONEST, int(np.sum(sign * net > 0)))]:
            members = heads == number
            counts = {name: int(np.sum(own & members)) for name, own in changes.items()}
            yield WordPair(effect, counts, members, rng.choice(rows[members & (mends == sign)]))
