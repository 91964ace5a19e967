"""What every learner offers."""

from typing import Protocol, Self

import numpy as np


class Learner(Protocol):
    """`x` is rows by features, of non-negative integer codes; a numeric feature holds its value. Classes count from 0.

    Codes may be large and sparse, and a query may hold codes that training did not.
    """

    def fit(self, x: np.ndarray, y: np.ndarray) -> Self: ...

    def predict(self, x: np.ndarray) -> np.ndarray:
        """A class per row."""

    def scores(self, x: np.ndarray) -> np.ndarray:
        """A number per row that grows with the confidence in class 1."""
