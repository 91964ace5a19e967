"""IGTree: narrow the training rows to those that share the query's values, the heaviest feature first."""

import numpy as np

from nouncoref.learn.memory.instances import InstanceBase, Queries
from nouncoref.learn.memory.numbering import count_pairs
from nouncoref.learn.memory.shells import Shells


class IGTree:
    """The tree is the sorted training rows: a node is a range of them.

    TiMBL prunes a node whose leaves all have the majority class of its parent. That changes no prediction, but the
    distribution and the distance are then the parent's.
    """

    def __init__(self, base: InstanceBase) -> None:
        features, self._rows = base.features, len(base.labels)
        self._order = sorted(range(len(features)), key=lambda at: (-features[at].weight, features[at].column))
        rows = np.lexsort([features[place].codes for place in self._order[::-1]])
        self._levels = []  # per feature, for each node: a key of its value and its parent's start, and its bounds
        starts, first = np.zeros(self._rows, np.int64), np.ones(self._rows, bool)
        for place in self._order:
            keys = starts << 32 | features[place].codes[rows]
            first[1:] = keys[1:] != keys[:-1]
            bounds = np.append(np.flatnonzero(first), self._rows)
            self._levels.append((keys[first], bounds))
            starts = np.repeat(bounds[:-1], np.diff(bounds))

        self._preference = np.argsort(-base.frequencies, kind="stable")  # among tied classes
        ranks = np.argsort(self._preference).astype(np.int32)[base.labels[rows]]
        self._class_rows = np.split(np.argsort(ranks, kind="stable"), np.cumsum(np.bincount(ranks))[:-1])
        leaves, cell_ranks, counts = count_pairs(starts.astype(np.int32), ranks, len(base.classes))
        best = np.lexsort((-counts, leaves))
        self._majority = cell_ranks[best[np.searchsorted(leaves, starts)]]  # of each row's leaf
        self._changes = np.cumsum(np.diff(self._majority, prepend=0) != 0)
        self._unmatched = [sum(features[place].weight for place in self._order[at:]) for at in range(len(features) + 1)]

    def shells(self, queries: Queries) -> Shells:
        """The rows that are left, as one shell. Its distance is the weight of the features that were not matched."""
        shells = Shells.empty(len(queries.codes), 1, len(self._class_rows))
        going = np.arange(len(queries.codes))
        starts, counts = np.zeros_like(going), self._counts(np.zeros_like(going), np.full_like(going, self._rows))
        shells.distances[:] = self._unmatched[0]
        for depth, (place, (keys, bounds)) in enumerate(zip(self._order, self._levels, strict=True), 1):
            wanted = starts << 32 | queries.codes[going, place]
            nodes = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
            starts, ends = bounds[nodes], bounds[nodes + 1]
            mixed = self._changes[starts] != self._changes[ends - 1]
            kept = (keys[nodes] == wanted) & (mixed | (self._majority[starts] != counts[going].argmax(axis=1)))
            going, starts = going[kept], starts[kept]
            counts[going], shells.distances[going] = self._counts(starts, ends[kept]), self._unmatched[depth]
        shells.counts[:, 0, self._preference] = counts
        return shells

    def _counts(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """Ranges by classes, in order of preference."""
        return np.stack([np.searchsorted(rows, ends) - np.searchsorted(rows, starts) for rows in self._class_rows], 1)
