"""What a search chooses from, and the record of what it has tried."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np


class Candidate(NamedTuple):
    features: tuple[str, ...]
    parameters: tuple[tuple[str, Any], ...]


@dataclass(frozen=True)
class Space:
    gain_ratios: Mapping[str, float]  # per feature, or per group of features that is kept or dropped as one
    parameters: Mapping[str, Sequence[Any]]  # the values of each; the first is its default

    @property
    def features(self) -> tuple[str, ...]:
        return tuple(self.gain_ratios)

    def candidate(self, features: Collection[str] | None = None, values: Sequence[Any] | None = None) -> Candidate:
        """By default with all features and the default value of each parameter."""
        kept = tuple(name for name in self.features if features is None or name in features)
        values = [choices[0] for choices in self.parameters.values()] if values is None else values
        return Candidate(kept, tuple(zip(self.parameters, values, strict=True)))


class Trial(NamedTuple):
    score: float
    round: int  # of the search, or its generation


class _BudgetSpent(Exception):
    pass


class Trials:
    """Scores candidates for one search. A candidate counts once against the budget, however often it is asked for."""

    def __init__(self, objective: Callable[[Candidate], float], budget: int) -> None:
        self._objective, self.budget = objective, budget
        self.tried: dict[Candidate, Trial] = {}
        self.round = 0
        self.finished = False  # the search came to its own end within the budget

    def score(self, candidate: Candidate) -> float:
        if candidate not in self.tried:
            if len(self.tried) == self.budget:
                raise _BudgetSpent
            self.tried[candidate] = Trial(self._objective(candidate), self.round)
        return self.tried[candidate].score

    def merit(self, candidate: Candidate) -> tuple[float, int]:
        """Of two candidates with one score, that with fewer features is the better."""
        return self.score(candidate), -len(candidate.features)

    @property
    def winner(self) -> Candidate:
        return max(self.tried, key=self.merit)


Search = Callable[[Trials, Space, np.random.Generator], None]


def run_search(search: Search, space: Space, objective: Callable[[Candidate], float], budget: int, seed: int) -> Trials:
    trials = Trials(objective, budget)
    with suppress(_BudgetSpent):
        search(trials, space, np.random.default_rng(seed))
        trials.finished = True
    return trials
