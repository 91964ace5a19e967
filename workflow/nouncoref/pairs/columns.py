"""Running features over pairs."""

from collections.abc import Collection, Sequence
from typing import Any, Literal

import numpy as np

from nouncoref.evaluate.instances import Columns
from nouncoref.pairs.coded import as_coded
from nouncoref.pairs.features import Feature


def feature_columns(
    features: Sequence[Feature],
    source: Any,
    i: np.ndarray,
    j: np.ndarray,
    learned: Collection[Feature] = (),
    order: Literal["C", "F"] = "C",
) -> Columns:
    """`source` is what the features take as their first argument, and `order` NumPy's layout."""
    x = np.empty((len(i), len(features)), np.int32, order)
    for number, feature in enumerate(features):
        x[:, number] = as_coded(feature(source, i, j)).codes
    return Columns([f.__name__ for f in features], x, np.array([f in learned for f in features], bool))
