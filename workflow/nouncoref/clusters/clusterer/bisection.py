"""Repeated bisection under I2, the sum of the lengths of the clusters' summed rows: CLUTO's `rb`."""

import heapq
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from tqdm import tqdm

from nouncoref.clusters.clusterer.lanes import LANES, aligned_zeros, lane_add, lane_dots
from nouncoref.clusters.clusterer.tree import Tree
from nouncoref.compiled import kernel
from nouncoref.errors import InputError

PASSES = 10  # of a trial's refinement, at most
MIN_GAIN = 1e-6  # less is rounding
_SMALL = 300  # rows: a part this small is split to the end by the thread that made it


class _Part(NamedTuple):
    """A cluster's rows with only the columns that two of them share: the others add to no similarity."""

    start: int  # its place in the tree's order
    indptr: np.ndarray
    columns: np.ndarray
    values: np.ndarray
    width: int


def bisect(rows: csr_array, trials: int = 10, seed: int = 0, threads: int = 1) -> Tree:
    """Split rows of unit length down to single ones; empty rows stay out."""
    if trials < 1:
        raise InputError(f"A bisection needs at least one trial, not {trials}.")
    filled = abs(rows).sum(axis=1) > 0
    order = np.flatnonzero(filled)
    seeds = np.random.default_rng(seed).integers(2**32, size=len(order) + 1).tolist()
    splits: dict[tuple[int, int], tuple[float, int]] = {}

    def split_down(part: _Part) -> list[_Part]:
        small = [part]
        large: list[_Part] = []
        while small:
            part = small.pop()
            start, matrix = part.start, part[1:]
            end = start + len(part.indptr) - 1
            # A part's seed comes from its place, so it does not matter which thread takes it, or when.
            gain, left = _best_bisection(*matrix, trials, seeds[start] ^ seeds[end])
            run, right = order[start:end], ~left
            cut = start + int(np.count_nonzero(left))
            run[:] = np.concatenate((run[left], run[right]))
            splits[start, end] = gain, cut
            for first, size, side in (start, cut - start, left), (cut, end - cut, right):
                if size > 1:
                    (small if size <= _SMALL else large).append(_Part(first, *_select(*matrix, side)))
        return large

    whole = rows.indptr.astype(np.int64), rows.indices.astype(np.uint32), rows.data.astype(np.float32), rows.shape[1]
    parts = [_Part(0, *_select(*whole, filled))] if len(order) > 1 else []
    with ThreadPoolExecutor(threads) as pool, tqdm(total=len(order) - 1, desc="bisecting", disable=None) as progress:
        while parts:
            parts = [part for large in pool.map(split_down, parts) for part in large]
            progress.update(len(splits) - progress.n)
    return Tree(rows.shape[0], order, _best_first(splits, len(order)))


def _best_first(splits: dict[tuple[int, int], tuple[float, int]], size: int) -> np.ndarray:
    """The cuts in the order in which always splitting the cluster with the highest gain makes them."""
    cuts = []
    heap = [(0.0, 0, size)] if splits else []
    while heap:
        _, start, end = heapq.heappop(heap)
        cuts.append(cut := splits[start, end][1])
        for run in (start, cut), (cut, end):
            if run in splits:
                heapq.heappush(heap, (-splits[run][0], *run))
    return np.array(cuts, np.int64)


@kernel
def _select(
    indptr: np.ndarray, columns: np.ndarray, values: np.ndarray, width: int, chosen: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, int]:
    """The chosen rows, with the columns that they share numbered anew."""
    counts = np.zeros(width, np.uint32)
    size = 0
    for row in range(len(chosen)):
        if chosen[row]:
            size += 1
            for column in columns[indptr[row] : indptr[row + 1]]:
                counts[column] += 1
    numbers = np.empty(width, np.uint32)
    shared = entries = 0
    for column in range(width):
        numbers[column] = shared
        shared += counts[column] > 1
        entries += counts[column] * (counts[column] > 1)
    new_indptr = np.zeros(size + 1, np.int64)
    new_columns, new_values = np.empty(entries + 1, np.uint32), np.empty(entries + 1, np.float32)
    size = entries = 0
    for row in range(len(chosen)):
        if chosen[row]:
            for i in range(indptr[row], indptr[row + 1]):  # without a branch: a dropped entry is overwritten
                new_columns[entries], new_values[entries] = numbers[columns[i]], values[i]
                entries += counts[columns[i]] > 1
            size += 1
            new_indptr[size] = entries
    return new_indptr, new_columns, new_values, shared


@kernel(error_model="numpy")
def _best_bisection(
    indptr: np.ndarray, columns: np.ndarray, values: np.ndarray, width: int, trials: int, seed: int
) -> tuple[float, np.ndarray]:
    """The gain in I2 of the best trial, and which rows it puts on the left."""
    np.random.seed(seed)
    size = len(indptr) - 1
    total = np.zeros(width)
    for i in range(indptr[size]):
        total[columns[i]] += values[i]
    selves = np.zeros(size)  # what a row's own entries add to its dot product with a sum that holds it
    others = np.zeros(size)  # its similarity to all other rows together
    square = float(size)
    for row in range(size):
        for i in range(indptr[row], indptr[row + 1]):
            selves[row] += float(values[i]) ** 2
            others[row] += values[i] * (total[columns[i]] - values[i])
        square += others[row]
    best, best_left = -1.0, np.zeros(size, np.bool_)
    for done in range(0, trials, LANES):
        lanes = min(LANES, trials - done)
        left = _seeded_sides(indptr, columns, values, width, lanes)
        scores = _refine_sides(indptr, columns, values, width, selves, others, left)
        for lane in range(lanes):
            if scores[lane] > best:
                best = scores[lane]
                for row in range(size):
                    best_left[row] = left[row, lane]
    return best - np.sqrt(max(square, 0.0)), best_left


@kernel
def _seeded_sides(indptr: np.ndarray, columns: np.ndarray, values: np.ndarray, width: int, lanes: int) -> np.ndarray:
    """Per trial, draw two rows and give every row to the more similar one; chance settles a tie."""
    size = len(indptr) - 1
    differences = aligned_zeros(width * LANES)
    seeds = np.empty((lanes, 2), np.int64)
    for lane in range(lanes):
        seeds[lane, 0] = _below(size)
        seeds[lane, 1] = (seeds[lane, 0] + 1 + _below(size - 1)) % size
        for side in range(2):
            for i in range(indptr[seeds[lane, side]], indptr[seeds[lane, side] + 1]):
                differences[columns[i] * LANES + lane] += values[i] * (1 - 2 * side)
    left = np.empty((size, lanes), np.bool_)
    dots = np.empty(LANES, np.float32)
    for row in range(size):
        lane_dots(differences, columns, values, indptr[row], indptr[row + 1], dots)
        for lane in range(lanes):
            left[row, lane] = dots[lane] > 0 if dots[lane] else _below(2) == 0
    for lane in range(lanes):
        left[seeds[lane, 0], lane], left[seeds[lane, 1], lane] = True, False
    return left


@kernel(error_model="numpy")
def _refine_sides(
    indptr: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    width: int,
    selves: np.ndarray,
    others: np.ndarray,
    left: np.ndarray,
) -> np.ndarray:
    """Move rows to the other side while that raises I2, in all trials at once; return each trial's I2."""
    size, lanes = left.shape
    left_sums = aligned_zeros(width * LANES)
    dots, steps = np.empty(LANES, np.float32), np.zeros(LANES, np.float32)
    squares, counts = np.zeros((lanes, 2)), np.zeros((lanes, 2), np.int64)  # per side: right, left
    for row in range(size):
        for lane in range(lanes):
            steps[lane] = left[row, lane]
        lane_add(left_sums, columns, values, indptr[row], indptr[row + 1], steps)
    visits = np.empty(size, np.int64)
    for row in range(size):
        visits[row] = row
        lane_dots(left_sums, columns, values, indptr[row], indptr[row + 1], dots)
        for lane in range(lanes):
            side = np.int64(left[row, lane])
            squares[lane, side] += 1 + (dots[lane] - selves[row] if side else others[row] - dots[lane])
            counts[lane, side] += 1
    scores = np.empty(lanes)
    for lane in range(lanes):
        scores[lane] = _i2(squares[lane, 0], squares[lane, 1])

    for _ in range(PASSES):
        settled = True
        for n in range(size):
            pick = n + _below(size - n)
            row = visits[pick]
            visits[pick], visits[n] = visits[n], row
            lane_dots(left_sums, columns, values, indptr[row], indptr[row + 1], dots)
            moved = False
            for lane in range(lanes):
                side = np.int64(left[row, lane])
                near = dots[lane] - selves[row] if side else others[row] - dots[lane]  # to the rest of its side
                home, away = squares[lane, side] - 2 * near - 1, squares[lane, 1 - side] + 2 * (others[row] - near) + 1
                score = _i2(home, away)
                steps[lane] = 0
                if score > scores[lane] + MIN_GAIN and counts[lane, side] > 1:
                    scores[lane], squares[lane, side], squares[lane, 1 - side] = score, home, away
                    counts[lane, side] -= 1
                    counts[lane, 1 - side] += 1
                    left[row, lane], steps[lane] = not side, 1 - 2 * side
                    moved, settled = True, False
            if moved:
                lane_add(left_sums, columns, values, indptr[row], indptr[row + 1], steps)
        if settled:
            break
    return scores


@kernel
def _i2(square: float, other_square: float) -> float:
    return np.sqrt(max(square, 0.0)) + np.sqrt(max(other_square, 0.0))


@kernel
def _below(limit: int) -> int:
    return int(np.random.random() * limit)
