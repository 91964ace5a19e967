"""RIPPER (Cohen, 1995), as the wittgenstein library learns it."""

import warnings
from collections.abc import Callable, Sequence
from typing import Self

import numpy as np
import pandas as pd

from nouncoref.learn.ripper_index import IndexedRipper

Rule = tuple[tuple[int, int], ...]  # tests that must all hold: a column and its value


class RipperLearner:
    """Rules for class 1; a row that no rule covers is class 0. Every feature is symbolic.

    The library knows no costs, and keeps any rule that shortens the description, even one that is mostly wrong.
    `min_precision` stands in for RIPPER's loss ratio: it drops the rules with a lower precision on the training rows.
    """

    def __init__(
        self,
        passes: int = 2,
        prune_share: float = 0.33,
        allowance: int = 64,
        max_tests: int | None = None,
        min_precision: float = 0,
        seed: int = 0,
    ) -> None:
        self._arguments: dict[str, float | None] = {"k": passes, "prune_size": prune_share, "dl_allowance": allowance}
        self._arguments |= {"max_rule_conds": max_tests, "random_state": seed, "n_discretize_bins": None}
        self._min_precision = min_precision

    def fit(self, x: np.ndarray, y: np.ndarray) -> Self:
        self.rules = [rule for rule in self._induce(x, y) if y[_covered(rule, x)].mean() >= self._min_precision]
        first, count = self._first_rule(x), len(self.rules) + 1
        self._rows, self._positives = np.bincount(first, minlength=count), np.bincount(first[y == 1], minlength=count)
        return self

    def predict(self, x: np.ndarray) -> np.ndarray:
        return (self._first_rule(x) < len(self.rules)).astype(np.int8)

    def scores(self, x: np.ndarray) -> np.ndarray:
        """The smoothed share of class 1 among the training rows that fell to the same rule."""
        return ((self._positives + 1) / (self._rows + 2))[self._first_rule(x)]

    def written(self, names: Sequence[str], word: Callable[[int, int], str]) -> list[tuple[str, int, int]]:
        """Each rule as text, and last `otherwise`, with how many training rows and positives fall to it.

        `word` spells a column's value.
        """
        texts = [" and ".join(f"{names[c]} = {word(c, value)}" for c, value in rule) or "always" for rule in self.rules]
        return list(zip([*texts, "otherwise"], self._rows.tolist(), self._positives.tolist(), strict=True))

    def _induce(self, x: np.ndarray, y: np.ndarray) -> list[Rule]:
        varied = np.flatnonzero((x != x[:1]).any(axis=0))
        if len(np.unique(y)) < 2 or not len(varied):
            return [()] if 2 * np.count_nonzero(y) > len(y) else []
        model = IndexedRipper(**self._arguments)
        with warnings.catch_warnings(record=True):  # it warns of an empty rule set, which is a result like any other
            model.fit(pd.DataFrame(x[:, varied], columns=varied), y, pos_class=1)
        return [tuple((int(test.feature), int(test.val)) for test in rule.conds) for rule in model.ruleset_.rules]

    def _first_rule(self, x: np.ndarray) -> np.ndarray:
        first = np.full(len(x), len(self.rules))
        for number, rule in reversed(list(enumerate(self.rules))):
            first[_covered(rule, x)] = number
        return first


def _covered(rule: Rule, x: np.ndarray) -> np.ndarray:
    rows = np.arange(len(x))
    for column, value in rule:
        rows = rows[x[rows, column] == value]
    return rows
