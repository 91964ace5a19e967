"""What a memory-based learner says of its queries."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Classification:
    predictions: np.ndarray
    distributions: np.ndarray  # queries by classes: the votes that decided, not scaled
    distances: np.ndarray  # to the nearest training row
    tied: np.ndarray  # the first vote had no sole leader

    @property
    def scores(self) -> np.ndarray:
        """Class 1's share of the votes."""
        return self.distributions[:, 1:2].sum(axis=1) / self.distributions.sum(axis=1)
