"""The entity-level model: each mention in turn joins one of the chains so far, or starts one.

The ranker's probabilities, summed per chain, are its starting point. Its trees correct them by what all members show.
"""

from collections.abc import Callable

import numpy as np

from nouncoref.learn.boosting import Choices, Runs, Trees
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.growing_chains import LOG_CHANCE, GrowingChains, Option
from nouncoref.resolve.systems.ranker.joining import Decided, join
from nouncoref.resolve.systems.ranker.ranking import Links

_UNLIKELY = 0.005  # links below this probability are dropped
_CERTAIN = 0.93  # a choice with this probability is not reconsidered
_OPTIONS = 5

# From an anaphor, its options and their features to the probability of each.
Chooser = Callable[[int, list[Option], np.ndarray], np.ndarray]


def train_entity_model(c: Cues, links: Links, rounds: int, seed: int) -> Trees:
    """`links` must come from rankers that have not seen their documents, so that the chains hold realistic errors."""
    chains, entity, opens_chain = GrowingChains(c), c.m.entity.tolist(), _opens_its_gold_chain(c).tolist()
    matrices, anaphors, correct = [], [], []

    def note_and_follow_the_ranker(j: int, options: list[Option], x: np.ndarray) -> np.ndarray:
        right = [opens_chain[j] if o.antecedent == j else entity[o.antecedent] == entity[j] for o in options]
        if any(right):
            matrices.append(x)
            anaphors.extend([j] * len(x))
            correct.extend(right)
        return np.exp(x[:, LOG_CHANCE])

    _grow(chains, links, note_and_follow_the_ranker)
    if not matrices:
        return Trees()
    x = np.concatenate(matrices)
    choices = Choices(chains.names, x, np.array(anaphors), np.array(correct), offset=x[:, LOG_CHANCE].astype(float))
    return Trees.ranking(choices, rounds, seed=seed, learning_rate=0.05, num_leaves=15, min_data_in_leaf=40)


def entity_chains(trees: Trees, c: Cues, links: Links) -> np.ndarray:
    """A chain number per mention. One that is no anaphor of `links` stays alone."""
    return np.array(decide(trees, c, links).chain, int)


def decide(trees: Trees, c: Cues, links: Links) -> Decided:
    return join(c, links, wishes(trees, c, links))


def wishes(trees: Trees, c: Cues, links: Links) -> Decided:
    """What the trees would do if there were no bars."""
    chains = GrowingChains(c)
    learned = [chains.names.index(name) for name in trees.names or chains.names]

    def by_the_trees(_j: int, _options: list[Option], x: np.ndarray) -> np.ndarray:
        odds = np.exp(x[:, LOG_CHANCE] + trees.scores(x[:, learned]))
        return odds / odds.sum()

    return _grow(chains, links, by_the_trees)


def _grow(chains: GrowingChains, links: Links, choose: Chooser) -> Decided:
    """Put each anaphor in a chain, and ask `choose` wherever the ranker is in doubt."""
    i, j, probability = (column[links.probability >= _UNLIKELY] for column in links)
    candidates, runs = list(zip(probability.tolist(), i.tolist(), strict=True)), Runs(j)
    decided = Decided(chains.chain_of, list(chains.chain_of), [1.0] * len(chains.chain_of))
    for anaphor, start, size in zip(j[runs.starts].tolist(), runs.starts.tolist(), runs.sizes.tolist(), strict=True):
        options = chains.options(candidates[start : start + size])[:_OPTIONS]
        chosen, chance = options[0], options[0].chance
        if len(options) > 1 and chance < _CERTAIN:
            chances = choose(anaphor, options, chains.features(anaphor, options))
            chosen, chance = options[chances.argmax()], float(chances.max())
        chains.add(anaphor, chosen.chain)
        decided.antecedent[anaphor], decided.chance[anaphor] = chosen.antecedent, chance
    return decided


def _opens_its_gold_chain(c: Cues) -> np.ndarray:
    earliest = np.full(len(c.m), len(c.m))
    np.minimum.at(earliest, c.m.entity, c.rank)
    return c.rank == earliest[c.m.entity]
