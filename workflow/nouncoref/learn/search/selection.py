"""Feature selection, with the parameters at their defaults."""

import numpy as np

from nouncoref.learn.search.trials import Space, Trials


def backward(trials: Trials, space: Space, random: np.random.Generator) -> None:
    """Start with all features, and drop the one that is missed least for as long as the score does not fall."""
    current = space.candidate()
    trials.score(current)
    while len(current.features) > 1:
        trials.round += 1
        weakest_first = sorted(current.features, key=space.gain_ratios.__getitem__)  # the budget may end in a round
        best = max((space.candidate(set(current.features) - {name}) for name in weakest_first), key=trials.score)
        if trials.score(best) < trials.score(current):
            return
        current = best


def gain_ratio(trials: Trials, space: Space, random: np.random.Generator) -> None:
    """Keep the features whose gain ratio reaches a threshold. Every threshold is tried, if the budget allows."""
    thresholds = sorted(set(space.gain_ratios.values()))
    for number in np.linspace(0, len(thresholds) - 1, min(len(thresholds), trials.budget)).round().astype(int):
        trials.score(space.candidate([f for f, ratio in space.gain_ratios.items() if ratio >= thresholds[number]]))


def hill_climbing(trials: Trials, space: Space, random: np.random.Generator) -> None:
    """Start with the better half by gain ratio. Add or drop features in a random order, keeping each improvement."""
    ranked = sorted(space.features, key=space.gain_ratios.__getitem__)
    current, before = space.candidate(ranked[len(ranked) // 2 :]), None
    trials.score(current)
    while current != before:
        trials.round += 1
        before = current
        for number in random.permutation(len(ranked)):
            if features := set(current.features) ^ {ranked[number]}:
                current = max(current, space.candidate(features), key=trials.merit)
