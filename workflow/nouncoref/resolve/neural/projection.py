"""From an encoder's vectors to shorter ones, in the directions in which the training texts' tokens differ most."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

_DIMENSIONS = 256
_SAMPLE = 40_000  # tokens


class Projection(NamedTuple):
    centre: np.ndarray
    directions: np.ndarray

    @classmethod
    def learn(cls, documents: Sequence[np.ndarray]) -> "Projection":
        """Weak directions are scaled up halfway, and the whole to a variance of 1."""
        step = sum(map(len, documents)) // _SAMPLE + 1
        x = np.concatenate([vectors[::step] for vectors in documents]).astype(np.float32)
        centre, spread = x.mean(axis=0), x.std(axis=0) + 1e-6
        x = (x - centre) / spread
        variance, directions = (part[..., ::-1][..., :_DIMENSIONS] for part in np.linalg.eigh(x.T @ x / len(x)))
        directions = directions / np.maximum(variance, 1e-3) ** 0.25
        return cls(centre, (directions / (x @ directions).std() / spread[:, None]).astype(np.float32))

    def __call__(self, vectors: np.ndarray) -> np.ndarray:
        return (vectors.astype(np.float32) - self.centre) @ self.directions
