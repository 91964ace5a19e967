"""The weighted noun-by-context matrix and its file."""

import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from nouncoref.errors import InputError

FORMAT_VERSION = 1


@dataclass(frozen=True)
class NounMatrix:
    nouns: list[str]  # cluster keys, most frequent first
    frequencies: np.ndarray  # occurrences of each noun in the background
    contexts: list[str]  # relation:word
    rows: csr_array  # one row of unit length per noun

    def save(self, path: Path) -> None:
        """Write an .npz file; equal matrices give equal bytes."""
        with path.open("wb") as file:
            np.savez(
                file,
                version=FORMAT_VERSION,
                nouns=_pack(self.nouns),
                frequencies=np.asarray(self.frequencies, np.int64),
                contexts=_pack(self.contexts),
                data=self.rows.data,
                indices=self.rows.indices,
                indptr=self.rows.indptr,
            )

    @classmethod
    def load(cls, path: Path) -> "NounMatrix":
        try:
            with path.open("rb") as file, np.load(file) as saved:
                if saved["version"] != FORMAT_VERSION:
                    raise InputError(f"this release cannot read version {saved['version']} of the matrix format", path)
                nouns, contexts = _unpack(saved["nouns"]), _unpack(saved["contexts"])
                rows = csr_array((saved["data"], saved["indices"], saved["indptr"]), shape=(len(nouns), len(contexts)))
                return cls(nouns, saved["frequencies"], contexts, rows)
        except OSError as error:
            raise InputError(error.strerror or str(error), path) from error
        except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise InputError("this is not a noun matrix, or it is damaged", path) from error


def _pack(words: list[str]) -> np.ndarray:
    """UTF-8 lines, since a NumPy string array pads every word to the longest."""
    return np.frombuffer("".join(word + "\n" for word in words).encode(), np.uint8)


def _unpack(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")[:-1]
