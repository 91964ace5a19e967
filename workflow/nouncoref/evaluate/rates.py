"""Features that are learned from the labels: how often the rows with some key are positive in other documents."""

import numpy as np

RATE_LIMITS = (0, 0.02, 0.1, 0.3)


class Elsewhere:
    """Sums over the rows that have a row's key and lie outside its unit, which is a document or a group.

    A training row so learns no more from its own labels than a tested one can.
    """

    def __init__(self, key: np.ndarray, unit: np.ndarray) -> None:
        keys, self._key = np.unique(key, return_inverse=True)
        self._own = np.unique(unit.astype(np.int64) * len(keys) + self._key, return_inverse=True)[1]

    def sum(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self._key, values)[self._key] - np.bincount(self._own, values)[self._own]


def binned_rates(key: np.ndarray, label: np.ndarray, document: np.ndarray, train: np.ndarray) -> np.ndarray:
    """Per pair, the rate among the training pairs of other documents that have its key.

    0: the key is 0, which means none. 1: no such pairs. 2: they never corefer. 3 to 6: up to each limit, and above.
    """
    elsewhere = Elsewhere(key, document)
    seen, positive = elsewhere.sum(train), elsewhere.sum(train & (label == 1))
    rate = np.searchsorted(RATE_LIMITS, positive / np.maximum(seen, 1))
    return np.select([key == 0, seen == 0], [0, 1], 2 + rate)
