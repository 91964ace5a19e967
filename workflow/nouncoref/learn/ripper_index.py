"""wittgenstein's RIPPER with a quicker index of which rows pass which tests. It induces the very same rules.

The library has no argument for its index, so three of its names are replaced for the length of a fit. That is why
pyproject.toml pins its version.
"""

from typing import Any, Self
from unittest.mock import patch

import numpy as np
import pandas as pd
from wittgenstein import RIPPER, base_functions, ripper
from wittgenstein.base import Cond, Rule, Ruleset
from wittgenstein.catnap import CatNap


class IndexedRipper(RIPPER):
    def fit(self, *arguments: Any, **keywords: Any) -> None:
        with (
            patch.object(ripper, "CatNap", _Index),
            patch.object(base_functions, "best_rule_successor_cn", _Index.with_best_test),
            patch.object(Rule, "__deepcopy__", lambda rule, memo: Rule([*rule.conds]), create=True),  # shares tests
        ):
            super().fit(*arguments, **keywords)

    def recalibrate_proba(self, *arguments: Any, **keywords: Any) -> None:
        """The library's probabilities are not used."""


class _Shared(list[Cond]):
    """The possible tests, which the library would copy with every copy of a rule set."""

    def __deepcopy__(self, memo: Any) -> Self:
        return self


class _Index(CatNap):
    def __init__(self, frame: pd.DataFrame, class_feat: str, **unused: None) -> None:
        self.conds, self.cond_maps, self.all = _Shared(), {}, set(range(len(frame)))
        self._covered: dict[tuple[Cond, ...], set[int]] = {(): self.all}
        numbers = []
        for feature in frame.columns.drop(class_feat):
            codes, values = pd.factorize(frame[feature])  # in order of appearance, which decides ties
            numbers.append(codes + len(self.conds))
            for code, value in enumerate(values):
                self.conds.append(Cond(feature, value))
                self.cond_maps[self.conds[-1]] = set(np.flatnonzero(codes == code).tolist())
        self._passed = np.stack(numbers, axis=1)  # rows by features: the number of the test that the row passes

    def rule_covers(self, rule: Rule, subset: set[int]) -> set[int]:
        return self._rows(tuple(rule.conds)) & subset

    def ruleset_covers(self, ruleset: Ruleset, subset: set[int]) -> set[int]:
        return set().union(*(self.rule_covers(rule, subset) for rule in ruleset.rules))

    def with_best_test(self, rule: Rule, positives: set[int], negatives: set[int], verbosity: int) -> Rule | None:
        """The rule with the test of the highest FOIL gain, if any has a gain."""
        (p0, p1), (n0, n1) = (self._counts(self.rule_covers(rule, rows)) for rows in (positives, negatives))
        gains = p1 * (np.log2((p1 + 1) / (p1 + n1 + 1)) - np.log2((p0 + 1) / (p0 + n0 + 1)))
        return Rule([*rule.conds, self.conds[gains.argmax()]]) if gains.max() > 0 else None

    def _counts(self, rows: set[int]) -> tuple[int, np.ndarray]:
        """How many rows there are, and how many of them pass each test."""
        passed = self._passed[np.fromiter(rows, int, len(rows))]
        return len(rows), np.bincount(passed.ravel(), minlength=len(self.conds))

    def _rows(self, tests: tuple[Cond, ...]) -> set[int]:
        if tests not in self._covered:
            self._covered[tests] = self._rows(tests[:-1]) & self.cond_maps[tests[-1]]
        return self._covered[tests]
