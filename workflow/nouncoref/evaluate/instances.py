"""Instance sets as integer arrays, and their files."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np


@dataclass(frozen=True)
class Columns:
    names: list[str]
    x: np.ndarray  # pairs by features
    learned: np.ndarray  # per feature: whether it holds a key that each fold replaces by a rate

    def __add__(self, other: "Columns") -> "Columns":
        return Columns(self.names + other.names, np.hstack([self.x, other.x]), np.append(self.learned, other.learned))

    def save(self, path: Path) -> None:
        small = self.x.astype(np.min_scalar_type(self.x.max(initial=0)))
        np.savez(path, names=np.array(self.names, str), x=small, learned=self.learned)

    @classmethod
    def load(cls, *paths: Path) -> "Columns":
        """The columns of these files, side by side."""
        files = [dict(np.load(path)) for path in paths]
        parts = [cls(file["names"].tolist(), file["x"].astype(np.int32), file["learned"]) for file in files]
        return sum(parts[1:], parts[0])


@dataclass(frozen=True)
class Pairs:
    i: np.ndarray  # the antecedent's row among the mentions
    j: np.ndarray  # the anaphor's
    document: np.ndarray
    label: np.ndarray

    def __len__(self) -> int:
        return len(self.label)

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "Pairs":
        return cls(**np.load(path))
