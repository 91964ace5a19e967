"""Feature weights. The order of operations is TiMBL's, so that the last bits are too: ties depend on them."""

import math
from typing import NamedTuple

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.learn.memory.numbering import count_pairs

EPSILON = 2.0**-52  # TiMBL's absolute tolerance
NUMERIC_BINS = 20


class Contingency(NamedTuple):
    """The sparse table of values by classes: value v has the cells from starts[v] to starts[v + 1]."""

    starts: np.ndarray
    labels: np.ndarray
    counts: np.ndarray
    totals: np.ndarray  # per value


def contingency(codes: np.ndarray, labels: np.ndarray, classes: int) -> Contingency:
    values, cell_labels, counts = count_pairs(codes, labels, classes)
    starts = np.concatenate([[0], np.cumsum(np.bincount(values))])
    return Contingency(starts, cell_labels, counts, np.add.reduceat(counts, starts[:-1]))


def numeric_bins(numbers: np.ndarray) -> np.ndarray:
    """The bin of each distinct number: runs of equally many numbers, the earlier runs taking the remainder."""
    bins = np.empty(len(numbers), np.int32)
    for index, run in enumerate(np.array_split(np.argsort(numbers), NUMERIC_BINS)):
        bins[run] = index
    return bins


def weigh(table: Contingency, frequencies: np.ndarray, weighting: str, numeric: bool) -> tuple[float, float]:
    """A feature's gain ratio, and its weight under `weighting`."""
    rows = int(frequencies.sum())  # in a kernel, sum() would make every job import scipy
    gain, split = _gain_and_split(table.starts, table.counts, table.totals, frequencies, rows)
    gain = gain if numeric else max(gain, 0.0)
    ratio = gain / split if abs(split) >= EPSILON else 0.0
    if weighting in ("nw", "gr", "ig"):
        return ratio, {"nw": 1.0, "gr": ratio, "ig": gain}[weighting]
    chi_square = _chi_square(*table, frequencies, rows)
    if weighting == "x2":
        return ratio, chi_square
    freedom = min(len(frequencies), len(table.totals)) - 1
    return ratio, chi_square / (rows * freedom) if freedom else 0.0


@kernel
def _gain_and_split(
    starts: np.ndarray, counts: np.ndarray, totals: np.ndarray, frequencies: np.ndarray, rows: int
) -> tuple[float, float]:
    remaining = 0.0
    for value, total in enumerate(totals):
        remaining += _entropy(counts[starts[value] : starts[value + 1]], total) * total / rows
    return abs(_entropy(frequencies, rows)) - abs(remaining), _entropy(totals, rows)


@kernel
def _entropy(counts: np.ndarray, total: int) -> float:
    result = 0.0
    for count in counts:
        share = count / total
        result += share * math.log2(share)
    return -result


@kernel
def _chi_square(
    starts: np.ndarray, labels: np.ndarray, counts: np.ndarray, totals: np.ndarray, frequencies: np.ndarray, rows: int
) -> float:
    result = 0.0
    for value, total in enumerate(totals):
        cell = starts[value]
        for label, frequency in enumerate(frequencies):
            expected = float(frequency) * total / rows
            if cell < starts[value + 1] and labels[cell] == label:
                excess = expected - counts[cell]
                result += excess * excess / expected
                cell += 1
            else:
                result += expected
    return result
