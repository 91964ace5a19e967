"""The refinement over all clusters that turns CLUTO's `rb` into `rbr`. docs/clustering.md describes the passes."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from scipy.sparse import csr_array
from tqdm import tqdm

from nouncoref.clusters.clusterer.cluster_sums import ClusterSums, all_dots, cluster_sums, move_row, two_dots
from nouncoref.clusters.clusterer.tree import UNCLUSTERED
from nouncoref.compiled import kernel

TOLERANCES = (0.018, 0.015, 0.012, 0.009, 0.006, 0.003)  # the I2 that a move may lose in each of the first passes
MAX_PASSES = 30  # after those
SETTLED = 0.001  # a large matrix is done when a pass adds less than this share to I2
LARGE = 250_000  # entries
MIN_GAIN = 1e-5  # less is rounding
_BATCH = 800  # rows that choose their clusters at once; fewer in a small matrix


def refine(rows: csr_array, labels: np.ndarray, seed: int = 0, threads: int = 1) -> np.ndarray:
    """Raise I2 by moving rows of unit length between clusters. As in CLUTO, a cluster of two rows keeps both."""
    clustered = labels != UNCLUSTERED
    refined = labels.copy()
    if not clustered.any():
        return refined
    rows = rows if clustered.all() else rows[clustered]
    for tolerances in TOLERANCES, ():  # the second only if the losing moves did not pay
        sums = cluster_sums(rows, labels[clustered])
        start = sums.lengths.sum()
        _run_passes(sums, np.diff(rows.indptr), tolerances, np.random.default_rng(seed), threads)
        if sums.lengths.sum() > start - MIN_GAIN:
            break
    refined[clustered] = sums.labels
    return refined


def _run_passes(
    sums: ClusterSums, row_entries: np.ndarray, tolerances: Sequence[float], random: np.random.Generator, threads: int
) -> None:
    size = len(row_entries)
    batches = max(min(size, 12), size // _BATCH)
    settled = SETTLED if row_entries.sum() > LARGE else 0.0
    with ThreadPoolExecutor(threads) as pool, tqdm(desc="refining", unit=" rows", disable=None) as progress:
        for tolerance in *tolerances, *[0.0] * MAX_PASSES:
            before, visits = sums.lengths.sum(), random.permutation(size)
            if tolerance:  # a long row costs more and gains no more, so it sits some of these passes out
                visits = visits[random.random(size) * row_entries[visits] <= row_entries.mean()]
            for batch in np.array_split(visits, max(1, batches * len(visits) // size)):
                progress.update(len(batch))
                batch = batch[sums.sizes[sums.labels[batch]] > 2]
                proposals = pool.map(partial(_propose, sums, tolerance), np.array_split(batch, threads))
                _move(sums, tolerance, batch, *map(np.concatenate, zip(*proposals, strict=True)))
            if not tolerance and sums.lengths.sum() - before <= settled * before:
                break


@kernel(error_model="numpy")
def _propose(sums: ClusterSums, tolerance: float, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Per row: the best other cluster (-1 if it loses too much), and the dot products with its own and that one."""
    dots, lengths = all_dots(sums, batch), sums.lengths.astype(np.float32)
    growths = np.empty(len(lengths), np.float32)
    bits = growths.view(np.int32)
    one, offset = np.float32(1), np.float32(2)  # positive floats compare as their bits do, and that vectorises
    targets, pairs = np.empty(len(batch), np.int64), np.empty((len(batch), 2))
    for n in range(len(batch)):
        own, home = dots[n], sums.labels[batch[n]]
        for cluster in range(len(lengths)):
            added, length = own[cluster] + own[cluster] + one, lengths[cluster]
            growths[cluster] = added / (np.sqrt(abs(length * length + added)) + length) + offset
        growths[home] = 0
        top = np.int64(0)
        for cluster in range(len(lengths)):
            top = max(top, np.int64(bits[cluster]) << 32 | cluster)
        best = top & 0xFFFFFFFF
        loss = sums.lengths[home] - _length_with(sums.lengths[home], -own[home])
        targets[n] = best if growths[best] - offset - loss > MIN_GAIN - tolerance else -1
        pairs[n, 0], pairs[n, 1] = own[home], own[best]
    return targets, pairs


@kernel
def _move(sums: ClusterSums, tolerance: float, batch: np.ndarray, targets: np.ndarray, pairs: np.ndarray) -> None:
    """Make the proposed moves that are still good when their turn comes."""
    changed = np.zeros(len(sums.sizes), np.bool_)
    for n in range(len(batch)):
        row, home, target = batch[n], sums.labels[batch[n]], targets[n]
        if target < 0 or sums.sizes[home] <= 2:
            continue
        stale = changed[home] or changed[target]
        home_dot, target_dot = two_dots(sums, row, home, target) if stale else (pairs[n, 0], pairs[n, 1])
        shorter, longer = _length_with(sums.lengths[home], -home_dot), _length_with(sums.lengths[target], target_dot)
        allowed = tolerance if sums.sizes[home] > 3 else 0.0  # a loss that leaves two rows behind is rarely won back
        if shorter + longer - sums.lengths[home] - sums.lengths[target] > MIN_GAIN - allowed:
            move_row(sums, row, target, shorter, longer)
            changed[home] = changed[target] = True


@kernel
def _length_with(length: float, dot: float) -> float:
    """The length of a sum after adding a unit vector that has this dot product with it."""
    return np.sqrt(max(length * length + 2 * dot + 1, 0.0))
