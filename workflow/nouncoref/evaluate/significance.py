"""Intervals and tests for any score that is a function of counts summed over documents.

Counts are arrays with documents on the first axis. A statistic takes sums with resamples on the first axis in place of
documents, and gives one number per resample.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtr, stdtrit

Statistic = Callable[[np.ndarray], np.ndarray]

_CELLS = 1 << 21  # resamples times documents held at once
_TIE = 1e-12  # differences that are this close count as equally extreme


class Interval(NamedTuple):
    estimate: float
    low: float
    high: float


class Comparison(NamedTuple):
    difference: float
    low: float
    high: float
    p: float  # two-sided
    smallest_p: float  # that these documents, or this many resamples, can give


def interval(counts: np.ndarray, statistic: Statistic, resamples: int, level: float, seed: int) -> Interval:
    """A bootstrap interval over documents, with confidence 1 - `level`. One document gives no bounds.

    Plain percentiles are too narrow for few documents, so they are widened as Student's t widens a normal interval.
    """
    documents = len(counts)
    estimate = float(statistic(counts.sum(axis=0, keepdims=True))[0])
    if documents < 2:
        return Interval(estimate, np.nan, np.nan)
    rng, values = np.random.default_rng(seed), []
    for rows in _batches(resamples, documents):
        drawn = rng.integers(documents, size=(len(rows), documents)) + documents * np.arange(len(rows))[:, None]
        weights = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        values.append(statistic(_weighted_sums(weights, counts)))
    tail = ndtr(np.sqrt(documents / (documents - 1)) * stdtrit(documents - 1, level / 2))
    return Interval(estimate, *np.quantile(np.concatenate(values), [tail, 1 - tail]).tolist())


def compare(a: np.ndarray, b: np.ndarray, statistic: Statistic, resamples: int, level: float, seed: int) -> Comparison:
    """The statistic of `a` less that of `b`, with its paired interval and randomisation test. Shapes are broadcast."""
    a, b = np.broadcast_arrays(a, b)
    both = np.stack([a, b], axis=1)
    bounds = interval(both, lambda sums: statistic(sums[:, 0]) - statistic(sums[:, 1]), resamples, level, seed)
    return Comparison(*bounds, *randomisation_test(a, b, statistic, resamples, seed))


def randomisation_test(
    a: np.ndarray, b: np.ndarray, statistic: Statistic, resamples: int, seed: int
) -> tuple[float, float]:
    """The two-sided p of swapping the systems' counts per document, and the smallest p that was possible.

    It tries every way to swap if there are at most `resamples`, and that many random ways otherwise.
    """
    sum_a, sum_b = a.sum(axis=0, keepdims=True), b.sum(axis=0, keepdims=True)
    observed = abs(statistic(sum_a) - statistic(sum_b))[0]
    changes = (b - a)[(a != b).reshape(len(a), -1).any(axis=1)]  # swapping equal counts changes nothing
    documents = len(changes)
    if not documents:
        return 1.0, 1.0
    exact, rng, extreme = 2**documents <= resamples, np.random.default_rng(seed), 0
    for rows in _batches(2**documents if exact else resamples, documents):
        swaps = rows[:, None] >> np.arange(documents) & 1 if exact else rng.integers(2, size=(len(rows), documents))
        moved = _weighted_sums(swaps, changes)
        extreme += int(np.sum(abs(statistic(sum_a + moved) - statistic(sum_b - moved)) >= observed - _TIE))
    if exact:
        return extreme / 2**documents, 2 / 2**documents
    return (extreme + 1) / (resamples + 1), 1 / (resamples + 1)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction for one family of tests, in the order given."""
    order = np.argsort(p_values, kind="stable")
    corrected = np.empty(len(order))
    corrected[order] = np.maximum.accumulate(np.asarray(p_values)[order] * np.arange(len(order), 0, -1))
    return np.minimum(corrected, 1).tolist()


def detectable(comparison: Comparison, documents: int, level: float, tests: int = 1) -> float | None:
    """The true difference that one of so many corrected tests would find four times in five, at this much noise."""
    if documents < 2 or not comparison.high > comparison.low:
        return None
    error = (comparison.high - comparison.low) / 2 / stdtrit(documents - 1, 1 - level / 2)
    return float(error * (stdtrit(documents - 1, 1 - level / tests / 2) + stdtrit(documents - 1, 0.8)))


def judged(family: Sequence[dict[str, Any]], level: float) -> list[dict[str, Any]]:
    """Rows with the cells of a `Comparison`, corrected as one family, each with its verdict."""
    corrected = zip(holm([row["p"] for row in family]), holm([row["smallest_p"] for row in family]), strict=True)
    return [
        row
        | {"p_corrected": p, "smallest_p_corrected": smallest}
        | {"verdict": verdict(row["difference"], p, level)}
        | reach(smallest, level)
        for row, (p, smallest) in zip(family, corrected, strict=True)
    ]


def verdict(difference: float, p_corrected: float, level: float) -> str:
    return "undecided" if p_corrected > level else "higher" if difference > 0 else "lower"


def reach(smallest_p: float, level: float) -> dict[str, str | None]:
    """The cell that marks a test which no outcome could have made significant."""
    return {"note": f"cannot reach {level:g}" if smallest_p > level else None}


def _weighted_sums(weights: np.ndarray, counts: np.ndarray) -> np.ndarray:
    return np.tensordot(weights.astype(float), counts.astype(float), axes=1)


def _batches(total: int, documents: int) -> Iterator[np.ndarray]:
    size = max(1, _CELLS // documents)
    return (np.arange(start, min(start + size, total)) for start in range(0, total, size))
