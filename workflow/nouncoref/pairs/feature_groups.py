"""Hoste's feature set: the twelve groups of the table among which her searches select."""

from collections.abc import Collection, Sequence

import numpy as np

from nouncoref.evaluate.instances import Columns
from nouncoref.pairs import baseline, hoste, meaning  # noqa: F401  (they fill the table)
from nouncoref.pairs.coded import Coded, as_coded
from nouncoref.pairs.columns import feature_columns
from nouncoref.pairs.features import Feature, in_groups
from nouncoref.pairs.nouns import Nouns

_NAMES = (
    *("position", "context_words", "context_tags", "form", "agreement", "function", "string_match", "semantic_class"),
    *("wordnet", "clusters", "dependency", "dependency_path"),
)
GROUPS: dict[str, tuple[Feature, ...]] = {name: tuple(in_groups(name).values()) for name in _NAMES}
# The features with hundreds or thousands of values.
WORD_VALUED = frozenset([*in_groups("context_words", "dependency_path"), "cluster_i", "cluster_j"])


def wide_features(nouns: Nouns, without: Collection[str] = ()) -> list[Feature]:
    """All groups but `without`, and but those whose resource `nouns` lacks."""
    lacking = {"wordnet": nouns.wordnet is None, "clusters": nouns.clusters is None}
    return list(in_groups(*(name for name in _NAMES if name not in without and not lacking.get(name))).values())


def wide_column(feature: Feature, nouns: Nouns, i: np.ndarray, j: np.ndarray) -> Coded:
    """One feature with the words of its codes, which are the same whichever pairs are asked for."""
    return as_coded(feature(nouns, i, j))


def wide_columns(nouns: Nouns, i: np.ndarray, j: np.ndarray, without: Collection[str] = ()) -> Columns:
    """The mentions of `nouns` are WideMentions."""
    return feature_columns(wide_features(nouns, without), nouns, i, j, order="F")


def group_columns(names: Sequence[str]) -> dict[str, list[int]]:
    """The column numbers of each group that has features among `names`."""
    found = {group: [names.index(name) for name in in_groups(group) if name in names] for group in _NAMES}
    return {group: columns for group, columns in found.items() if columns}
