"""A network with one hidden layer, in NumPy: it learns a score per row from batches that the caller makes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

# Rows of inputs, and a function from their scores to the gradient of the mean loss.
Batch = tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]


@dataclass(frozen=True)
class Network:
    hidden: np.ndarray  # inputs by units
    bias: np.ndarray
    output: np.ndarray

    @classmethod
    def train(
        cls, width: int, batches: Iterable[Batch], steps: int, seed: int, units: int = 128, dropout: float = 0.3,
        rate: float = 2e-3, decay: float = 0.05,
    ) -> "Network":  # fmt: skip
        """By AdamW, with a learning rate that falls to 0 in `steps` batches. It starts by giving every row 0."""
        random = np.random.default_rng(seed)
        start = random.standard_normal((width, units), np.float32) / np.float32(np.sqrt(width))
        weights = hidden, bias, output = start, np.zeros(units, np.float32), np.zeros(units, np.float32)
        means, squares = ([np.zeros_like(w) for w in weights] for _ in range(2))
        for step, (x, gradient) in enumerate(batches, 1):
            active = np.maximum(x @ hidden + bias, 0)
            active *= (random.random(active.shape, np.float32) > dropout) / np.float32(1 - dropout)
            of_scores = gradient(active @ output).astype(np.float32)
            of_units = np.outer(of_scores, output / (1 - dropout)) * (active > 0)
            slopes = x.T @ of_units, of_units.sum(axis=0), of_scores @ active
            size = rate * (1 - (step - 1) / steps)
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                weight *= 1 - size * decay
                weight -= size * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step) * mean / (np.sqrt(square) + 1e-8)
        return cls(*weights)

    def scores(self, x: np.ndarray) -> np.ndarray:
        return np.maximum(x @ self.hidden + self.bias, 0) @ self.output
