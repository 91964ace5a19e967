"""Comparisons that several of the ranker's features make."""

from collections.abc import Callable
from functools import wraps

import numpy as np

from nouncoref.pairs.coded import Coded
from nouncoref.pairs.hoste import clash, same
from nouncoref.resolve.systems.ranker.cues import Cues

Comparison = Callable[[Cues, np.ndarray, np.ndarray], np.ndarray]


def remembered(compare: Comparison) -> Comparison:
    """For a column that several features ask for: it is made once for the same `i` and `j`."""

    @wraps(compare)
    def once(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
        last_i, last_j, column = m.latest.get(compare.__name__, (None, None, None))
        if last_i is not i or last_j is not j:
            *_, column = m.latest[compare.__name__] = i, j, compare(m, i, j)
        return column

    return once


def agreement(column: Coded, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """1 if the same, -1 if different, 0 if either is unknown."""
    return (same(column, i, j) & ~column.is_in("NA")[j]).astype(np.int8) - clash(column, i, j)


def is_like(m: Cues, i: np.ndarray, other: np.ndarray) -> np.ndarray:
    """2 for the other mention itself, 1 for one with its head, 0 otherwise, and -1 if there is no other."""
    return np.where(other < 0, -1, same(m.keys["head"], i, other).astype(int) + (i == other))
