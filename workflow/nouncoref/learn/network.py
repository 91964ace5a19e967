"""A network with one hidden layer, in NumPy: it learns a score per row from batches that the caller makes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

_UNITS, _DROPOUT, _RATE, _DECAY = 128, 0.3, 2e-3, 0.05
_MIN_STEPS = 60  # a small corpus is gone through more often

# From some examples to their rows of inputs, and a function from those rows' scores to the gradient of the loss.
Batch = Callable[[np.ndarray], tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]]


class Network(NamedTuple):
    hidden: np.ndarray  # inputs by units
    bias: np.ndarray
    output: np.ndarray

    @classmethod
    def train(cls, width: int, examples: np.ndarray, batch: Batch, size: int, epochs: int, seed: int) -> "Network":
        """By AdamW on batches of `size` examples, with a rate that falls to 0. Without examples, every row gets 0."""
        random = np.random.default_rng(seed)
        start = random.standard_normal((width, _UNITS), np.float32) / np.float32(np.sqrt(width))
        weights = hidden, bias, output = start, np.zeros(_UNITS, np.float32), np.zeros(_UNITS, np.float32)
        means, squares = ([np.zeros_like(w) for w in weights] for _ in range(2))
        batches = _batches(examples, size, epochs, random)
        for step, chosen in enumerate(batches, 1):
            x, gradient = batch(chosen)
            active = np.maximum(x @ hidden + bias, 0)
            active *= (random.random(active.shape, np.float32) > _DROPOUT) / np.float32(1 - _DROPOUT)
            of_scores = (gradient(active @ output) / len(chosen)).astype(np.float32)
            of_units = np.outer(of_scores, output / (1 - _DROPOUT)) * (active > 0)
            slopes = x.T @ of_units, of_units.sum(axis=0), of_scores @ active
            rate = _RATE * (1 - (step - 1) / len(batches))
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                weight *= 1 - rate * _DECAY
                weight -= rate * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step) * mean / (np.sqrt(square) + 1e-8)
        return cls(*weights)

    def scores(self, rows: np.ndarray, inputs: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """The inputs are made for a bounded number of rows at a time."""
        parts = np.array_split(rows, len(rows) // 4_000 + 1)
        return np.concatenate([np.maximum(inputs(part) @ self.hidden + self.bias, 0) @ self.output for part in parts])


def _batches(examples: np.ndarray, size: int, epochs: int, random: np.random.Generator) -> Sequence[np.ndarray]:
    if not len(examples):
        return []
    count = max(len(examples) // size, 1)
    orders = (random.permutation(examples) for _ in range(max(epochs, _MIN_STEPS // count)))
    return [chosen for order in orders for chosen in np.array_split(order, count)]
