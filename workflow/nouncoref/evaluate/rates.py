"""Features that are learned from the labels: how often pairs with some key corefer."""

import numpy as np

RATE_LIMITS = (0, 0.02, 0.1, 0.3)


def binned_rates(key: np.ndarray, label: np.ndarray, document: np.ndarray, train: np.ndarray) -> np.ndarray:
    """Per pair, the rate among the training pairs of other documents that have its key.

    0: the key is 0, which means none. 1: no such pairs. 2: they never corefer. 3 to 6: up to each limit, and above.
    """
    _, own = np.unique(key.astype(np.int64) * (int(document.max()) + 1) + document, return_inverse=True)

    def elsewhere(weights: np.ndarray) -> np.ndarray:
        return np.bincount(key, weights)[key] - np.bincount(own, weights)[own]

    seen, positive = elsewhere(train), elsewhere(train & (label == 1))
    rate = np.searchsorted(RATE_LIMITS, positive / np.maximum(seen, 1))
    return np.select([key == 0, seen == 0], [0, 1], 2 + rate)
