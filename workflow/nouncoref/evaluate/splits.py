"""What is learned from and what is tested: folds of one corpus, or one corpus after others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

T = TypeVar("T")


class Fold(NamedTuple):
    """Per document: whether it is learned from, and whether it is tested."""

    train: np.ndarray
    test: np.ndarray

    def training(self, documents: Sequence[T]) -> list[T]:
        return [documents[n] for n in np.flatnonzero(self.train).tolist()]

    def tested(self, documents: Sequence[T]) -> list[T]:
        return [documents[n] for n in np.flatnonzero(self.test).tolist()]


@dataclass(frozen=True)
class Split:
    name: str
    folds: list[Fold]
    of_pairs: bool = False  # it divides pairs, as the thesis may have, so a document lies on both sides

    @classmethod
    def of(cls, kind: str, sizes: Sequence[int], groups: Sequence, count: int, seed: int = 0) -> "Split":
        """`count` folds of one of the KINDS. Each document has a size, such as its number of pairs, and a group."""
        numbers: dict[object, int] = {}
        numbered = np.array([numbers.setdefault(group, len(numbers)) for group in groups], int)
        fold = KINDS[kind].divide(np.asarray(sizes), numbered, count, seed)
        return cls.numbered(kind, fold, count, KINDS[kind].unit == "pairs")

    @classmethod
    def numbered(cls, name: str, fold: np.ndarray, count: int, of_pairs: bool = False) -> "Split":
        """Each of the first `count` folds is tested in turn, after learning from all the others."""
        return cls(name, [Fold(fold != number, fold == number) for number in range(count)], of_pairs)

    @classmethod
    def setting_aside(
        cls, aside: np.ndarray, kind: str, sizes: Sequence[int], groups: Sequence, count: int, seed: int = 0
    ) -> "Split":
        """As `of`, but the first fold tests exactly the documents that `aside` marks."""
        rest, fold = np.flatnonzero(~aside).tolist(), np.zeros(len(aside), np.int32)
        others = cls.of(kind, [sizes[n] for n in rest], [groups[n] for n in rest], count - 1, seed)
        fold[rest] = 1 + others.numbers(np.arange(len(rest)))
        return cls.numbered(kind, fold, count)

    @classmethod
    def transfer(cls, training_documents: int, test_documents: int) -> "Split":
        """One fold, over the documents of the training corpora followed by those of the test corpus."""
        test = np.arange(training_documents + test_documents) >= training_documents
        return cls("transfer", [Fold(~test, test)])

    def over(self, document: np.ndarray) -> list[Fold]:
        """The folds of the pairs or mentions that lie in these documents."""
        return self.folds if self.of_pairs else [Fold(fold.train[document], fold.test[document]) for fold in self.folds]

    def numbers(self, document: np.ndarray) -> np.ndarray:
        """Per pair or mention: the fold that tests it, or -1."""
        tested = np.array([fold.test for fold in self.over(document)])
        return np.where(tested.any(axis=0), tested.argmax(axis=0), -1).astype(np.int32)

    def only(self, numbers: Sequence[int]) -> "Split":
        """Those of these folds that test anything."""
        return Split(self.name, [self.folds[n] for n in numbers if self.folds[n].test.any()], self.of_pairs)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, name=self.name, folds=self.folds, of_pairs=self.of_pairs)

    @classmethod
    def load(cls, path: Path) -> "Split":
        with np.load(path) as file:
            return cls(str(file["name"]), [Fold(*fold) for fold in file["folds"]], bool(file["of_pairs"]))


# From each document's size and group number, the number of folds and a seed, to each document's fold.
Divide = Callable[[np.ndarray, np.ndarray, int, int], np.ndarray]


class Kind(NamedTuple):
    divide: Divide
    description: str  # for the table of methods
    unit: str  # what stays whole: documents, groups or pairs; with pairs, `divide` gives each pair its fold
    seeded: bool = True  # if not, another seed leaves its folds, and all that follows from them, as they are


KINDS: dict[str, Kind] = {}  # the choices of the setting `folds.split`


def split_kind(description: str, unit: str = "documents", seeded: bool = True) -> Callable[[Divide], Divide]:
    """Offer a function `by_<name>` as the split `<name>`."""

    def register(divide: Divide) -> Divide:
        KINDS[divide.__name__.removeprefix("by_")] = Kind(divide, description, unit, seeded)
        return divide

    return register


@split_kind("each document in one fold", seeded=False)
def by_document(sizes: np.ndarray, groups: np.ndarray, count: int, seed: int) -> np.ndarray:
    return assign_units(sizes, count)


@split_kind("each author or topic in one fold", "groups", seeded=False)
def by_group(sizes: np.ndarray, groups: np.ndarray, count: int, seed: int) -> np.ndarray:
    return assign_units(np.bincount(groups, sizes).astype(np.int64), count)[groups]


@split_kind("equal runs of consecutive pairs", "pairs", seeded=False)
def contiguous(sizes: np.ndarray, groups: np.ndarray, count: int, seed: int) -> np.ndarray:
    return np.arange(sizes.sum()) * count // sizes.sum()


@split_kind("pairs dealt out at random", "pairs")
def shuffled(sizes: np.ndarray, groups: np.ndarray, count: int, seed: int) -> np.ndarray:
    return np.random.default_rng(seed).permutation(contiguous(sizes, groups, count, seed))


def assign_units(sizes: np.ndarray, count: int) -> np.ndarray:
    """A fold per document or group: the largest first, each into the fold that is smallest so far."""
    fold = np.zeros(len(sizes), np.int32)
    totals = np.zeros(count, np.int64)
    for unit in np.argsort(-sizes, kind="stable"):
        fold[unit] = totals.argmin()
        totals[fold[unit]] += sizes[unit] + 1
    return fold


def draw_units(units: int, count: int, seed: int) -> np.ndarray:
    """A random fold per document or group, with equally many in each."""
    fold = np.zeros(units, np.int32)
    for number, members in enumerate(np.array_split(np.random.default_rng(seed).permutation(units), count)):
        fold[members] = number
    return fold


def split_pairs(kind: str, document: np.ndarray, group: np.ndarray, count: int, seed: int) -> Split:
    """Folds with about equally many pairs. `document` is per pair and `group` per document."""
    return Split.of(kind, np.bincount(document, minlength=len(group)).tolist(), group.tolist(), count, seed)


def assign_folds(split: str, document: np.ndarray, group: np.ndarray, count: int, seed: int) -> np.ndarray:
    """A fold per pair."""
    return split_pairs(split, document, group, count, seed).numbers(document)
