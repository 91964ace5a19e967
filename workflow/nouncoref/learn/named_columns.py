"""Boosted trees get their columns by name, in the order in which they learned them."""

import re

import numpy as np

from nouncoref.learn.boosting import Features, Trees, as_matrix


def columns_of(trees: Trees) -> list[str]:
    found = re.search("^feature_names=(.*)", getattr(trees, "text", ""), re.MULTILINE)
    return found[1].split() if found else []


def scores_by_name(trees: Trees, features: Features) -> np.ndarray:
    return trees.scores(as_matrix({name: features[name] for name in columns_of(trees) or features}))
