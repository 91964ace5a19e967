"""The base of the learners that scikit-learn provides: each value of a feature becomes an indicator."""

from abc import ABC, abstractmethod
from typing import Self

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.preprocessing import OneHotEncoder

_BATCH = 20_000  # rows that are encoded at a time


class IndicatorLearner(ABC):
    """For two classes. A value that training did not hold sets no indicator."""

    def fit(self, x: np.ndarray, y: np.ndarray) -> Self:
        self._encoder = OneHotEncoder(handle_unknown="ignore")
        self._fit(self._encoder.fit_transform(x), y)
        return self

    def predict(self, x: np.ndarray) -> np.ndarray:
        return (self.scores(x) > 0).astype(np.int8)

    def scores(self, x: np.ndarray) -> np.ndarray:
        """Above 0 for class 1."""
        batches = (self._encoder.transform(x[start : start + _BATCH]) for start in range(0, len(x), _BATCH))
        return np.concatenate([np.empty(0), *map(self._margins, batches)])

    @abstractmethod
    def _fit(self, indicators: csr_matrix, y: np.ndarray) -> None: ...

    @abstractmethod
    def _margins(self, indicators: csr_matrix) -> np.ndarray: ...
