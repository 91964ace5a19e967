"""Rebalancing the training pairs. Each function takes rows of `pairs` and gives those that stay."""

import numpy as np

from nouncoref.evaluate.instances import Pairs


def downsampled(pairs: Pairs, rows: np.ndarray, negatives_per_positive: float, seed: int) -> np.ndarray:
    """All positives, and random negatives up to the ratio. A larger ratio keeps the negatives of a smaller one."""
    positive = pairs.label[rows] == 1
    negatives = np.random.default_rng(seed).permutation(rows[~positive])
    return np.union1d(rows[positive], negatives[: round(negatives_per_positive * int(positive.sum()))])


def one_antecedent(pairs: Pairs, rows: np.ndarray) -> np.ndarray:
    """All negatives, and of each anaphor's positives the closest."""
    positive = pairs.label[rows] == 1
    closest_first = rows[positive][np.argsort(-pairs.i[rows[positive]], kind="stable")]
    return np.union1d(rows[~positive], closest_first[np.unique(pairs.j[closest_first], return_index=True)[1]])
