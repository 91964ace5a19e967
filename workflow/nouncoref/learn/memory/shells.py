"""Shells: TiMBL's k counts distances, and a shell is all training rows at one distance."""

from typing import NamedTuple

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.learn.memory.weights import EPSILON


class Candidates(NamedTuple):
    """What a search finds: groups of training rows of one class, among which are all of a query's k nearest shells."""

    queries: np.ndarray
    distances: np.ndarray
    labels: np.ndarray
    counts: np.ndarray
    identical: np.ndarray  # equal to the query in every feature, which says more than a distance of 0

    def shells(self) -> np.ndarray:
        """The shell of each candidate, counted from 0 for each query."""
        return _shells(np.lexsort((self.distances, self.queries)), self.queries, self.distances)


class Shells(NamedTuple):
    distances: np.ndarray  # queries by k; infinite where there are fewer shells
    counts: np.ndarray  # queries by k by classes
    shortcut: np.ndarray  # per query: its only shell is the rows identical to it

    @classmethod
    def empty(cls, queries: int, k: int, classes: int) -> "Shells":
        return cls(np.full((queries, k), np.inf), np.zeros((queries, k, classes)), np.zeros(queries, bool))

    def add(self, found: Candidates, shortcut: bool) -> None:
        """Fill in the queries of `found`. With `shortcut`, rows identical to a query shut out all others."""
        shells = found.shells()
        self.shortcut[found.queries[found.identical]] = shortcut
        kept = (shells < self.distances.shape[1]) & (found.identical | ~self.shortcut[found.queries])
        places = found.queries[kept], shells[kept]
        np.minimum.at(self.distances, places, found.distances[kept])
        np.add.at(self.counts, (*places, found.labels[kept]), found.counts[kept].astype(np.float64))

    def widened(self, rows: np.ndarray, wider: "Shells") -> "Shells":
        """The shells of these queries, followed by the last shell of a wider search for them."""
        distances = np.concatenate([self.distances[rows], wider.distances[:, -1:]], axis=1)
        counts = np.concatenate([self.counts[rows], wider.counts[:, -1:]], axis=1)
        return Shells(distances, counts, np.zeros(len(rows), bool))


@kernel
def tighten(nearest: np.ndarray, distance: float) -> None:
    """Keep in `nearest` the smallest distances that surely lie in different shells. Its last one bounds a search."""
    place = len(nearest)
    while place > 0 and nearest[place - 1] - distance >= EPSILON:
        place -= 1
    if place < len(nearest) and (place == 0 or distance - nearest[place - 1] >= EPSILON):
        for later in range(len(nearest) - 1, place, -1):
            nearest[later] = nearest[later - 1]
        nearest[place] = distance


@kernel
def _shells(order: np.ndarray, queries: np.ndarray, distances: np.ndarray) -> np.ndarray:
    shells = np.empty(len(order), np.int64)
    query, shell, start = -1, 0, 0.0
    for candidate in order:
        if queries[candidate] != query:
            query, shell, start = queries[candidate], 0, distances[candidate]
        elif distances[candidate] - start >= EPSILON:
            shell, start = shell + 1, distances[candidate]
        shells[candidate] = shell
    return shells
