"""The search for a few overlap features, where a distance depends only on the pattern of features that differ.

All queries descend through the features together, the heaviest first. At each one, the queries that hold a value go on
with the rows that share it. Then those that can still afford its weight go on with all the rows, which now forget
this feature and merge. So a shell of thousands of rows costs no more than a shell of one.

A pattern reached this way counts the rows that differ in *at most* its features. Its subsets were reached before it,
and taking off their rows leaves those that differ in exactly these.
"""

from collections.abc import Iterator

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.learn.memory.instances import InstanceBase, Queries
from nouncoref.learn.memory.numbering import number_pairs
from nouncoref.learn.memory.shells import Candidates, tighten
from nouncoref.learn.memory.weights import EPSILON

_VALUE, _REST = 0, 1  # of a suffix
_SUFFIX, _COUNT = 0, 1  # of merged rows
_QUERY, _PATTERN, _LABEL, _ROWS, _EARLIER = range(5)  # of a find
_MATCHING = -2  # marks a task that goes on with equal values; other tasks name the value that all their rows share


class PatternSearch:
    """A suffix is what is left of a row from some feature on, down to its class: a value and a shorter suffix."""

    def __init__(self, base: InstanceBase) -> None:
        self._weights = np.array([feature.weight for feature in base.features])
        self._order = np.argsort(-self._weights, kind="stable")
        self._values = max(len(feature.keys) for feature in base.features)
        suffixes, levels, start = base.labels, [np.zeros((len(base.classes), 2), np.int32)], 0
        for place in self._order[::-1]:
            suffixes, pairs = number_pairs(base.features[place].codes, suffixes, len(levels[-1]))
            level = np.empty((len(pairs), 2), np.int32)
            level[:, _VALUE], level[:, _REST] = np.divmod(pairs, len(levels[-1]))
            level[:, _REST] += start
            start += len(levels[-1])
            levels.append(level)
        self._suffixes = np.concatenate(levels)
        self._counts = np.bincount(suffixes)  # of the whole rows, which are the last suffixes

    def find(self, queries: Queries, k: int) -> Iterator[Candidates]:
        codes = np.ascontiguousarray(queries.codes.T[self._order])
        slack = 2 * EPSILON + 1e-13 * self._weights.sum()
        room, used = 4 * k * len(queries.codes), -1
        while used < 0:
            room *= 4
            finds, distances = np.empty((room, 5), np.int32), np.empty(room)
            nearest = np.full((len(queries.codes), k), np.inf)
            used = _descend(
                self._suffixes, self._counts, self._values, self._weights, self._order, codes, slack,
                nearest, finds, distances,
            )  # fmt: skip
        near = np.flatnonzero(distances[:used] <= nearest[finds[:used, _QUERY], -1] + slack)
        query, pattern, label, rows, _ = finds[near].T.copy()
        yield Candidates(query, distances[near], label, rows, pattern == 0)


@kernel
def _descend(
    suffixes: np.ndarray,
    counts: np.ndarray,
    values: int,
    weights: np.ndarray,
    order: np.ndarray,
    codes: np.ndarray,
    slack: float,
    nearest: np.ndarray,
    finds: np.ndarray,
    distances: np.ndarray,
) -> int:
    """Fill `finds` and `distances`; return how many there are, or -1 if they do not fit."""
    features, queries = codes.shape
    # A task owns a range of the rows and of the queries at its depth, and writes those of its children one deeper.
    rows = np.empty((features + 1, len(counts), 2), np.int32)
    asking = np.empty((features + 1, queries), np.int32)
    for row, count in enumerate(counts):
        rows[0, row, _SUFFIX], rows[0, row, _COUNT] = len(suffixes) - len(counts) + row, count
    for query in range(queries):
        asking[0, query] = query
    groups = np.zeros((values + 1, 2), np.int32)
    held = np.empty(values + 2, np.int32)
    places = np.zeros(len(suffixes), np.int32)
    latest = np.full(queries, -1, np.int32)
    used = 0
    tasks = [(0, 0, 0.0, 0, len(counts), 0, queries, _MATCHING)]
    while tasks:
        depth, pattern, spent, row_start, row_end, start, end, shared = tasks.pop()

        if shared != _MATCHING:  # let the feature at this depth differ
            spent += weights[order[depth]]
            pattern |= 1 << order[depth]
            kept = 0
            for at in range(start, end):
                query = asking[depth, at]
                asking[depth + 1, kept] = query
                kept += (spent <= nearest[query, -1] + slack) & (codes[depth, query] != shared)
            if not kept:
                continue
            merged = 0
            for row in range(row_start, row_end):
                rest = suffixes[rows[depth, row, _SUFFIX], _REST]
                place = places[rest]  # may be left over from another task, hence the check
                if place < merged and rows[depth + 1, place, _SUFFIX] == rest:
                    rows[depth + 1, place, _COUNT] += rows[depth, row, _COUNT]
                else:
                    rows[depth + 1, merged, _SUFFIX], rows[depth + 1, merged, _COUNT] = rest, rows[depth, row, _COUNT]
                    places[rest] = merged
                    merged += 1
            depth, row_start, row_end, start, end = depth + 1, 0, merged, 0, kept

        if depth == features:  # the suffixes are classes now
            if used + (end - start) * (row_end - row_start) > len(finds):
                return -1
            distance = 0.0
            for feature in range(features):
                distance += weights[feature] * (pattern >> feature & 1)
            for at in range(start, end):
                query = asking[depth, at]
                for row in range(row_start, row_end):
                    label, count = rows[depth, row, _SUFFIX], rows[depth, row, _COUNT]
                    find = latest[query]
                    while find >= 0:
                        if finds[find, _LABEL] == label and finds[find, _PATTERN] & ~pattern == 0:
                            count -= finds[find, _ROWS]
                        find = finds[find, _EARLIER]
                    if count:
                        finds[used, _QUERY], finds[used, _PATTERN], finds[used, _LABEL] = query, pattern, label
                        finds[used, _ROWS], finds[used, _EARLIER], distances[used] = count, latest[query], distance
                        latest[query] = used
                        used += 1
                        tighten(nearest[query], distance)
            continue

        # A counting sort of queries and rows by the values that the queries hold; `groups` has sizes, then cursors.
        distinct = 0
        for at in range(start, end):
            value = codes[depth, asking[depth, at]]
            held[distinct] = value
            distinct += groups[value, 0] == 0
            groups[value, 0] += 1
        for row in range(row_start, row_end):
            value = suffixes[rows[depth, row, _SUFFIX], _VALUE]
            groups[value, 1] += groups[value, 0] > 0
        shared = -1
        for at in range(distinct):
            if groups[held[at], 1] == row_end - row_start:
                shared = held[at]
        if shared < 0 or distinct > 1:
            tasks.append((depth, pattern, spent, row_start, row_end, start, end, shared))
        next_query = next_row = 0
        for at in range(distinct):
            value = held[at]
            last_query, last_row = next_query + groups[value, 0], next_row + groups[value, 1]
            if last_row > next_row:
                tasks.append((depth + 1, pattern, spent, next_row, last_row, next_query, last_query, _MATCHING))
            groups[value, 0], groups[value, 1] = next_query, next_row
            next_query, next_row = last_query, last_row
        for at in range(start, end):
            value = codes[depth, asking[depth, at]]
            asking[depth + 1, groups[value, 0]] = asking[depth, at]
            groups[value, 0] += 1
        for row in range(row_start, row_end if next_row else row_start):
            suffix = rows[depth, row, _SUFFIX]
            value = suffixes[suffix, _VALUE]
            if groups[value, 0]:
                place = groups[value, 1]
                rows[depth + 1, place, _SUFFIX] = suffixes[suffix, _REST]
                rows[depth + 1, place, _COUNT] = rows[depth, row, _COUNT]
                groups[value, 1] += 1
        for at in range(distinct):
            groups[held[at], 0] = groups[held[at], 1] = 0
    return used
