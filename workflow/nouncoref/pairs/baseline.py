"""The thesis's twelve baseline features. Each describes antecedents `i` and anaphors `j` in one column."""

import numpy as np

from nouncoref.dutch.determiners import EITHER_GENDER  # noqa: F401  (programs import it from here)
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.features import Feature, feature
from nouncoref.pairs.mentions import Mentions


@feature("position", 1)
def dist_sent(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """0, 1, 2, ...: the distance in sentences."""
    return m.sentence[j] - m.sentence[i]


@feature("position", 2)
def dist_lt_three(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: fewer than three sentences apart."""
    return dist_sent(m, i, j) < 3


@feature("baseline")
def num_agree(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: both singular or both plural."""
    return _agree(m.number, i, j)


@feature("agreement", 2)
def gen_agree(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: they have a grammatical gender in common. In UD a comma separates those that a noun can have."""
    genders = [set(label.split(",")) - {"NA"} for label in m.gender.labels()]
    shared = np.array([bool(a & b) for a in genders for b in genders], bool)
    return shared[m.gender.codes[i] * len(genders) + m.gender.codes[j]]


@feature("semantic_class", 1)
def same_ne(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: both are named as a person, both as an organisation or both as a location."""
    return _agree(m.entity_type, i, j)


@feature("function", 3)
def both_subj_obj(m: Mentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """subject, object, indirect_object, no: the relation that both have."""
    return m.relation[j].where(_agree(m.relation, i, j), "no")


@feature("string_match", 2)
def str_match(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: the tokens of one occur in a row in the other, case ignored."""
    texts = m.text.labels()
    codes = {text: code for code, text in enumerate(texts)}
    lengths = sorted({text.count(" ") + 1 for text in texts})
    matches: set[int] = set()
    for whole, text in enumerate(texts):
        words = text.split(" ")
        parts = (" ".join(words[n : n + length]) for length in lengths for n in range(len(words) - length + 1))
        for part in filter(codes.__contains__, parts):
            matches.update((whole * len(texts) + codes[part], codes[part] * len(texts) + whole))
    return np.isin(m.text.codes[i].astype(np.int64) * len(texts) + m.text.codes[j], list(matches))


@feature("context_words", 1)
def left_wd1(m: Mentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """A word, or NA at the start of a sentence: the token before the anaphor."""
    return m.left_word[j]


@feature("context_tags", 1)
def left_pos1(m: Mentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """A UD tag, or NA at the start of a sentence: that token's part of speech."""
    return m.left_tag[j]


@feature("form", 6)
def j_def(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: the anaphor has a definite article."""
    return m.determiner.is_in("definite")[j]


@feature("form", 7)
def j_dem(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: the anaphor has a demonstrative."""
    return m.determiner.is_in("demonstrative")[j]


@feature("function", 4)
def appos(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: the anaphor is an apposition to the antecedent."""
    return m.apposition_to[j] == m.head[i]


def _agree(column: Coded, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return (column.codes[i] == column.codes[j]) & ~column.is_in("NA")[j]


BASELINE: tuple[Feature, ...] = (
    dist_sent,
    dist_lt_three,
    num_agree,
    gen_agree,
    same_ne,
    both_subj_obj,
    str_match,
    left_wd1,
    left_pos1,
    j_def,
    j_dem,
    appos,
)
