"""A tree of boxes over points. A node has up to LANES children, so that one vector operation bounds them all."""

from typing import NamedTuple

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.learn.memory.axes import Axes
from nouncoref.learn.memory.lanes import LANES

FIRST_CHILD, CHILDREN, FIRST_AXIS, LAST_AXIS, FIRST_BOUND = range(5)
_SAMPLE = 2048  # pairs of points that choose an axis


class Tree(NamedTuple):
    """The points come first in the numbering, then the leaves, and so on up to the root. `nodes` starts at the leaves.

    A node lists only the axes along which its points differ. For each of these `bounds` has its children's lowest
    coordinates and then, unless the children are points, their highest.
    """

    codes: np.ndarray  # points by features
    leaves: int
    nodes: np.ndarray
    axes: np.ndarray
    bounds: np.ndarray
    holders: np.ndarray  # slots by nodes above the leaves: a bit for each child that holds the value


def build_tree(codes: np.ndarray, axes: Axes) -> tuple[Tree, np.ndarray]:
    """The tree over these rows, and the row of each of its points."""
    low = high = points = axes.coordinates(codes)
    order, starts, depths = _split(low, axes.caps, axes.squared)
    nodes: list[np.ndarray] = []
    listed, levels = [], []
    first_child = first_axis = first_bound = 0
    while True:
        sizes = np.diff(starts, append=len(low))
        node_low, node_high = _boxes(low, high, starts, sizes)
        root = len(starts) == 1 and bool(nodes)
        varying = (node_low < node_high) | root
        counts = varying.sum(axis=1)
        lengths = counts * sizes * (2 if nodes else 1)
        axis_ends, bound_ends = first_axis + np.cumsum(counts), first_bound + np.cumsum(lengths)
        levels.append((first_bound, (low, high, starts, sizes, varying, bool(nodes))))
        listed.append(np.nonzero(varying)[1].astype(np.int32))
        nodes.append(np.stack([first_child + starts, sizes, axis_ends - counts, axis_ends, bound_ends - lengths], 1))
        if root:
            break
        first_child, first_axis, first_bound = first_child + len(low), axis_ends[-1], bound_ends[-1]
        low, high = node_low, node_high
        starts = _gather(depths)
        depths = depths[starts]
    bounds = np.zeros(bound_ends[-1] + LANES, np.float32)  # a load is LANES wide, however few the children
    for start, level in levels:
        _pack(*level, bounds[start:])
    codes = codes.take(order, axis=0, out=points.view(np.int32), mode="clip")  # fresh memory costs more than the copy
    table, leaves = np.concatenate(nodes), len(nodes[0])
    holders = np.zeros((axes.slot_count, len(table) - leaves), np.uint32)
    if axes.slot_count:
        _mark_holders(table, leaves, codes, axes.offsets, axes.value_slots, holders)
    return Tree(codes, leaves, table, np.concatenate(listed), bounds, holders), order


@kernel
def _split(points: np.ndarray, caps: np.ndarray, squared: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Sort the points into leaves, by cutting at the mean of the axis that keeps them furthest apart.

    Returns where each point came from, where each leaf starts, and the depth of the cut before each leaf.
    """
    count, width = points.shape
    order, starts, depths = np.empty(count, np.int64), np.empty(count, np.int64), np.empty(count, np.int64)
    for point in range(count):
        order[point] = point
    spread = np.empty(width, np.float32)
    leaves = 0
    parts = [(0, count, 0, 0)]
    while parts:
        start, end, depth, cut_depth = parts.pop()
        if end - start <= LANES:
            starts[leaves], depths[leaves] = start, cut_depth
            leaves += 1
            continue
        spread[:] = 0
        half = (end - start) // 2
        for point in range(start, end - half, 1 + half // _SAMPLE):
            for axis in range(width):
                gap = abs(points[point, axis] - points[point + half, axis])
                gap = min(gap * gap if squared[axis] else gap, caps[axis])
                spread[axis] += gap * gap
        widest = 0
        for axis in range(width):
            if spread[axis] > spread[widest]:
                widest = axis
        mean = 0.0
        for point in range(start, end):
            mean += points[point, widest]
        mean /= end - start
        left, right = start, end - 1
        while left <= right:
            if points[left, widest] <= mean:
                left += 1
            elif points[right, widest] > mean:
                right -= 1
            else:
                order[left], order[right] = order[right], order[left]
                for axis in range(width):
                    points[left, axis], points[right, axis] = points[right, axis], points[left, axis]
        middle = left if start < left < end else start + half
        parts.append((middle, end, depth + 1, depth + 1))
        parts.append((start, middle, depth + 1, cut_depth))
    return order, starts[:leaves], depths[:leaves]


def _gather(depths: np.ndarray) -> np.ndarray:
    """Where each run of siblings starts: at the earliest cut that leaves a run neither too short nor too long."""
    starts = [0]
    while starts[-1] + LANES < len(depths):
        last = starts[-1] + LANES
        starts.append(last - int(depths[last : starts[-1] + LANES // 4 : -1].argmin()))
    return np.array(starts)


@kernel
def _boxes(low: np.ndarray, high: np.ndarray, starts: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    shape = len(starts), low.shape[1]
    lowest, highest = np.empty(shape, np.float32), np.empty(shape, np.float32)
    for node in range(len(starts)):
        for axis in range(low.shape[1]):
            least, most = low[starts[node], axis], high[starts[node], axis]
            for child in range(np.uint64(starts[node]), np.uint64(starts[node] + sizes[node])):
                least, most = min(least, low[child, axis]), max(most, high[child, axis])
            lowest[node, axis], highest[node, axis] = least, most
    return lowest, highest


@kernel
def _pack(
    low: np.ndarray,
    high: np.ndarray,
    starts: np.ndarray,
    sizes: np.ndarray,
    varying: np.ndarray,
    boxes: bool,
    bounds: np.ndarray,
) -> None:
    used = 0
    for node in range(len(starts)):
        start, size = starts[node], sizes[node]
        for axis in range(low.shape[1]):
            if varying[node, axis]:
                for child in range(size):
                    bounds[used + child] = low[start + child, axis]
                    if boxes:
                        bounds[used + size + child] = high[start + child, axis]
                used += 2 * size if boxes else size


@kernel
def _mark_holders(
    nodes: np.ndarray, leaves: int, codes: np.ndarray, offsets: np.ndarray, slots: np.ndarray, holders: np.ndarray
) -> None:
    for node in range(leaves, len(nodes)):
        for lane in range(nodes[node, CHILDREN]):
            child = nodes[node, FIRST_CHILD] + lane - len(codes)
            if child >= leaves:
                continue
            for point in range(nodes[child, FIRST_CHILD], nodes[child, FIRST_CHILD] + nodes[child, CHILDREN]):
                for axis in range(len(offsets)):
                    held = slots[np.uint64(offsets[axis] + codes[point, axis])]
                    if held >= 0:
                        holders[np.uint32(held), node - leaves] |= np.uint32(1 << lane)
    for slot in range(len(holders)):
        for node in range(leaves, len(nodes)):
            first = nodes[node, FIRST_CHILD] - len(codes) - leaves
            for lane in range(nodes[node, CHILDREN] if first >= 0 else 0):
                holders[slot, node - leaves] |= np.uint32(holders[slot, first + lane] != 0) << np.uint32(lane)
