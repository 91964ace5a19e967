"""IGTree: narrow the training rows to those that share the query's values, the heaviest feature first."""

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.learn.memory.instances import InstanceBase, Queries
from nouncoref.learn.memory.shells import Shells


class IGTree:
    """The tree is the sorted training rows: a node is a range of them."""

    def __init__(self, base: InstanceBase) -> None:
        features = base.features
        self._order = sorted(range(len(features)), key=lambda at: (-features[at].weight, features[at].column))
        codes = np.stack([features[place].codes for place in self._order])
        rows = np.lexsort(codes[::-1])
        self._codes = np.ascontiguousarray(codes[:, rows])
        by_class = np.argsort(base.labels[rows], kind="stable")
        self._class_rows = np.split(by_class, np.cumsum(base.frequencies)[:-1])
        weights = [features[place].weight for place in self._order]
        self._unmatched = np.append(np.cumsum(weights[::-1])[::-1], 0.0)

    def shells(self, queries: Queries) -> Shells:
        """The rows that are left, as one shell. Its distance is the weight of the features that were not matched."""
        starts, ends, depths = _narrow(self._codes, np.ascontiguousarray(queries.codes[:, self._order]))
        shells = Shells.empty(len(depths), 1, len(self._class_rows))
        shells.distances[:, 0] = self._unmatched[depths]
        for label, rows in enumerate(self._class_rows):
            shells.counts[:, 0, label] = np.searchsorted(rows, ends) - np.searchsorted(rows, starts)
        return shells


@kernel
def _narrow(codes: np.ndarray, queries: np.ndarray) -> np.ndarray:
    found = np.empty((3, len(queries)), np.int64)
    for query in range(len(queries)):
        start, end, depth = 0, codes.shape[1], 0
        while depth < len(codes):
            values, value = codes[depth, start:end], queries[query, depth]
            first, last = np.searchsorted(values, value), np.searchsorted(values, value + 1)
            if first == last:
                break
            start, end, depth = start + first, start + last, depth + 1
        found[0, query], found[1, query], found[2, query] = start, end, depth
    return found
