"""The memory-based learner, which gives TiMBL's predictions."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, Self

import numpy as np

from nouncoref.learn.memory.classification import Classification
from nouncoref.learn.memory.igtree import IGTree
from nouncoref.learn.memory.instances import InstanceBase, Queries
from nouncoref.learn.memory.options import parse_options
from nouncoref.learn.memory.patterns import PatternSearch
from nouncoref.learn.memory.scan import ScanSearch
from nouncoref.learn.memory.shells import Shells
from nouncoref.learn.memory.vote import vote
from nouncoref.learn.memory.weights import EPSILON

_BATCH_CELLS = 1 << 19  # queries times shells times classes that one thread holds at once
_SORTING_FEATURES = 24  # queries that agree on these go in a row, and find their part of the tree in the cache
_PATTERN_FEATURES, _PATTERN_SHELLS = 18, 50  # beyond either, the scan is the quicker search
_UNWEIGHTED_PATTERN_FEATURES = 12  # without weights, far more patterns lie at one distance


class Neighbours(NamedTuple):
    """The training rows in a query's k nearest shells, the nearest first."""

    rows: np.ndarray
    distances: np.ndarray


class MemoryLearner:
    def __init__(self, options: str = "", threads: int = 1) -> None:
        self.options, self.threads = parse_options(options), threads

    def fit(self, x: np.ndarray, y: np.ndarray) -> Self:
        self._base = base = InstanceBase(np.asarray(x), np.asarray(y), self.options)
        self._k = min(self.options.k, len(base.labels) + 1)  # there are no more shells than rows
        self.gain_ratios = np.zeros(base.width)
        for feature in base.features:
            self.gain_ratios[feature.column] = feature.gain_ratio
        self._search = _choose_search(base)
        return self

    def predict(self, x: np.ndarray) -> np.ndarray:
        return self.classify(x).predictions

    def scores(self, x: np.ndarray) -> np.ndarray:
        return self.classify(x).scores

    def classify(self, x: np.ndarray) -> Classification:
        queries = self._base.encode(np.asarray(x))
        groups = self._base.query_groups(queries)
        firsts = np.flatnonzero(np.diff(np.maximum.accumulate(groups), prepend=-1))
        heaviest = np.argsort([feature.weight for feature in self._base.features])[-_SORTING_FEATURES:]
        order = np.lexsort(queries.codes[np.ix_(firsts, heaviest)].T)
        firsts, groups = firsts[order], np.argsort(order)[groups]
        with ThreadPoolExecutor(self.threads) as pool:
            parts = list(pool.map(self._classify, self._batches(queries.take(firsts))))
        return Classification(*(np.concatenate(part)[groups] for part in zip(*parts, strict=True)))

    def neighbours(self, x: np.ndarray) -> list[Neighbours]:
        """Within a shell the earlier rows come first. Rows identical to the query do not shut out others here."""
        scan = self._search if isinstance(self._search, ScanSearch) else ScanSearch(self._base)
        k, result = self._k, []
        for found, points in scan.find_points(self._base.encode(np.asarray(x)), k):
            shells = found.shells()
            kept = np.flatnonzero(shells < k)
            for finds in np.split(kept, np.flatnonzero(np.diff(found.queries[kept])) + 1):
                rows = np.concatenate([scan.rows(point) for point in points[finds]])
                finds = np.repeat(finds, found.counts[finds])
                order = np.lexsort((rows, shells[finds]))
                result.append(Neighbours(rows[order], found.distances[finds[order]]))
        return result

    def nearest(self, x: np.ndarray) -> np.ndarray:
        """Each query's nearest training row; of equally near ones, the first of the predicted class, if any."""
        base, nearest = self._base, np.empty(len(x), np.int64)
        for query, ((rows, distances), predicted) in enumerate(zip(self.neighbours(x), self.predict(x), strict=True)):
            rows = rows[distances - distances.min() < EPSILON]
            nearest[query] = rows[np.argmax(base.classes[base.labels[rows]] == predicted)]
        return nearest

    def _batches(self, queries: Queries) -> Iterator[Queries]:
        rows = len(queries.codes)
        size = max(1, min(-(-rows // self.threads), _BATCH_CELLS // (self._k * len(self._base.classes))))
        return (queries.take(slice(start, start + size)) for start in range(0, max(rows, 1), size))

    def _classify(self, queries: Queries) -> tuple[np.ndarray, ...]:
        base, k = self._base, self._k
        shells = self._shells(queries, k, shortcut=k == 1)
        winners, totals, tied = vote(shells, self.options, base.frequencies)
        if tied.any() and not self.options.igtree:
            rows = np.flatnonzero(tied)
            wider = shells.widened(rows, self._shells(queries.take(rows), k + 1, shortcut=False))
            second = vote(wider, self.options, base.frequencies)
            settled = ~second.tied
            winners[rows[settled]], totals[rows[settled]] = second.winners[settled], second.totals[settled]
        distributions = np.zeros((len(winners), base.classes.max() + 1))
        distributions[:, base.classes] = totals
        return base.classes[winners], distributions, shells.distances[:, 0], tied

    def _shells(self, queries: Queries, k: int, shortcut: bool) -> Shells:
        if isinstance(self._search, IGTree):
            return self._search.shells(queries)
        shells = Shells.empty(len(queries.codes), k, len(self._base.classes))
        if len(queries.codes):
            for found in self._search.find(queries, k):
                shells.add(found, shortcut)
        return shells


def _choose_search(base: InstanceBase) -> IGTree | PatternSearch | ScanSearch:
    if base.options.igtree:
        return IGTree(base)
    most = _UNWEIGHTED_PATTERN_FEATURES if base.options.weighting == "nw" else _PATTERN_FEATURES
    few = len(base.features) <= most and base.options.k <= _PATTERN_SHELLS
    overlap = all(feature.metric == "overlap" for feature in base.features)
    return PatternSearch(base) if few and overlap else ScanSearch(base)
