"""Each feature as an axis on which distances are cheap and never too large, so that a search can prune with them.

Two values lie min(|a - b|, weight) apart. Values that differ from all others by the full weight, as under overlap, lie
far apart below zero. For overlap, numbers and MVDM with two classes this is the true distance, but for rounding.

MVDM is at least the difference in the share of any set of classes. Jeffrey is at least half the squared difference in
the root of that share, so its axes are *squared*. With two classes and neither share 0, it is 2 / ln 2 times that.
"""

import math

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.learn.memory.instances import Feature, InstanceBase, Queries
from nouncoref.learn.memory.weights import EPSILON

_ROUNDING = 2.0**-21  # eight times the relative error of a single-precision number
_MAX_SLOTS = 1024


class Axes:
    """A range says little of an overlap feature, so its values also have a *slot* in a table of what a node holds."""

    def __init__(self, base: InstanceBase) -> None:
        self._features = base.features
        self.caps = np.array([max(feature.weight, 0.0) for feature in base.features], np.float32)
        factor = 4 / math.log(2) if len(base.classes) == 2 else 1.0
        # Per axis: 0, or the factor on the squared gap between two coordinates above zero.
        self.squared = np.array([factor * (feature.metric == "jeffrey") for feature in base.features], np.float32)
        self.stretch = 1 + _ROUNDING * (len(base.features) + 8)  # what rounding can add to a sum, relatively
        self.slot_count = 0
        coordinates, slots = [], []
        for feature in base.features:
            ranks = np.arange(len(feature.keys) + 1)
            if feature.metric != "numeric":
                ranks[np.argsort(-feature.table.totals, kind="stable")] = np.arange(len(feature.keys))
            coordinates.append(_coordinates(feature, ranks, base))
            count = min(len(ranks), _MAX_SLOTS) if feature.metric == "overlap" and len(feature.keys) > 2 else 0
            slots.append(self.slot_count + ranks % count if count else np.full(len(ranks), -1))
            self.slot_count += count
        self.offsets = base.value_offsets()
        self._coordinates = np.concatenate(coordinates, dtype=np.float32)
        self.value_slots = np.concatenate(slots, dtype=np.int32)

    def coordinates(self, codes: np.ndarray) -> np.ndarray:
        return _translated(codes, self.offsets, self._coordinates)

    def slots(self, codes: np.ndarray) -> np.ndarray:
        """-1 for a feature without slots."""
        return _translated(codes, self.offsets, self.value_slots)

    def locate(self, queries: Queries) -> tuple[np.ndarray, np.ndarray]:
        """The queries' coordinates, and for each query what rounding them can add to a distance."""
        coordinates = self.coordinates(queries.codes)
        for place, feature in enumerate(self._features):
            if feature.metric == "numeric":
                known = np.isfinite(queries.numbers[:, place])
                coordinates[known, place] = _scaled(feature, queries.numbers[known, place])
        sizes = np.maximum(coordinates, 0)  # those below zero are exact
        if self.squared.any():
            sizes *= np.where(self.squared, self.squared * sizes, 1)
        return coordinates, _ROUNDING * sizes.sum(axis=1, dtype=float) + 16 * EPSILON * (1 + float(self.caps.sum()))


def _translated(codes: np.ndarray, offsets: np.ndarray, table: np.ndarray) -> np.ndarray:
    result = np.empty(codes.shape, table.dtype)  # numpy asks for huge pages, and numba does not
    _translate(codes, offsets, table.view(np.int32), result.view(np.int32))
    return result


@kernel
def _translate(codes: np.ndarray, offsets: np.ndarray, table: np.ndarray, result: np.ndarray) -> None:
    for row in range(len(codes)):
        for axis in range(len(offsets)):
            result[row, axis] = table[np.uint64(offsets[axis] + codes[row, axis])]


def _coordinates(feature: Feature, ranks: np.ndarray, base: InstanceBase) -> np.ndarray:
    """Per code, the unseen value last."""
    weight, table = max(feature.weight, 0.0), feature.table
    coordinates = -(ranks + 1.0) * 2.0 ** math.ceil(math.log2(max(weight, 1.0)))
    if feature.metric == "numeric":
        coordinates[:-1] = _scaled(feature, feature.numbers)
    elif feature.metric != "overlap":
        shares = np.add.reduceat(table.counts * _minority(base.frequencies)[table.labels], table.starts[:-1])
        shares = shares / table.totals
        places = weight * shares if feature.metric == "mvdm" else np.sqrt(weight * shares / 2)
        np.copyto(coordinates[:-1], places, where=table.totals >= base.options.threshold)
    return coordinates


def _scaled(feature: Feature, numbers: np.ndarray) -> np.ndarray:
    """Numbers outside the training range are pulled in, which only shortens distances."""
    low, high = feature.numbers.min(), feature.numbers.max()
    return max(feature.weight, 0.0) * np.clip((numbers - low) / (high - low), 0, 1)


def _minority(frequencies: np.ndarray) -> np.ndarray:
    """Every second class by frequency: the rarer of two, and nearly half of many."""
    chosen = np.zeros(len(frequencies), np.int64)
    chosen[np.argsort(-frequencies, kind="stable")[1::2]] = 1
    return chosen
