"""The entity-level model: each mention in turn joins one of the chains so far, or starts one.

The ranker's probabilities, summed per chain, are its starting point. Its trees correct them by what all members show.
"""

from collections import Counter
from collections.abc import Callable
from itertools import repeat
from math import log

import numpy as np

from nouncoref.learn.boosting import Choices, Runs, Trees
from nouncoref.resolve.systems.ranker.chain_features import NONE, Traits
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.ranking import Links

_UNLIKELY = 0.005  # links below this probability are dropped
_CERTAIN = 0.97  # a choice with this probability is not reconsidered
_OPTIONS = 5
_OF_OPTION = ("log_chance", "best_link", "links", "place", "best_chance", "size", "mentions_apart", "sentences_apart")

Chooser = Callable[[int, list[int], np.ndarray], int]  # anaphor, each option's best antecedent, features: an option


def train_entity_model(c: Cues, links: Links, rounds: int, seed: int) -> Trees:
    """`links` must come from rankers that have not seen their documents, so that the chains hold realistic errors."""
    traits, entity = Traits(c), c.m.entity.tolist()
    first = (c.rank == _first_ranks(c)).tolist()
    matrices, anaphors, correct = [], [], []

    def follow_ranker(j: int, antecedents: list[int], x: np.ndarray) -> int:
        right = [first[j] if i == j else entity[i] == entity[j] for i in antecedents]
        if any(right):
            matrices.append(x)
            anaphors.extend([j] * len(x))
            correct.extend(right)
        return 0

    _grow(c, traits, links, follow_ranker)
    if not matrices:
        return Trees()
    x = np.concatenate(matrices)
    choices = Choices([*_OF_OPTION, *traits.names], x, np.array(anaphors), np.array(correct), x[:, 0].astype(float))
    return Trees.ranking(choices, rounds, seed=seed, learning_rate=0.05, num_leaves=15, min_data_in_leaf=40)


def entity_chains(trees: Trees, c: Cues, links: Links) -> np.ndarray:
    """A chain number per mention. One that is no anaphor of `links` stays alone."""
    return _grow(c, Traits(c), links, lambda _j, _antecedents, x: int(np.argmax(x[:, 0] + trees.scores(x))))


def _grow(c: Cues, traits: Traits, links: Links, choose: Chooser) -> np.ndarray:
    """A chain has the number of its first mention, so an anaphor's link to itself stands for a new one."""
    likely = np.flatnonzero(links.probability >= _UNLIKELY)
    i, j, probability = (column[likely] for column in links)
    runs, rank, sentence = Runs(j), c.rank.tolist(), c.m.sentence.tolist()
    chain, members, last = list(range(len(c.m))), [0] * len(c.m), list(range(len(c.m)))
    counts: dict[int, Counter[int]] = {}
    pairs = list(zip(probability.tolist(), i.tolist(), strict=True))
    for anaphor, start, size in zip(j[runs.starts].tolist(), runs.starts.tolist(), runs.sizes.tolist(), strict=True):
        by_chain: dict[int, list[tuple[float, int]]] = {}
        for pair in pairs[start : start + size]:
            by_chain.setdefault(chain[pair[1]], []).append(pair)
        options = sorted(((sum(p for p, _ in found), n) for n, found in by_chain.items()), reverse=True)[:_OPTIONS]
        chosen = 0
        if len(options) > 1 and options[0][0] < _CERTAIN:
            asked, rows, antecedents = traits.asked[anaphor].tolist(), [], []
            for place, (chance, n) in enumerate(options):
                best, antecedent = max(by_chain[n])
                antecedents.append(antecedent)
                row: list[float] = [log(chance), best, len(by_chain[n]), place, options[0][0], members[n]]
                row += [rank[anaphor] - rank[last[n]], sentence[anaphor] - sentence[last[n]]]
                rows.append([*row, *map(counts.get(n, {}).get, asked, repeat(0))])
            chosen = choose(anaphor, antecedents, _option_matrix(rows, traits, anaphor))  # type: ignore[arg-type]
        n = chain[anaphor] = options[chosen][1]
        members[n], last[n] = members[n] + 1, anaphor
        counts.setdefault(n, Counter()).update(traits.given[anaphor].tolist())
    return np.array(chain, int)


def _option_matrix(rows: list[list[float]], traits: Traits, anaphor: int) -> np.ndarray:
    x = np.empty((len(rows), len(_OF_OPTION) + len(traits.names)), np.float32)
    x[:, : len(rows[0])], x[:, len(rows[0]) :] = rows, traits.own[anaphor]
    size, answers = x[:, _OF_OPTION.index("size")], x[:, len(_OF_OPTION) : len(rows[0])]
    answers[:, : traits.shares] /= np.maximum(size, 1)[:, None]
    answers[:, traits.asked[anaphor] == NONE] = np.nan
    answers[size == 0] = np.nan
    return x


def _first_ranks(c: Cues) -> np.ndarray:
    """Per mention: the rank of the first of its gold chain."""
    earliest = np.full(len(c.m), len(c.m))
    np.minimum.at(earliest, c.m.entity, c.rank)
    return earliest[c.m.entity]
