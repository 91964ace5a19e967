"""The search for any features and metrics: vector scans prune a tree, and what is left gets its exact distance."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.learn.memory.axes import Axes
from nouncoref.learn.memory.distance import Metric, distance
from nouncoref.learn.memory.instances import InstanceBase, Queries
from nouncoref.learn.memory.lanes import (
    LANES,
    absolute,
    add,
    at_most,
    choose,
    first_lane,
    larger,
    load,
    multiply,
    repeat,
    smaller,
    store,
    subtract,
)
from nouncoref.learn.memory.shells import Candidates, tighten
from nouncoref.learn.memory.tree import CHILDREN, FIRST_AXIS, FIRST_BOUND, FIRST_CHILD, LAST_AXIS, Tree, build_tree
from nouncoref.learn.memory.weights import EPSILON

_QUERY, _POINT, _LABEL, _ROWS, _IDENTICAL = range(5)  # of a find
_POOLS = 32  # how many earlier finds a find tries to join
_SEEDS = 2  # per shell: neighbours of earlier queries that a query is measured against before its search
_FINDS = 1 << 18  # handed on at a time
_MAX_LEVELS = 16  # a level has at most an eighth of the nodes below it


class ScanSearch:
    """Training rows of one class that no query can tell apart are one point."""

    def __init__(self, base: InstanceBase) -> None:
        self._metric, self._axes = Metric.of(base), Axes(base)
        groups = base.row_groups()
        counts = np.bincount(groups)
        self._rows = np.argsort(groups, kind="stable")
        starts = np.cumsum(counts) - counts
        self._tree, order = build_tree(base.rows(self._rows[starts]), self._axes)
        self._counts, self._starts = counts[order], starts[order]
        self._labels = base.labels[self._rows[self._starts]]

    def find(self, queries: Queries, k: int) -> Iterator[Candidates]:
        return (found for found, _ in self.find_points(queries, k, pooled=True))

    def rows(self, point: int) -> np.ndarray:
        return self._rows[self._starts[point] :][: self._counts[point]]

    def find_points(self, queries: Queries, k: int, pooled: bool = False) -> Iterator[tuple[Candidates, np.ndarray]]:
        """Candidates and their points. If `pooled`, one candidate may stand for more points of its class."""
        axes, room = self._axes, _FINDS + len(self._counts)
        coordinates, slack = axes.locate(queries)
        slots = axes.slots(queries.codes)
        finds, distances = np.empty((5, room), np.int64), np.empty(room)
        stack, floors = np.empty(_MAX_LEVELS * LANES, np.int64), np.empty((_MAX_LEVELS * LANES, 2), np.float32)
        done = 0
        while done < len(slots):
            done, used = _search(
                self._tree, self._metric, self._labels, self._counts,
                axes.caps, axes.squared, axes.stretch, queries, coordinates, slots, slack, done, pooled,
                np.empty(k), stack, floors, np.empty(2 * LANES, np.float32), finds, distances,
            )  # fmt: skip
            asked, points, labels, counts, identical = finds[:, :used].copy()
            yield Candidates(asked, distances[:used].copy(), labels, counts, identical > 0), points


@kernel(_nrt=False)
def _search(
    tree: Tree,
    metric: Metric,
    labels: np.ndarray,
    counts: np.ndarray,
    caps: np.ndarray,
    squared: np.ndarray,
    stretch: float,
    queries: Queries,
    coordinates: np.ndarray,
    slots: np.ndarray,
    slack: np.ndarray,
    query: int,
    pooled: bool,
    nearest: np.ndarray,
    stack: np.ndarray,
    floors: np.ndarray,
    lanes: np.ndarray,
    finds: np.ndarray,
    distances: np.ndarray,
) -> tuple[int, int]:
    """Search depth first, the nearest child first, from `query` on until `finds` is full. Returns the next query.

    `floors` has two numbers for each node on the stack: the least distance of its points, and the part of that which
    comes from the axes that it does not list.
    """
    codes, used = tree.codes, 0
    while query < len(coordinates) and used < _FINDS:
        for shell in range(len(nearest)):
            nearest[shell] = np.inf
        for find in range(max(0, used - _SEEDS * len(nearest)), used):  # the last neighbours give a first limit
            tighten(nearest, distance(metric, queries.codes[query], queries.numbers[query], codes[finds[_POINT, find]]))
        limit, first, height = np.float32(nearest[-1] * stretch + slack[query]), used, 1
        stack[0], floors[0, 0], floors[0, 1] = len(codes) + len(tree.nodes) - 1, 0, 0
        while height:
            height -= 1
            if floors[height, 0] > limit:
                continue
            if stack[height] < len(codes):
                point = stack[height]
                distances[used] = distance(metric, queries.codes[query], queries.numbers[query], codes[point])
                finds[_POINT, used] = point
                tighten(nearest, distances[used])
                limit = np.float32(nearest[-1] * stretch + slack[query])
                used += 1
                continue
            node = stack[height] - len(codes)
            near = _scan(tree, node, caps, squared, coordinates[query], slots[query], floors[height, 1], limit, lanes)
            bottom = height if node >= tree.leaves else len(stack)  # points cost more to sort than to measure
            while near:
                lane = first_lane(near)
                near &= near - 1
                place = height
                while place > bottom and floors[place - 1, 0] < lanes[lane]:
                    stack[place] = stack[place - 1]
                    floors[place, 0], floors[place, 1] = floors[place - 1, 0], floors[place - 1, 1]
                    place -= 1
                stack[place] = tree.nodes[node, FIRST_CHILD] + lane
                floors[place, 0], floors[place, 1] = lanes[lane], lanes[LANES + lane]
                height += 1
        last, used = used, first
        for find in range(first, last):
            if distances[find] > nearest[-1] + 2 * EPSILON:
                continue
            point, identical = finds[_POINT, find], distances[find] == 0
            for feature in range(codes.shape[1] if identical else 0):
                identical &= codes[point, feature] == queries.codes[query, feature]
            for pool in range(max(first, used - _POOLS), used if pooled and not identical else 0):
                alike = distances[pool] == distances[find] and finds[_LABEL, pool] == labels[point]
                if alike and not finds[_IDENTICAL, pool]:
                    finds[_ROWS, pool] += counts[point]
                    break
            else:
                finds[_QUERY, used], finds[_POINT, used], finds[_LABEL, used] = query, point, labels[point]
                finds[_ROWS, used], finds[_IDENTICAL, used], distances[used] = counts[point], identical, distances[find]
                used += 1
        query += 1
    return query, used


@kernel(_nrt=False, forceinline=True)
def _scan(
    tree: Tree,
    node: int,
    caps: np.ndarray,
    squared: np.ndarray,
    coordinates: np.ndarray,
    slots: np.ndarray,
    settled: float,
    limit: float,
    lanes: np.ndarray,
) -> int:
    """A bit for each child that may lie within `limit`. Their two floors are left in `lanes`."""
    size, at = tree.nodes[node, CHILDREN], tree.nodes[node, FIRST_BOUND]
    floor = unlisted = repeat(settled)
    zero = repeat(0)
    for listed in range(tree.nodes[node, FIRST_AXIS], tree.nodes[node, LAST_AXIS]):
        axis = np.uint32(tree.axes[np.uint64(listed)])
        here, cap, low = repeat(coordinates[axis]), repeat(caps[axis]), load(tree.bounds, at)
        if node < tree.leaves:
            gap = absolute(subtract(low, here))
            floor = add(floor, smaller(_square(gap, low, here, squared[axis]) if squared[axis] else gap, cap))
            at += size
            continue
        high = load(tree.bounds, at + size)
        gap = larger(larger(subtract(low, here), subtract(here, high)), zero)
        gap = smaller(_square(gap, low, here, squared[axis]) if squared[axis] else gap, cap)
        unlisted = choose(at_most(high, low), add(unlisted, gap), unlisted)
        if slots[axis] >= 0:
            gap = choose(tree.holders[np.uint32(slots[axis]), np.uint64(node - tree.leaves)], gap, cap)
        floor = add(floor, gap)
        at += 2 * size
    store(lanes, 0, floor)
    store(lanes, LANES, unlisted)
    return np.int64(at_most(floor, repeat(limit))) & ((1 << size) - 1)


@kernel(_nrt=False, forceinline=True, no_cpython_wrapper=True)
def _square(gap: Any, low: Any, here: Any, factor: float) -> Any:
    square = multiply(gap, gap)
    return choose(at_most(smaller(low, here), repeat(0)), square, multiply(square, repeat(factor)))
