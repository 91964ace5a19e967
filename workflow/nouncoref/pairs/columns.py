"""Running features over pairs."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np

from nouncoref.evaluate.instances import Columns
from nouncoref.pairs.coded import Coded, as_coded

Feature = Callable[[Any, np.ndarray, np.ndarray], Coded | np.ndarray]


def feature_columns(
    features: Sequence[Feature], source: Any, i: np.ndarray, j: np.ndarray, learned: Collection[Feature] = ()
) -> Columns:
    """`source` is what the features take as their first argument."""
    x = np.empty((len(i), len(features)), np.int32)
    for number, feature in enumerate(features):
        x[:, number] = as_coded(feature(source, i, j)).codes
    return Columns([f.__name__ for f in features], x, np.array([f in learned for f in features], bool))
