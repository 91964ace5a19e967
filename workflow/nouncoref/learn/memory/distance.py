"""The distance between a query and a training row, to TiMBL's last bit."""

import math
from typing import NamedTuple

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.learn.memory.instances import Feature, InstanceBase

_OVERLAP, _MVDM, _JEFFREY, _NUMERIC, _BINARY_MVDM = range(5)
_KINDS = {"overlap": _OVERLAP, "mvdm": _MVDM, "jeffrey": _JEFFREY, "numeric": _NUMERIC}


class Metric(NamedTuple):
    """All that a distance needs, as flat arrays."""

    kinds: np.ndarray  # per feature
    weights: np.ndarray
    ranges: np.ndarray
    offsets: np.ndarray  # of the feature's first value
    numbers: np.ndarray  # per value
    rare: np.ndarray  # seen too seldom for its classes to count
    starts: np.ndarray  # of the value's cells
    labels: np.ndarray  # per cell
    shares: np.ndarray  # P(class | value)
    binary: np.ndarray  # if there are two classes: values by their two shares, NaN if rare

    @classmethod
    def of(cls, base: InstanceBase) -> "Metric":
        features = base.features
        numbers, rare, cells, labels, shares = map(
            np.concatenate, zip(*(_values(feature, base.options.threshold) for feature in features), strict=True)
        )
        kinds, binary = np.array([_KINDS[feature.metric] for feature in features]), np.zeros((len(rare), 2))
        if len(base.classes) == 2:
            kinds[kinds == _MVDM] = _BINARY_MVDM
            binary[np.repeat(np.arange(len(cells)), cells), labels] = shares
            binary[rare] = np.nan
        return cls(
            kinds,
            np.array([feature.weight for feature in features]),
            np.array([np.ptp(feature.numbers) if feature.metric == "numeric" else 1.0 for feature in features]),
            base.value_offsets(),
            numbers,
            rare,
            np.concatenate([[0], np.cumsum(cells)]),
            labels,
            shares,
            binary,
        )


def _values(feature: Feature, threshold: int) -> tuple[np.ndarray, ...]:
    table, blank = feature.table, np.zeros(len(feature.keys) + 1, np.int64)
    if feature.metric == "numeric":
        return np.append(feature.numbers, 0.0), blank == 0, blank, blank[:0], np.empty(0)
    cells = np.diff(table.starts)
    shares = table.counts / np.repeat(table.totals, cells)
    return blank * 0.0, np.append(table.totals < threshold, True), np.append(cells, 0), table.labels, shares


@kernel(_nrt=False)
def distance(metric: Metric, codes: np.ndarray, numbers: np.ndarray, row: np.ndarray) -> float:
    """From the query with these `codes` and `numbers` to the training row with the codes `row`."""
    total = 0.0
    for feature in range(len(row)):
        kind, delta = metric.kinds[feature], 1.0
        u, v = metric.offsets[feature] + codes[feature], metric.offsets[feature] + row[feature]
        differs = float(min(u ^ v, 1))  # spares the common metrics a branch that the processor cannot predict
        if kind == _OVERLAP:
            delta = differs
        elif kind == _BINARY_MVDM:
            p, q = metric.binary[np.uint64(u)], metric.binary[np.uint64(v)]
            delta = (abs(p[0] - q[0]) + abs(p[1] - q[1])) / 2.0
            delta = differs if math.isnan(delta) else delta
        elif u == v:
            continue
        elif kind == _NUMERIC and math.isfinite(numbers[feature]):
            delta = abs((numbers[feature] - metric.numbers[v]) / metric.ranges[feature])
        elif not (metric.rare[u] or metric.rare[v]):
            delta = _class_difference(metric.starts, metric.labels, metric.shares, u, v, kind == _JEFFREY)
        total += delta * metric.weights[feature]
    return total


@kernel(_nrt=False, forceinline=True)
def _class_difference(
    starts: np.ndarray, labels: np.ndarray, shares: np.ndarray, u: int, v: int, jeffrey: bool
) -> float:
    """Jeffrey keeps a running sum for each of the two values, and MVDM one for both."""
    i, j, first, second = starts[u], starts[v], 0.0, 0.0
    while i < starts[u + 1] or j < starts[v + 1]:
        in_u = j == starts[v + 1] or (i < starts[u + 1] and labels[i] <= labels[j])
        in_v = i == starts[u + 1] or (j < starts[v + 1] and labels[j] <= labels[i])
        p, q = shares[i] if in_u else 0.0, shares[j] if in_v else 0.0
        if not jeffrey:
            first += abs(p - q)
        elif in_u and in_v:
            first += p * math.log2(p / q)
            second += q * math.log2(q / p)
        else:
            first += p
            second += q
        i, j = i + in_u, j + in_v
    return (first + second) / 2.0
