"""The clusters' summed rows, kept so that a row's dot product with all of them is quick and a move is cheap.

A common column has the sums of all clusters in a table. A rare column has only its entries, each marked with the
cluster of its row. Either way memory is linear in the matrix's entries, whatever the number of clusters.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from nouncoref.clusters.clusterer.lanes import TILE, aligned_zeros, prefetch, tile_dots
from nouncoref.compiled import kernel

_AHEAD = 4  # rare columns that are fetched before they are needed
_PER_LINE = 8  # entries in a cache line


class Rows(NamedTuple):
    indptr: np.ndarray
    columns: np.ndarray
    values: np.ndarray

    @classmethod
    def of(cls, rows: csr_array) -> "Rows":
        return cls(rows.indptr.astype(np.uint64), rows.indices.astype(np.uint32), rows.data.astype(np.float32))


class ClusterSums(NamedTuple):
    labels: np.ndarray
    sizes: np.ndarray
    lengths: np.ndarray  # of the sums; together they are I2
    common: Rows
    table: np.ndarray  # [cluster // TILE, common column * TILE + cluster % TILE]
    rare: Rows
    entries: np.ndarray  # (cluster, value), column after column
    starts: np.ndarray  # of each rare column in `entries`
    places: np.ndarray  # of each of `rare`'s values in `entries`


def cluster_sums(rows: csr_array, labels: np.ndarray) -> ClusterSums:
    k = int(labels.max()) + 1
    counts = np.bincount(rows.indices, minlength=rows.shape[1])
    # Measured: where the table gets quicker than the entries. A quarter of all rows is common in any case.
    is_common = counts > min(max(k / 24, 4 * k**0.5), len(labels) / 4)
    whole = Rows.of(rows)
    common, rare = (_with_columns(whole, kept, int(counts[kept].sum())) for kept in (is_common, ~is_common))
    tiles, cells = -(-k // TILE), int(is_common.sum()) * TILE
    sums = ClusterSums(
        labels.astype(np.int64),
        np.zeros(k, np.int64),
        np.zeros(k),
        common,
        aligned_zeros(tiles * cells).reshape(tiles, cells),
        rare,
        np.empty(len(rare.values), [("cluster", np.uint32), ("value", np.float32)]),
        np.append(0, counts[~is_common].cumsum()).astype(np.uint32),
        np.empty(len(rare.values), np.uint32),
    )
    _fill(sums, whole, rows.shape[1], np.argsort(labels, kind="stable"))
    np.sqrt(sums.lengths.clip(0), out=sums.lengths)
    return sums


@kernel
def all_dots(sums: ClusterSums, batch: np.ndarray) -> np.ndarray:
    """For each row of the batch, its dot product with every cluster's sum, padded to whole tiles."""
    common, rare, entries, starts = sums.common, sums.rare, sums.entries, sums.starts
    dots = np.empty((len(batch), len(sums.table) * TILE), np.float32)
    for tile in range(len(sums.table)):  # outermost, so that a tile stays in the processor's cache
        table = sums.table[tile]
        for n in range(len(batch)):
            start, end = common.indptr[batch[n]], common.indptr[batch[n] + 1]
            tile_dots(table, common.columns, common.values, start, end, dots[n, tile * TILE :])
    for n in range(len(batch)):
        own, first, last = dots[n], np.int64(rare.indptr[batch[n]]), np.int64(rare.indptr[batch[n] + 1])
        for i in range(first - _AHEAD, last):
            if i + _AHEAD < last:
                coming = rare.columns[i + _AHEAD]
                for place in range(starts[coming], starts[coming + 1] + _PER_LINE - 1, _PER_LINE):
                    prefetch(entries, place)
            if i >= first:
                column, value = rare.columns[i], rare.values[i]
                for j in range(np.uint64(starts[column]), np.uint64(starts[column + 1])):
                    own[entries[j].cluster] += value * entries[j].value
    return dots


@kernel
def two_dots(sums: ClusterSums, row: int, a: int, b: int) -> tuple[float, float]:
    """The row's dot products with the sums of two clusters."""
    common, rare, entries, starts = sums.common, sums.rare, sums.entries, sums.starts
    sum_a, sum_b = sums.table[a // TILE, a % TILE :], sums.table[b // TILE, b % TILE :]
    dot_a = dot_b = 0.0
    for i in range(common.indptr[row], common.indptr[row + 1]):
        dot_a += common.values[i] * sum_a[common.columns[i] * TILE]
        dot_b += common.values[i] * sum_b[common.columns[i] * TILE]
    for i in range(rare.indptr[row], rare.indptr[row + 1]):
        for j in range(np.uint64(starts[rare.columns[i]]), np.uint64(starts[rare.columns[i] + 1])):
            if entries[j].cluster == a:
                dot_a += rare.values[i] * entries[j].value
            elif entries[j].cluster == b:
                dot_b += rare.values[i] * entries[j].value
    return dot_a, dot_b


@kernel
def move_row(sums: ClusterSums, row: int, target: int, home_length: float, target_length: float) -> None:
    home = sums.labels[row]
    _add_to_table(sums, row, home, -1.0)
    _join(sums, row, target)
    sums.sizes[home] -= 1
    sums.lengths[home], sums.lengths[target] = home_length, target_length


@kernel
def _join(sums: ClusterSums, row: int, cluster: int) -> None:
    _add_to_table(sums, row, cluster, 1.0)
    entries = sums.entries
    for place in sums.places[sums.rare.indptr[row] : sums.rare.indptr[row + 1]]:
        entries[place].cluster = cluster
    sums.labels[row] = cluster
    sums.sizes[cluster] += 1


@kernel
def _add_to_table(sums: ClusterSums, row: int, cluster: int, sign: float) -> None:
    common, cells = sums.common, sums.table[cluster // TILE, cluster % TILE :]
    for i in range(common.indptr[row], common.indptr[row + 1]):
        cells[common.columns[i] * TILE] += sign * common.values[i]


@kernel
def _with_columns(rows: Rows, kept: np.ndarray, size: int) -> Rows:
    """The `size` entries of the kept columns, which are numbered anew."""
    numbers = np.zeros(len(kept), np.uint32)
    for column in range(1, len(kept)):
        numbers[column] = numbers[column - 1] + kept[column - 1]
    indptr = np.zeros(len(rows.indptr), np.uint64)
    columns, values = np.empty(size + 1, np.uint32), np.empty(size + 1, np.float32)
    filled = 0
    for row in range(len(indptr) - 1):
        for i in range(rows.indptr[row], rows.indptr[row + 1]):  # without a branch: a dropped entry is overwritten
            columns[filled], values[filled] = numbers[rows.columns[i]], rows.values[i]
            filled += kept[rows.columns[i]]
        indptr[row + 1] = filled
    return Rows(indptr, columns[:size], values[:size])


@kernel
def _fill(sums: ClusterSums, whole: Rows, width: int, by_cluster: np.ndarray) -> None:
    """Enter every row, and leave the squared lengths in `lengths`."""
    rare, entries, places, used = sums.rare, sums.entries, sums.places, sums.starts.copy()
    total, total_of = np.zeros(width), np.zeros(width, np.int32)  # per column: a cluster's sum, and whose it is
    for row in by_cluster:
        cluster, square = sums.labels[row], 0.0
        for i in range(rare.indptr[row], rare.indptr[row + 1]):
            places[i] = used[rare.columns[i]]
            used[rare.columns[i]] += 1
            entries[places[i]].value = rare.values[i]
        _join(sums, row, cluster)
        for i in range(whole.indptr[row], whole.indptr[row + 1]):
            column, value = whole.columns[i], whole.values[i]
            before = total[column] * (total_of[column] == cluster)
            square += (2 * before + value) * value
            total[column], total_of[column] = before + value, cluster
        sums.lengths[cluster] += square
