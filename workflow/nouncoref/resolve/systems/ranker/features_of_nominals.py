"""The ranker's features for names and common nouns: what their wording shares with the antecedent's."""

import numpy as np

from nouncoref.learn.boosting import Runs
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.features import feature
from nouncoref.pairs.hoste import alias, same, shared_words
from nouncoref.resolve.systems.ranker.comparing import agreement, remembered
from nouncoref.resolve.systems.ranker.cues import Cues

_FAR = 9999


@feature("ranker_nominals")
def same_bare(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _match(m, "bare", i, j)


@feature("ranker_nominals")
def same_ending(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _match(m, "ending", i, j)


@feature("ranker_nominals")
def same_beginning(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _match(m, "beginning", i, j)


@feature("ranker_nominals")
def same_first_name(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _match(m, "first_name", i, j)


@feature("ranker_nominals")
def same_last_name(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _match(m, "last_name", i, j)


@feature("ranker_nominals")
def same_first_word(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _match(m, "first_word", i, j)


@feature("ranker_nominals", column="same_cluster")
def other_head_in_cluster(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return (m.cluster[i] == m.cluster[j]) & (m.cluster[j] >= 0) & ~_match(m, "head", i, j)


@feature("ranker_nominals", column="alias")
def is_alias(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return alias(m.mentions, i, j)


@feature("ranker_nominals")
@remembered
def shared_roots(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return shared_words(m.roots, i, j)


@feature("ranker_nominals")
def new_roots(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _sizes(m.roots)[j] - shared_roots(m, i, j)


@feature("ranker_nominals")
def dropped_roots(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _sizes(m.roots)[i] - shared_roots(m, i, j)


@feature("ranker_nominals")
def new_names(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _sizes(m.names)[j] - _shared_names(m, i, j)


@feature("ranker_nominals")
def dropped_names(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _sizes(m.names)[i] - _shared_names(m, i, j)


@feature("ranker_nominals")
def same_owner(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Missing unless both start with a possessive."""
    owned = (m.owner[i] >= 0) & (m.owner[j] >= 0)
    return np.where(owned, same(m.keys["head"], m.owner[i], m.owner[j]), np.nan)


@feature("ranker_nominals")
def grammatical_gender(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return agreement(m.gender, i, j)


@feature("ranker_nominals")
def nth_head(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth(_match(m, "head", i, j))


@feature("ranker_nominals")
def nth_human(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth((i != j) & m.semantic_class.is_in("person")[i])


@feature("ranker_nominals")
def nearest_head(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _nearest(m, "head", i, j)


@feature("ranker_nominals")
def nearest_text(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return _nearest(m, "text", i, j)


def _match(m: Cues, key: str, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return same(m.keys[key], i, j) & ~m.keys[key].is_in("")[j] & (i != j)


def _nearest(m: Cues, key: str, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """In sentences: the anaphor's nearest candidate that matches."""
    return Runs(j).least(np.where(_match(m, key, i, j), m.sentence[j] - m.sentence[i], _FAR))


@remembered
def _shared_names(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return shared_words(m.names, i, j)


def _sizes(phrases: Coded) -> np.ndarray:
    """Per mention: its distinct words."""
    return np.array([len(set(phrase.split())) for phrase in phrases.labels()], int)[phrases.codes]
