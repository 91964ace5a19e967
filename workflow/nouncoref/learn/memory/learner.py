"""The memory-based learner, which gives TiMBL's predictions."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Self

import numpy as np

from nouncoref.learn.memory.classification import Classification
from nouncoref.learn.memory.instances import InstanceBase, Queries
from nouncoref.learn.memory.options import parse_options
from nouncoref.learn.memory.patterns import PatternSearch
from nouncoref.learn.memory.shells import Shells
from nouncoref.learn.memory.vote import vote

_BATCH_CELLS = 1 << 19  # queries times shells times classes that one thread holds at once


class MemoryLearner:
    def __init__(self, options: str = "", threads: int = 1) -> None:
        self.options, self.threads = parse_options(options), threads

    def fit(self, x: np.ndarray, y: np.ndarray) -> Self:
        self._base = base = InstanceBase(np.asarray(x), np.asarray(y), self.options)
        self.gain_ratios = np.zeros(base.width)
        for feature in base.features:
            self.gain_ratios[feature.column] = feature.gain_ratio
        self._search = PatternSearch(base)
        return self

    def predict(self, x: np.ndarray) -> np.ndarray:
        return self.classify(x).predictions

    def scores(self, x: np.ndarray) -> np.ndarray:
        return self.classify(x).scores

    def classify(self, x: np.ndarray) -> Classification:
        with ThreadPoolExecutor(self.threads) as pool:
            parts = list(pool.map(self._classify, self._batches(self._base.encode(np.asarray(x)))))
        return Classification(*map(np.concatenate, zip(*parts, strict=True)))

    def _batches(self, queries: Queries) -> Iterator[Queries]:
        rows = len(queries.codes)
        size = max(1, min(-(-rows // self.threads), _BATCH_CELLS // (self.options.k * len(self._base.classes))))
        return (queries.take(slice(start, start + size)) for start in range(0, max(rows, 1), size))

    def _classify(self, queries: Queries) -> tuple[np.ndarray, ...]:
        base, k = self._base, self.options.k
        shells = self._shells(queries, k, shortcut=k == 1)
        winners, totals, tied = vote(shells, self.options, base.frequencies)
        if tied.any():
            rows = np.flatnonzero(tied)
            wider = shells.widened(rows, self._shells(queries.take(rows), k + 1, shortcut=False))
            second = vote(wider, self.options, base.frequencies)
            settled = ~second.tied
            winners[rows[settled]], totals[rows[settled]] = second.winners[settled], second.totals[settled]
        distributions = np.zeros((len(winners), base.classes.max() + 1))
        distributions[:, base.classes] = totals
        return base.classes[winners], distributions, shells.distances[:, 0], tied

    def _shells(self, queries: Queries, k: int, shortcut: bool) -> Shells:
        shells = Shells.empty(len(queries.codes), k, len(self._base.classes))
        if len(queries.codes):
            for found in self._search.find(queries, k):
                shells.add(found, shortcut)
        return shells
