"""Scores of pairs under a bootstrap of documents or groups, and a system's gain over the better of its rivals.

A score is an array: first that of the pairs as they are, then one per resample.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nouncoref.evaluate.pair_scores import f_score

RESAMPLES = 2_000
_BATCH = 128  # resamples at a time


class Gain(NamedTuple):
    """One unit gives no bounds and no p."""

    gain: float
    low: float | None
    high: float | None
    p: float | None


class Resampled:
    """The arguments are per pair. Every system is scored on the same resamples of the units, so scores are paired."""

    def __init__(self, label: np.ndarray, fold: np.ndarray, unit: np.ndarray, seed: int) -> None:
        units, self._unit = np.unique(unit, return_inverse=True)
        self.units, self._label = len(units), label == 1
        self._folds = [np.flatnonzero(fold == number) for number in np.unique(fold[self._label])]
        drawn = np.random.default_rng(seed).integers(self.units, size=(RESAMPLES * (self.units > 1), self.units))
        self._weights = np.array([np.ones(self.units), *(np.bincount(row, minlength=self.units) for row in drawn)])
        self._links = self._sums(self._label)

    def average_precision(self, scores: np.ndarray) -> np.ndarray:
        """Of each fold, averaged with the folds' links as weights. Of several rows of scores, the mean."""
        runs = np.atleast_2d(scores)
        precisions = sum(self._precisions(run[rows], rows) for run in runs for rows in self._folds)
        return precisions / len(runs) / np.maximum(self._links, 1)

    def f1(self, linked: np.ndarray) -> np.ndarray:
        """From the counts of all folds together."""
        hits = self._sums(linked & self._label)
        return f_score(np.column_stack([hits, self._sums(linked) - hits, self._links - hits]))

    def _sums(self, marked: np.ndarray) -> np.ndarray:
        return self._weights @ np.bincount(self._unit[marked], minlength=self.units)

    def _precisions(self, scores: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Summed over one fold's links: the share of links among the pairs that score at least as high."""
        label, (units, unit) = self._label[rows], np.unique(self._unit[rows], return_inverse=True)
        levels = np.unique(-scores[label])  # the highest score first
        cell = unit * (len(levels) + 1) + np.searchsorted(levels, -scores)

        def table(cells: np.ndarray) -> np.ndarray:
            """Units by levels, without what lies below the lowest."""
            return 1.0 * np.bincount(cells, minlength=len(units) * (len(levels) + 1)).reshape(len(units), -1)[:, :-1]

        links, pairs_above, sums = table(cell[label]), table(cell).cumsum(axis=1), []
        for start in range(0, len(self._weights), _BATCH):
            weights = self._weights[start : start + _BATCH, units]
            hits = weights @ links
            sums.append((hits * hits.cumsum(axis=1) / np.maximum(weights @ pairs_above, 1)).sum(axis=1))
        return np.concatenate(sums)


def gain_over(system: np.ndarray, rivals: Sequence[np.ndarray], level: float) -> Gain:
    """Each resample takes the smallest of the gains, and p is the largest of the two-sided p-values."""
    gains = system - np.array(rivals)
    smallest, resampled = gains.min(axis=0), gains[:, 1:]
    if not resampled.size:
        return Gain(float(smallest[0]), None, None, None)
    tails = np.minimum((resampled <= 0).sum(axis=1), (resampled >= 0).sum(axis=1))
    low, high = np.quantile(smallest[1:], [level / 2, 1 - level / 2]).tolist()
    return Gain(float(smallest[0]), low, high, min(1.0, 2 * (int(tails.max()) + 1) / (resampled.shape[1] + 1)))
