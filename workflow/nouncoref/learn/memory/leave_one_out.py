"""TiMBL's `-t leave_one_out`: each row is classified from all the others, with weights and metrics made without it."""

from collections.abc import Iterator

import numpy as np

from nouncoref.learn.memory.classification import Classification
from nouncoref.learn.memory.learner import MemoryLearner


def leave_one_out(learner: MemoryLearner, x: np.ndarray, y: np.ndarray) -> Iterator[Classification]:
    """A result per row. Equal rows of one class share theirs; each other row costs a fit."""
    results: dict[tuple[bytes, int], Classification] = {}
    for row in range(len(x)):
        key = (x[row].tobytes(), int(y[row]))
        if key not in results:
            others = _others(y, row)
            results[key] = learner.fit(x[others], y[others]).classify(x[row : row + 1])
        yield results[key]


def _others(y: np.ndarray, row: int) -> np.ndarray:
    """Ties go to the class that appears first, so the next of a class takes the place of its first row."""
    rows, of_class = np.arange(len(y)), np.flatnonzero(y == y[row])
    if of_class[0] != row or len(of_class) == 1:
        return np.delete(rows, row)
    rows[row] = of_class[1]
    return np.delete(rows, of_class[1])
