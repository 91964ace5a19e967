"""Between chances and log-odds. SciPy has these too, but importing them would slow the start of `resolve`."""

import numpy as np
from numpy.typing import ArrayLike


def expit(log_odds: ArrayLike) -> np.ndarray:
    return np.exp(-np.logaddexp(0, np.negative(log_odds)))


def logit(chance: np.ndarray) -> np.ndarray:
    return np.log(chance / (1 - chance))
