"""The refinement over all clusters that turns CLUTO's `rb` into `rbr`."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from tqdm import tqdm

from nouncoref.clusters.tree import UNCLUSTERED
from nouncoref.compiled import kernel

MIN_GAIN = 1e-5  # less is rounding
MARGIN = 0.01  # a row whose best move loses less than this is visited again before the next survey
SURVEYS = 10
_SPEEDUP = 8  # of adding a table row, per number, over following a column's entries


class _State(NamedTuple):
    """What gives a row's dot product with every cluster's sum, in memory linear in the matrix's entries.

    A common column has a row in a table of sums. A rare column is followed to the rows that have it.
    """

    indptr: np.ndarray
    columns: np.ndarray
    values: np.ndarray
    table_rows: np.ndarray  # per column; -1 if it is rare
    sums: np.ndarray  # common columns by clusters
    column_indptr: np.ndarray
    column_rows: np.ndarray
    column_values: np.ndarray
    labels: np.ndarray
    sizes: np.ndarray
    lengths: np.ndarray  # of the clusters' sums
    gains: np.ndarray  # of each row's best move, when it was last looked at


def refine(rows: csr_array, labels: np.ndarray, seed: int = 0, threads: int = 1) -> np.ndarray:
    """Move rows of unit length, one at a time, to the cluster where I2 gains most, until no move gains.

    As in CLUTO, a cluster of two rows keeps both.
    """
    clustered = labels != UNCLUSTERED
    refined = labels.copy()
    if not clustered.any():
        return refined
    state = _start(rows[clustered].astype(np.float32), labels[clustered])
    random = np.random.default_rng(seed)
    everyone = np.arange(len(state.labels))
    with ThreadPoolExecutor(threads) as pool, tqdm(desc="refining", unit=" moves", disable=None) as progress:
        for _ in range(SURVEYS):
            while moves := _visit(state, True, random.permutation(everyone[state.gains > -MARGIN])):
                progress.update(moves)
            list(pool.map(partial(_visit, state, False), (everyone[n::threads].copy() for n in range(threads))))
            if state.gains.max() <= MIN_GAIN:
                break
    refined[clustered] = state.labels
    return refined


def _start(rows: csr_array, labels: np.ndarray) -> _State:
    size, k = len(labels), labels.max() + 1
    by_column = rows.tocsc()
    common = np.diff(by_column.indptr) > k / _SPEEDUP
    sums = csr_array((np.ones(size), (labels, np.arange(size)))) @ rows
    return _State(
        rows.indptr.astype(np.uint64),
        rows.indices.astype(np.uint32),
        rows.data,
        np.where(common, np.cumsum(common) - 1, -1),
        sums[:, common].T.astype(np.float32).toarray(order="C"),
        by_column.indptr.astype(np.uint64),
        by_column.indices.astype(np.uint32),
        by_column.data,
        labels.astype(np.uint32),
        np.bincount(labels),
        np.sqrt(sums.power(2).sum(axis=1)),
        np.zeros(size),
    )


@kernel
def _visit(state: _State, move: bool, visits: np.ndarray) -> int:
    """Note what each row's best move gains and, if `move`, make it when it does. Return the number of moves."""
    lengths = state.lengths
    dots = np.empty(len(lengths), np.float32)
    moves = 0
    for row in visits:
        home = state.labels[row]
        state.gains[row] = -np.inf
        if state.sizes[home] <= 2:
            continue
        _dots(state, row, dots)
        loss = lengths[home] - np.sqrt(max(lengths[home] ** 2 - 2 * dots[home] + 1, 0.0))
        dots[home] = -np.inf
        target, growth = _best_cluster(lengths, dots, loss - MARGIN)
        if target >= 0:
            state.gains[row] = growth - loss
        if move and state.gains[row] > MIN_GAIN:
            _add(state, row, np.int64(home), -1, -loss)
            _add(state, row, target, 1, growth)
            state.labels[row] = target
            moves += 1
    return moves


@kernel
def _dots(state: _State, row: int, dots: np.ndarray) -> None:
    labels, column_rows, column_values, sums = state.labels, state.column_rows, state.column_values, state.sums
    dots[:] = 0
    for i in range(state.indptr[row], state.indptr[row + 1]):
        column, value = state.columns[i], state.values[i]
        table_row = state.table_rows[column]
        if table_row >= 0:
            for cluster in range(len(dots)):
                dots[cluster] += value * sums[table_row, cluster]
        else:
            for j in range(state.column_indptr[column], state.column_indptr[column + 1]):
                dots[labels[column_rows[j]]] += value * column_values[j]


@kernel
def _best_cluster(lengths: np.ndarray, dots: np.ndarray, growth: float) -> tuple[int, float]:
    """The cluster whose sum the row lengthens most, and by how much; -1 if none beats `growth`."""
    best = -1
    for cluster in range(len(dots)):
        square = lengths[cluster] ** 2 + 2 * dots[cluster] + 1
        needed = lengths[cluster] + growth
        if square > needed * abs(needed):  # compared as squares, to save the root
            best = cluster
            growth = np.sqrt(max(square, 0.0)) - lengths[cluster]
    return best, growth


@kernel
def _add(state: _State, row: int, cluster: int, sign: int, growth: float) -> None:
    for i in range(state.indptr[row], state.indptr[row + 1]):
        table_row = state.table_rows[state.columns[i]]
        if table_row >= 0:
            state.sums[table_row, cluster] += sign * state.values[i]
    state.sizes[cluster] += sign
    state.lengths[cluster] += growth
