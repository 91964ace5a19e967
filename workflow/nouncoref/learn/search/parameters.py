"""Parameter optimisation, with all features."""

from itertools import product

import numpy as np

from nouncoref.learn.search.trials import Space, Trials


def defaults(trials: Trials, space: Space, random: np.random.Generator) -> None:
    """No search: the point of comparison."""
    trials.score(space.candidate())


def grid(trials: Trials, space: Space, random: np.random.Generator) -> None:
    """The defaults and then all other combinations, in a random order, so that a small budget samples them fairly."""
    first, *others = product(*space.parameters.values())
    for values in [first, *(others[number] for number in random.permutation(len(others)))]:
        trials.score(space.candidate(values=values))
