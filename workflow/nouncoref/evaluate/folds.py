"""Dividing pairs over folds."""

import numpy as np


def assign_units(sizes: np.ndarray, count: int) -> np.ndarray:
    """A fold per document or group: the largest first, each into the fold that is smallest so far."""
    fold = np.zeros(len(sizes), np.int32)
    totals = np.zeros(count, np.int64)
    for unit in np.argsort(-sizes, kind="stable"):
        fold[unit] = totals.argmin()
        totals[fold[unit]] += sizes[unit] + 1
    return fold


def assign_folds(split: str, document: np.ndarray, group: np.ndarray, count: int, seed: int) -> np.ndarray:
    """A fold per pair. `document` is per pair and `group` per document."""
    if split == "document":
        return assign_units(np.bincount(document, minlength=len(group)), count)[document]
    if split == "group":
        return assign_units(np.bincount(group[document], minlength=group.max() + 1), count)[group[document]]
    contiguous = (np.arange(len(document)) * count // len(document)).astype(np.int32)
    return contiguous if split == "contiguous" else np.random.default_rng(seed).permutation(contiguous)
