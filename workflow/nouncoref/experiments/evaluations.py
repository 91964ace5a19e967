"""Training and testing, with every result kept on disk, so that a killed job resumes and searches share their work."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.experiments.learners import LEARNERS
from nouncoref.files import atomic

_FORMAT = 1
_version = cache(version)


@dataclass(frozen=True)
class Evaluations:
    """A file's name is a digest of the learner's code, library and arguments, and of the very arrays that it got."""

    folder: Path
    code: Mapping[str, str]  # per learner: a digest of its modules
    seed: int

    def predict(
        self, learner: str, parameters: Mapping[str, Any], x: np.ndarray, y: np.ndarray, queries: np.ndarray
    ) -> np.ndarray:
        """A class per query. Training rows of one class, or none at all, leave nothing to learn."""
        if not len(queries) or y.all() or not y.any():
            return np.full(len(queries), y.any(), np.int8)
        kind = LEARNERS[learner]
        arguments = kind.constructor_arguments(parameters, self.seed)
        about = (_FORMAT, self.code[learner], kind.class_name, _version(kind.library), _version("numpy"), arguments)
        path = self.folder / learner / f"{_digest(about, x, y, queries)}.npy"
        with suppress(FileNotFoundError, ValueError, EOFError):  # a damaged file is made again
            return np.unpackbits(np.load(path), count=len(queries)).astype(np.int8)
        predicted = kind.new(arguments).fit(x, y).predict(queries).astype(np.int8)
        with atomic(path) as scratch:
            np.save(scratch, np.packbits(predicted))
        return predicted


def _digest(about: object, *arrays: np.ndarray) -> str:
    digest = hashlib.sha256(repr((about, [(array.shape, array.dtype.str) for array in arrays])).encode())
    for array in arrays:
        digest.update(np.ascontiguousarray(array.T).data)  # feature columns are stored one after another
    return digest.hexdigest()[:32]
