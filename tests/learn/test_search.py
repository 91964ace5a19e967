"""Each search must find planted features among noise, with real learners."""

from functools import cache

import numpy as np
import pytest

from nouncoref.learn.memory.learner import MemoryLearner
from nouncoref.learn.search.genetic import genetic
from nouncoref.learn.search.parameters import grid
from nouncoref.learn.search.selection import backward, gain_ratio, hill_climbing
from nouncoref.learn.search.trials import Space, run_search

NAMES = list("abcdefgh")
PLANTED = ("b", "e", "g")
SEARCHES = [backward, gain_ratio, hill_climbing, grid, genetic]


@cache
def planted(seed):
    """The class is the majority of three features, wrong in one row of twenty. Noise has many values."""
    random = np.random.default_rng(seed)
    x = random.integers(12, size=(900, len(NAMES)))
    columns = [NAMES.index(name) for name in PLANTED]
    x[:, columns] %= 2
    y = (x[:, columns].sum(axis=1) >= 2) ^ (random.random(len(x)) < 0.05)
    return x, y.astype(np.int8)


def search_planted(search, seed, budget=80):
    x, y = planted(seed)

    def accuracy(candidate):
        kept = x[:, [NAMES.index(name) for name in candidate.features]]
        learner = MemoryLearner(f"-k{dict(candidate.parameters)['k']}").fit(kept[:450], y[:450])
        return (learner.predict(kept[450:]) == y[450:]).mean()

    ratios = MemoryLearner().fit(x[:450], y[:450]).gain_ratios
    return run_search(search, Space(dict(zip(NAMES, ratios, strict=True)), {"k": [1, 2, 3]}), accuracy, budget, seed)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("search", [backward, gain_ratio, hill_climbing, genetic])
def test_a_search_finds_the_planted_features_and_beats_the_default(search, seed):
    trials = search_planted(search, seed)
    assert set(PLANTED) <= set(trials.winner.features)
    assert trials.score(trials.winner) > 0.92
    assert len(trials.winner.features) < len(NAMES)


@pytest.mark.parametrize("search", [backward, gain_ratio, hill_climbing])
def test_selection_drops_all_the_noise(search):
    assert search_planted(search, 0).winner.features == PLANTED


def test_the_grid_finds_that_noisy_labels_need_more_neighbours():
    trials = search_planted(grid, 0)
    assert trials.finished and len(trials.tried) == 3
    assert dict(trials.winner.parameters)["k"] > 1


def closeness(candidate):
    """Highest for the planted features with p = 3 and q = 1."""
    p, q = dict(candidate.parameters).values()
    return -len(set(candidate.features) ^ set(PLANTED)) - abs(p - 3) - abs(q - 1)


MISLEADING = Space({name: float(name not in PLANTED) for name in NAMES}, {"p": range(5), "q": range(4)})


def test_hill_climbing_adds_what_its_start_lacks():
    assert run_search(hill_climbing, MISLEADING, closeness, 40, 0).winner.features == PLANTED


def test_the_genetic_algorithm_beats_as_many_random_draws():
    """150 draws from these 5,100 candidates hold the optimum three times in a hundred."""
    runs = [run_search(genetic, MISLEADING, closeness, 150, seed) for seed in range(20)]
    assert sum(trials.score(trials.winner) == 0 for trials in runs) >= 14


@pytest.mark.parametrize("budget", [1, 2, 7])
@pytest.mark.parametrize("search", SEARCHES)
def test_a_search_keeps_to_its_budget_and_repeats_itself(search, budget):
    asked = []
    trials = run_search(
        search, MISLEADING, lambda candidate: asked.append(candidate) or closeness(candidate), budget, 5
    )
    assert 1 <= len(asked) == len(set(asked)) <= budget
    assert trials.tried == run_search(search, MISLEADING, closeness, budget, 5).tried


@pytest.mark.parametrize("search", SEARCHES)
def test_a_search_ends_in_a_space_of_one_candidate(search):
    trials = run_search(search, Space({"a": 0.1}, {"p": [1]}), lambda candidate: 0.5, 100, 0)
    assert trials.finished and list(trials.tried) == [(("a",), (("p", 1),))]
