"""Columns of words held as integers, so that a feature never makes a call per pair."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np


@dataclass(frozen=True)
class Coded:
    codes: np.ndarray
    label: Callable[[int], str]  # a code's word

    @classmethod
    def of(cls, words: Iterable[str]) -> "Coded":
        column = list(words)
        numbers = dict(zip(dict.fromkeys(column), count()))
        codes = np.fromiter(map(numbers.__getitem__, column), np.int32, len(column))
        return cls(codes, list(numbers).__getitem__)

    def __getitem__(self, index: np.ndarray) -> "Coded":
        return Coded(self.codes[index], self.label)

    def labels(self) -> list[str]:
        """The word of every code up to the largest."""
        return list(self._labels)

    @cached_property
    def _labels(self) -> tuple[str, ...]:
        return tuple(map(self.label, range(int(self.codes.max(initial=-1)) + 1)))

    def words(self) -> np.ndarray:
        return np.array(self._labels, object)[self.codes]

    def is_in(self, *words: str) -> np.ndarray:
        return np.fromiter(map(words.__contains__, self._labels), bool)[self.codes]

    def where(self, keep: np.ndarray, otherwise: str) -> "Coded":
        """This column where `keep` holds, and one word elsewhere, which gets code 0."""
        return Coded(np.where(keep, self.codes + 1, 0), lambda code: self.label(code - 1) if code else otherwise)

    def joined(self, other: "Coded") -> "Coded":
        """The ordered pair of two columns."""
        width = int(other.codes.max(initial=0)) + 1
        pairs, codes = np.unique(self.codes.astype(np.int64) * width + other.codes, return_inverse=True)
        return Coded(codes, lambda code: f"{self.label(pairs[code] // width)},{other.label(pairs[code] % width)}")


def as_coded(column: Coded | np.ndarray) -> Coded:
    """A feature may also return truth values or non-negative integers."""
    if isinstance(column, Coded):
        return column
    return Coded(column.astype(np.int32), ("no", "yes").__getitem__ if column.dtype == bool else str)
