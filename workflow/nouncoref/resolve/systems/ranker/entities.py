"""The entity-level model: each mention in turn joins one of the chains so far, or starts one.

The ranker's probabilities, summed per chain, are its starting point. Its trees correct them by what all members show.
"""

from collections.abc import Callable

import numpy as np

from nouncoref.learn.boosting import Choices, Runs, Trees
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.growing_chains import LOG_CHANCE, GrowingChains, Option
from nouncoref.resolve.systems.ranker.ranking import Links

_UNLIKELY = 0.005  # links below this probability are dropped
_CERTAIN = 0.93  # a choice with this probability is not reconsidered
_OPTIONS = 5

Chooser = Callable[[int, list[Option], np.ndarray], int]  # from an anaphor, its options and their features to one


def train_entity_model(c: Cues, links: Links, rounds: int, seed: int) -> Trees:
    """`links` must come from rankers that have not seen their documents, so that the chains hold realistic errors."""
    chains, entity, opens_chain = GrowingChains(c), c.m.entity.tolist(), _opens_its_gold_chain(c).tolist()
    matrices, anaphors, correct = [], [], []

    def note_and_follow_the_ranker(j: int, options: list[Option], x: np.ndarray) -> int:
        right = [opens_chain[j] if o.antecedent == j else entity[o.antecedent] == entity[j] for o in options]
        if any(right):
            matrices.append(x)
            anaphors.extend([j] * len(x))
            correct.extend(right)
        return 0

    _grow(chains, links, note_and_follow_the_ranker)
    if not matrices:
        return Trees()
    x = np.concatenate(matrices)
    choices = Choices(chains.names, x, np.array(anaphors), np.array(correct), offset=x[:, LOG_CHANCE].astype(float))
    return Trees.ranking(choices, rounds, seed=seed, learning_rate=0.05, num_leaves=15, min_data_in_leaf=40)


def entity_chains(trees: Trees, c: Cues, links: Links) -> np.ndarray:
    """A chain number per mention. One that is no anaphor of `links` stays alone."""
    chains = GrowingChains(c)
    learned = [chains.names.index(name) for name in trees.names or chains.names]

    def best(_j: int, _options: list[Option], x: np.ndarray) -> int:
        return int(np.argmax(x[:, LOG_CHANCE] + trees.scores(x[:, learned])))

    _grow(chains, links, best)
    return np.array(chains.chain_of, int)


def _grow(chains: GrowingChains, links: Links, choose: Chooser) -> None:
    """Put each anaphor in a chain, and ask `choose` wherever the ranker is in doubt."""
    i, j, probability = (column[links.probability >= _UNLIKELY] for column in links)
    candidates, runs = list(zip(probability.tolist(), i.tolist(), strict=True)), Runs(j)
    for anaphor, start, size in zip(j[runs.starts].tolist(), runs.starts.tolist(), runs.sizes.tolist(), strict=True):
        options = [o for o in chains.options(candidates[start : start + size]) if chains.admits(o.chain, anaphor)]
        options = options[:_OPTIONS] or chains.options([(1, anaphor)])
        in_doubt = len(options) > 1 and options[0].chance < _CERTAIN
        chosen = choose(anaphor, options, chains.features(anaphor, options)) if in_doubt else 0
        chains.add(anaphor, options[chosen].chain)


def _opens_its_gold_chain(c: Cues) -> np.ndarray:
    earliest = np.full(len(c.m), len(c.m))
    np.minimum.at(earliest, c.m.entity, c.rank)
    return c.rank == earliest[c.m.entity]
