"""The bisection tree, which serves every number of clusters, and its file."""

import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nouncoref.errors import InputError

FORMAT_VERSION = 1
UNCLUSTERED = -1  # the label of an empty row


@dataclass(frozen=True)
class Tree:
    rows: int  # of the matrix, empty ones included
    order: np.ndarray  # the other rows, arranged so that every cluster is a run
    cuts: np.ndarray  # the places in `order` where runs are parted, best split first

    def labels(self, k: int) -> np.ndarray:
        """Each row's cluster after k - 1 bisections, or after all of them if there are fewer."""
        labels = np.full(self.rows, UNCLUSTERED)
        labels[self.order] = np.searchsorted(np.sort(self.cuts[: k - 1]), np.arange(len(self.order)), side="right")
        return labels

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, version=FORMAT_VERSION, rows=self.rows, order=self.order, cuts=self.cuts)

    @classmethod
    def load(cls, path: Path) -> "Tree":
        try:
            with path.open("rb") as file, np.load(file) as saved:
                if saved["version"] != FORMAT_VERSION:
                    raise InputError(f"this release cannot read version {saved['version']} of the tree format", path)
                return cls(int(saved["rows"]), saved["order"], saved["cuts"])
        except OSError as error:
            raise InputError(error.strerror or str(error), path) from error
        except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise InputError("this is not a bisection tree, or it is damaged", path) from error
