"""The instance sets of the engine's benchmarks, from a corpus's work folder such as results/open/work/openboek."""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.pairs.feature_groups import group_columns

DEFAULT_FOLDER = Path("results/open/work/openboek")
_NOT_IN_WIDE = ("wordnet", "dependency", "dependency_path")  # leaves 38 features


class Fold(NamedTuple):
    x: np.ndarray
    y: np.ndarray
    queries: np.ndarray


class InstanceSet(NamedTuple):
    x: np.ndarray
    pairs: Pairs

    def fold(self, document: int | None = None) -> Fold:
        """Hold out this document or, by default, the one of median size."""
        sizes = np.bincount(self.pairs.document)
        test = self.pairs.document == (np.argsort(sizes)[len(sizes) // 2] if document is None else document)
        return Fold(self.x[~test], self.pairs.label[~test], self.x[test])


def load(folder: Path, name: str) -> InstanceSet:
    """`baseline`, `clusters` (of size 10) or `wide`: pairs of all mention types, with context words."""
    pairs, *files = {
        "baseline": ["pairs.npz", "baseline.npz"],
        "clusters": ["pairs.npz", "baseline.npz", "instances/clusters-size10-match1-seed1.npz"],
        "wide": ["wide/pairs.npz", "wide/features.npz"],
    }[name]
    for file in (pairs, *files):
        if not (folder / file).is_file():
            sys.exit(f"Error: {folder / file} is missing; docs/performance.md says how to make it.")
    columns = Columns.load(*(folder / file for file in files))
    x = columns.x
    if name == "wide":
        groups = group_columns(columns.names)
        x = x[:, [column for group in groups if group not in _NOT_IN_WIDE for column in groups[group]]]
    return InstanceSet(np.ascontiguousarray(x), Pairs.load(folder / pairs))


def sample(rows: int, size: int) -> np.ndarray:
    """Seeded row numbers, in order."""
    return np.sort(np.random.default_rng(0).permutation(rows)[:size])
