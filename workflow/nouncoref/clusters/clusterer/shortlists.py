"""Each row's most promising clusters, so that a pass over a huge matrix need not set a row against every cluster."""

import numpy as np
from scipy.sparse import csr_array

from nouncoref.clusters.clusterer.cluster_sums import Rows
from nouncoref.clusters.clusterer.lanes import TILE
from nouncoref.compiled import kernel

LENGTH = 8


class Shortlists:
    """A list starts with the row's own cluster. It is all -1 until the row has been set against every cluster."""

    def __init__(self, rows: csr_array) -> None:
        self._rows, self._width = Rows.of(rows), rows.shape[1]
        self.clusters = np.full((rows.shape[0], LENGTH), -1)
        self.gains = np.zeros(rows.shape[0])  # of each row's best move, when it was last weighed

    def dots(self, labels: np.ndarray, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The lists of these rows, and each row's dot products with the sums of its clusters."""
        lists, homes = self.clusters[batch], labels[batch]
        lists[np.arange(len(batch)), (lists == homes[:, None]).argmax(axis=1)] = lists[:, 0]
        lists[:, 0] = homes
        members, starts = np.argsort(labels, kind="stable"), np.append(0, np.bincount(labels).cumsum())
        dots = np.empty(lists.shape, np.float32)
        _listed_dots(self._rows, self._width, members, starts, batch, lists, np.argsort(lists, axis=None), dots)
        return lists, dots


@kernel
def take_highest(scores: np.ndarray, tops: np.ndarray, places: np.ndarray) -> None:
    """Fill `places` with those of the highest scores, which are positive, whole tiles of them, and are used up."""
    for tile in range(len(tops)):
        tops[tile] = _highest(scores[tile * TILE : (tile + 1) * TILE])
    for n in range(len(places)):
        tile = _place_of_highest(tops)
        part = scores[tile * TILE : (tile + 1) * TILE]
        places[n] = tile * TILE + _place_of_highest(part)
        scores[places[n]] = 0
        tops[tile] = _highest(part)


@kernel(forceinline=True)
def _highest(scores: np.ndarray) -> np.int32:
    top = np.int32(0)
    for n in range(len(scores)):
        top = max(top, scores[n])
    return top


@kernel(forceinline=True)
def _place_of_highest(scores: np.ndarray) -> np.int64:
    """Of equal ones the last."""
    top = np.int64(0)
    for n in range(len(scores)):
        top = max(top, np.int64(scores[n]) << 32 | n)
    return top & 0xFFFFFFFF


@kernel
def _listed_dots(
    rows: Rows,
    width: int,
    members: np.ndarray,
    starts: np.ndarray,
    batch: np.ndarray,
    lists: np.ndarray,
    by_cluster: np.ndarray,
    dots: np.ndarray,
) -> None:
    """Cluster by cluster, so that each sum is spread out only once."""
    indptr, columns, values = rows
    total, spread = np.zeros(width, np.float32), members[:0]
    last = -1
    for place in by_cluster:
        n, rank = divmod(place, LENGTH)
        if lists[n, rank] != last:
            for row in spread:
                for i in range(indptr[row], indptr[row + 1]):
                    total[columns[i]] = 0
            last = lists[n, rank]
            spread = members[starts[last] : starts[last + 1]]
            for row in spread:
                for i in range(indptr[row], indptr[row + 1]):
                    total[columns[i]] += values[i]
        dot = np.float32(0)
        for i in range(indptr[batch[n]], indptr[batch[n] + 1]):
            dot += values[i] * total[columns[i]]
        dots[n, rank] = dot
