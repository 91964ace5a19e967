"""The features that Hoste (2008) lists beyond the thesis's. Each describes antecedents `i` and anaphors `j`.

A value's code depends on the mentions alone, so that columns of different pairs of one corpus can be stacked.
"""

import numpy as np
from scipy.sparse import csr_array

from nouncoref.dutch.determiners import EITHER_GENDER
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.features import feature
from nouncoref.pairs.wide_mentions import WideMentions

_NP_DISTANCES = (2, 3, 4, 5, 6, 8, 11, 16, 24, 40, 80)


@feature("position", 3)
def dist_np(m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """0 to 11: the distance in mentions, in bins that widen."""
    return np.digitize(j - i, _NP_DISTANCES)


@feature("context_words", 2)
def left_wd2(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """A word, or NA outside the sentence: the second token before the anaphor."""
    return m.left_word2[j]


@feature("context_words", 3)
def right_wd1(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """A word or NA: the token after the anaphor."""
    return m.right_word[j]


@feature("context_words", 4)
def right_wd2(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """A word or NA: the second token after the anaphor."""
    return m.right_word2[j]


@feature("context_tags", 2)
def left_pos2(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """A UD tag or NA: of the second token before the anaphor."""
    return m.left_tag2[j]


@feature("context_tags", 3)
def right_pos1(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """A UD tag or NA: of the token after the anaphor."""
    return m.right_tag[j]


@feature("context_tags", 4)
def right_pos2(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """A UD tag or NA: of the second token after the anaphor."""
    return m.right_tag2[j]


@feature("form", 1)
def i_type(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """pronoun, name, common: her i-pron and i-proper."""
    return m.np_type[i]


@feature("form", 2)
def j_type(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """pronoun, name, common: her j-pron and j-proper."""
    return m.np_type[j]


@feature("form", 3)
def ij_type(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """pronoun, name, common, no: the type that both have; her ij-pron and ij-proper."""
    return m.np_type[j].where(same(m.np_type, i, j), "no")


@feature("form", 4)
def i_pronoun(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """A name from `dutch.pronouns`, or NA: the antecedent's family of pronouns."""
    return m.family[i]


@feature("form", 5)
def j_pronoun(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """The same of the anaphor."""
    return m.family[j]


@feature("agreement", 1)
def number_match(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """yes, no, NA: her num_agree, with pronouns."""
    return _match(m.referent_number, i, j)


@feature("agreement", 3)
def gender_match(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """yes, no, NA: the same natural gender."""
    return _match(m.natural_gender, i, j)


@feature("agreement", 4)
def person_match(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """yes, no, NA: the same grammatical person."""
    return _match(m.person, i, j)


@feature("function", 1)
def i_function(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """subject, object, predicate, NA: her i-SBJ, i-OBJ and i-PREDC."""
    return m.function[i]


@feature("function", 2)
def j_function(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """subject, object, predicate, NA: the same of the anaphor."""
    return m.function[j]


@feature("string_match", 1)
def comp_match(m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: the same words, case ignored."""
    return same(m.text, i, j)


@feature("string_match", 3)
def alias(m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: different strings, of which one's name is a part or the initials of the other's."""
    names = m.names.labels()
    numbers = {name: number for number, name in enumerate(names)}
    initials = ["".join(word[0] for word in name.split()) if " " in name else "" for name in names]
    short = np.array([numbers.get(letters, -1) if letters else -1 for letters in initials], int)[m.names.codes]
    size = np.array([len(set(name.split())) for name in names], int)[m.names.codes]
    part = shared_words(m.names, i, j) >= np.maximum(np.minimum(size[i], size[j]), 1)
    return (part | (short[i] == m.names.codes[j]) | (short[j] == m.names.codes[i])) & ~comp_match(m, i, j)


@feature("semantic_class", 2)
def i_gender(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """male, female, neuter, NA: the antecedent's natural gender."""
    return m.natural_gender[i]


@feature("semantic_class", 3)
def j_gender(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """male, female, neuter, NA: the anaphor's."""
    return m.natural_gender[j]


@feature("semantic_class", 4)
def i_class(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """person, organisation, location, time, NA: the antecedent's semantic class."""
    return m.semantic_class[i]


@feature("semantic_class", 5)
def j_class(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """person, organisation, location, time, NA: the anaphor's."""
    return m.semantic_class[j]


@feature("dependency")
def i_label(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """nsubj, obj, nmod, ...: the dependency label of the antecedent's head."""
    return m.label[i]


@feature("dependency")
def j_label(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """nsubj, obj, nmod, ...: that of the anaphor's."""
    return m.label[j]


@feature("dependency")
def label_match(m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: the same dependency label."""
    return same(m.label, i, j)


@feature("dependency")
def i_clause(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """main, subordinate: the antecedent's clause."""
    return m.clause[i]


@feature("dependency")
def j_clause(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """main, subordinate: the anaphor's."""
    return m.clause[j]


@feature("dependency")
def root_overlap(m: WideMentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: a content word of each has the same lemma."""
    return shared_words(m.roots, i, j) > 0


@feature("dependency_path")
def i_path(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """Such as make/nsubj/director/nmod, or NA for a root: from the governing verb down to the antecedent."""
    return m.path[i]


@feature("dependency_path")
def j_path(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Coded:
    """The same path down to the anaphor."""
    return m.path[j]


def same(column: Coded, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return column.codes[i] == column.codes[j]


def clash(column: Coded, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Both values are known, and they differ. Either gender clashes with none."""
    known = ~column.is_in("NA", EITHER_GENDER)
    return known[i] & known[j] & ~same(column, i, j)


def shared_words(column: Coded, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """How many distinct words two values of a column of phrases have in common."""
    phrases = [sorted(set(label.split())) for label in column.labels()]
    words = Coded.of(word for phrase in phrases for word in phrase).codes
    starts = np.cumsum([0, *map(len, phrases)])
    table = csr_array((np.ones(len(words), np.int16), words, starts), (len(phrases), words.max(initial=0) + 1))
    return np.diff(table[column.codes[i]].multiply(table[column.codes[j]]).indptr)


def _match(column: Coded, i: np.ndarray, j: np.ndarray) -> Coded:
    agree = same(column, i, j) & ~column.is_in("NA")[j]
    return Coded(np.where(agree, 1, np.where(clash(column, i, j), 0, 2)), ("no", "yes", "NA").__getitem__)
