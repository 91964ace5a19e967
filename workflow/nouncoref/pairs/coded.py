"""Columns of words held as integers, so that a feature never makes a call per pair."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Coded:
    codes: np.ndarray
    label: Callable[[int], str]  # a code's word

    @classmethod
    def of(cls, words: Iterable[str]) -> "Coded":
        numbers: dict[str, int] = {}
        codes = np.array([numbers.setdefault(word, len(numbers)) for word in words], np.int32)
        return cls(codes, list(numbers).__getitem__)

    def __getitem__(self, index: np.ndarray) -> "Coded":
        return Coded(self.codes[index], self.label)

    def labels(self) -> list[str]:
        """The word of every code up to the largest."""
        return [self.label(code) for code in range(int(self.codes.max(initial=-1)) + 1)]

    def words(self) -> np.ndarray:
        return np.array(self.labels(), object)[self.codes]

    def is_in(self, *words: str) -> np.ndarray:
        return np.array([label in words for label in self.labels()], bool)[self.codes]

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
