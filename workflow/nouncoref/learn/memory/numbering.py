"""Numbering in order of first appearance, as TiMBL numbers values and classes."""

from typing import NamedTuple

import numpy as np

from nouncoref.compiled import kernel

_SPARSEST = 8  # cells per key up to which a table with a cell for every possible key is the quickest


class Numbering(NamedTuple):
    codes: np.ndarray  # per key
    distinct: np.ndarray  # the key of each code


def number(keys: np.ndarray, codes: np.ndarray | None = None) -> Numbering:
    """The result's codes are written into `codes`, if given, which may be `keys` itself."""
    keys = np.require(keys, np.int32 if keys.dtype == np.int32 else np.int64, ("C", "W"))
    codes = np.empty(len(keys), np.int32) if codes is None else codes  # numpy asks for huge pages, and numba does not
    largest = int(keys.max(initial=0))
    if keys.min(initial=0) >= 0 and largest < _SPARSEST * len(keys):
        return Numbering(codes, _number_small(keys, largest, codes).copy())
    return Numbering(codes, _number_any(keys.astype(np.int64, copy=False), codes).copy())


def look_up(distinct: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """The code of each key; all unknown keys get the first unused code."""
    codes = number(np.concatenate([distinct, keys])).codes[len(distinct) :]
    return np.minimum(codes, len(distinct))


def number_pairs(major: np.ndarray, minor: np.ndarray, minors: int) -> Numbering:
    """Number the pairs of two columns of codes. `divmod(distinct, minors)` gives each pair back."""
    return number(_pair_keys(major, minor, minors))


def count_pairs(major: np.ndarray, minor: np.ndarray, minors: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The distinct pairs of two columns of codes, sorted, and how often each occurs."""
    cells = (int(major.max()) + 1) * minors
    if cells <= _SPARSEST * len(major):
        counts = _count_small(major, minor, minors, cells)
        distinct = np.flatnonzero(counts)
        counts = counts[distinct]
    else:
        distinct, counts = np.unique(_pair_keys(major, minor, minors), return_counts=True)
    return distinct // minors, distinct % minors, counts


def number_rows(columns: list[np.ndarray]) -> np.ndarray:
    """A code for each distinct row of these columns of codes."""
    keys, span = np.zeros(len(columns[0]), np.int64), 1
    for column in columns:
        values = int(column.max(initial=0)) + 1
        if span * values >= 1 << 63:
            keys, span = number(keys).codes.astype(np.int64), len(keys)
        keys *= values
        keys += column
        span *= values
    return number(keys).codes


@kernel
def _pair_keys(major: np.ndarray, minor: np.ndarray, minors: int) -> np.ndarray:
    keys = np.empty(len(major), np.int64)
    for row in range(len(keys)):
        keys[row] = major[row] * minors + minor[row]
    return keys


@kernel
def _count_small(major: np.ndarray, minor: np.ndarray, minors: int, cells: int) -> np.ndarray:
    counts = np.zeros(cells, np.int64)
    for row in range(len(major)):
        counts[np.uint64(major[row] * minors + minor[row])] += 1
    return counts


@kernel
def _number_small(keys: np.ndarray, largest: int, codes: np.ndarray) -> np.ndarray:
    distinct = np.empty(min(len(keys), largest + 1), np.int64)
    table, used = np.full(largest + 1, -1, np.int32), 0
    for row in range(len(keys)):
        key = np.uint64(keys[row])  # spares numba's test for a negative index
        if table[key] < 0:
            table[key], distinct[used] = used, key
            used += 1
        codes[row] = table[key]
    return distinct[:used]


@kernel
def _number_any(keys: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """A hash table with linear probing, which starts small enough for the processor's cache."""
    distinct = np.empty(len(keys), np.int64)
    done = used = 0
    bits = 10
    while done < len(keys):
        table = np.full(1 << bits, -1, np.int32)
        for code in range(used):
            slot = _slot(distinct[code], bits)
            while table[slot] >= 0:
                slot = (slot + 1) & (len(table) - 1)
            table[slot] = code
        while done < len(keys) and 4 * used < len(table):
            key = keys[done]
            slot = _slot(key, bits)
            while table[slot] >= 0 and distinct[table[slot]] != key:
                slot = (slot + 1) & (len(table) - 1)
            if table[slot] < 0:
                table[slot] = used
                distinct[used] = key
                used += 1
            codes[done] = table[slot]
            done += 1
        bits += 2
    return distinct[:used]


@kernel
def _slot(key: int, bits: int) -> np.int64:
    return np.int64((np.uint64(key ^ (key >> 32)) * np.uint64(0x9E3779B97F4A7C15)) >> np.uint64(64 - bits))
