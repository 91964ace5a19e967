"""The refinement over all clusters that turns CLUTO's `rb` into `rbr`. Its first passes allow small losses."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from scipy.sparse import csr_array
from tqdm import tqdm

from nouncoref.clusters.clusterer.cluster_sums import ClusterSums, all_dots, cluster_sums, move_row, two_dots
from nouncoref.clusters.clusterer.lanes import TILE
from nouncoref.clusters.clusterer.shortlists import LENGTH, Shortlists, take_highest
from nouncoref.clusters.clusterer.tree import UNCLUSTERED
from nouncoref.compiled import kernel

TOLERANCES = (0.018, 0.015, 0.012, 0.009, 0.006, 0.003)  # the I2 that a move may lose in each of the first passes
MAX_PASSES = 30  # after those
SETTLED = 0.001  # a large matrix is done when a pass adds less than this share to I2
LARGE = 250_000  # entries
HUGE = 100_000_000  # rows times clusters; beyond it, most passes set a row against a shortlist only
MIN_GAIN = 1e-5  # less is rounding
_OFFSET = np.float32(2)  # keeps a growth positive
_BATCH = 800  # rows that choose their clusters at once; fewer in a small matrix
_RELISTING_PASS, _FIRM = 3, 0.04  # by then the clusters have drifted; a row whose best move loses this keeps its list
_LISTED_BATCHES = 3  # to a pass; each spreads out the sum of nearly every cluster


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
        _run_passes(sums, rows, tolerances, np.random.default_rng(seed), threads)
        if sums.lengths.sum() > start - MIN_GAIN:
            break
    refined[clustered] = sums.labels
    return refined


def _run_passes(
    sums: ClusterSums, rows: csr_array, tolerances: Sequence[float], random: np.random.Generator, threads: int
) -> None:
    size, row_entries = rows.shape[0], np.diff(rows.indptr)
    batches = max(min(size, 12), size // _BATCH)
    settled = SETTLED if row_entries.sum() > LARGE else 0.0
    shortlists = Shortlists(rows) if size * len(sums.sizes) > HUGE else None
    with ThreadPoolExecutor(threads) as pool, tqdm(desc="refining", unit=" rows", disable=None) as progress:

        def visit(batch: np.ndarray, tolerance: float, choices: Callable[..., tuple[np.ndarray, np.ndarray]]) -> None:
            progress.update(len(batch))
            batch = batch[sums.sizes[sums.labels[batch]] > 2]
            lists, dots = map(np.concatenate, zip(*pool.map(choices, np.array_split(batch, threads)), strict=True))
            targets, gains, pairs = _propose(sums.lengths, lists, dots)
            if shortlists:
                shortlists.clusters[batch], shortlists.gains[batch] = lists, gains
            _move(sums, tolerance, batch, np.where(gains > MIN_GAIN - tolerance, targets, -1), pairs)

        for number, tolerance in enumerate([*tolerances, *[0.0] * MAX_PASSES]):
            before, visits = sums.lengths.sum(), random.permutation(size)
            if shortlists and number == _RELISTING_PASS:
                shortlists.clusters[shortlists.gains > -_FIRM] = -1
            if tolerance:  # a long row costs more and gains no more, so it sits some of these passes out
                visits = visits[random.random(size) * row_entries[visits] <= row_entries.mean()]
            if shortlists and (listed := shortlists.clusters[visits, 0] >= 0).any():
                for batch in np.array_split(visits[listed], _LISTED_BATCHES):
                    visit(batch, tolerance, partial(shortlists.dots, sums.labels))
                visits = visits[~listed]
            for batch in np.array_split(visits, max(1, batches * len(visits) // size)):
                visit(batch, tolerance, partial(_best_clusters, sums, LENGTH if shortlists else 2))
            if not tolerance and sums.lengths.sum() - before <= settled * before:
                break


@kernel(error_model="numpy")
def _best_clusters(sums: ClusterSums, count: int, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Per row: its own cluster and then those that it would lengthen most, and its dot products with them."""
    dots, lengths = all_dots(sums, batch), sums.lengths.astype(np.float32)
    growths, tops = np.zeros(dots.shape[1], np.float32), np.empty(dots.shape[1] // TILE, np.int32)
    lists, listed_dots = np.empty((len(batch), count), np.int64), np.empty((len(batch), count), np.float32)
    for n in range(len(batch)):
        own, home = dots[n], sums.labels[batch[n]]
        for cluster in range(len(lengths)):
            growths[cluster] = _growth(lengths[cluster], own[cluster])
        lists[n, 0], growths[home] = home, 0
        take_highest(growths.view(np.int32), tops, lists[n, 1:])  # positive floats compare as their bits do
        for rank in range(count):
            lists[n, rank] = lists[n, rank] if lists[n, rank] < len(lengths) else home
            listed_dots[n, rank] = own[lists[n, rank]]
    return lists, listed_dots


@kernel(error_model="numpy")
def _propose(lengths: np.ndarray, lists: np.ndarray, dots: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Per row: the best other cluster, what a move there gains, and the dot products with its own and that one."""
    targets, gains, pairs = np.empty(len(lists), np.int64), np.empty(len(lists)), np.empty((len(lists), 2))
    for n in range(len(lists)):
        home, best, most = lists[n, 0], 0, np.float32(0)
        for rank in range(1, lists.shape[1]):
            growth = _growth(np.float32(lengths[lists[n, rank]]), dots[n, rank])
            if growth > most and lists[n, rank] != home:
                best, most = rank, growth
        loss = lengths[home] - _length_with(lengths[home], -dots[n, 0])
        targets[n], gains[n] = lists[n, best], most - _OFFSET - loss
        pairs[n, 0], pairs[n, 1] = dots[n, 0], dots[n, best]
    return targets, gains, pairs


@kernel(error_model="numpy", forceinline=True)
def _growth(length: float, dot: float) -> float:
    """What a unit vector with this dot product adds to a sum's length, plus _OFFSET, in single precision."""
    added = dot + dot + np.float32(1)
    return added / (np.sqrt(abs(length * length + added)) + length) + _OFFSET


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
