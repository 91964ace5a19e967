"""Hoste's filters: rules that label some pairs, so that the classifier sees only the others."""

from collections.abc import Iterable

import numpy as np

from nouncoref.pairs.baseline import dist_sent
from nouncoref.pairs.hoste import clash, comp_match, same
from nouncoref.pairs.wide_mentions import WideMentions

UNDECIDED = -1


def fdef(m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Negative: the anaphor is a common noun with an indefinite determiner, or a single bare noun."""
    bare = m.determiner.is_in("NA") & (m.head == m.start)
    return (m.np_type.is_in("common") & (m.determiner.is_in("indefinite") | bare))[j]


def fhead(m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Negative: more than three sentences apart, with different heads."""
    return (dist_sent(m, i, j) > 3) & ~same(m.key, i, j)


def fagree(m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Negative: a pronoun whose number or natural gender is known to differ from the antecedent's."""
    sexed = m.natural_gender.is_in("male", "female")  # a neuter pronoun may follow a neuter noun for a girl
    disagree = clash(m.referent_number, i, j) | (clash(m.natural_gender, i, j) & sexed[j])
    return m.np_type.is_in("pronoun")[j] & disagree


def f3s(m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Negative: a pronoun more than three sentences after the antecedent."""
    return m.np_type.is_in("pronoun")[j] & (dist_sent(m, i, j) > 3)


NEGATIVE = {rule.__name__: rule for rule in (fdef, fhead, fagree, f3s)}
# The slides name two combinations without defining them; these are ours.
COMBINATIONS = {"combi1": (*NEGATIVE,), "combi2": (*NEGATIVE, "fmatch")}
FILTERS = (*NEGATIVE, "fmatch", *COMBINATIONS)


def rule_labels(filters: Iterable[str], m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Per pair 0, 1 or UNDECIDED. fmatch labels complete matches positive; a negative filter overrules it."""
    names = {part for name in filters for part in COMBINATIONS.get(name, [name])}
    labels = np.full(len(i), UNDECIDED, np.int8)
    if "fmatch" in names:
        labels[comp_match(m, i, j)] = 1
    for name in names - {"fmatch"}:
        labels[NEGATIVE[name](m, i, j)] = 0
    return labels
