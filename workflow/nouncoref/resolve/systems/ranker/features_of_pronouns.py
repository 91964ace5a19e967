"""The ranker's features for pronouns. `nth_` counts such candidates from the nearest, which is 1."""

import numpy as np

from nouncoref.learn.boosting import Runs
from nouncoref.pairs.features import feature
from nouncoref.pairs.hoste import clash, same
from nouncoref.resolve.systems.ranker.comparing import agreement, is_like, remembered
from nouncoref.resolve.systems.ranker.cues import Cues

_FAR = 999


@feature("ranker_pronouns")
def person(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return agreement(m.person, i, j)


@feature("ranker_pronouns")
@remembered
def agrees(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    clashes = clash(m.referent_number, i, j) | clash(m.natural_gender, i, j)
    return (i != j) & ~clashes & same(m.person, i, j) & (m.own["maleness"][i] * m.own["maleness"][j] > -0.15)


@feature("ranker_pronouns")
def nth_agreeing(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth(agrees(m, i, j) & _level(m, i, j))


@feature("ranker_pronouns", column="nth_human")
def nth_agreeing_human(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth(agrees(m, i, j) & _level(m, i, j) & _human(m)[i])


@feature("ranker_pronouns")
def nth_subject(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth(agrees(m, i, j) & _level(m, i, j) & m.function.is_in("subject")[i])


@feature("ranker_pronouns")
def nth_kin(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth(_kin(m, i, j))


@feature("ranker_pronouns")
def nth_talker(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth((i != j) & m.person.is_in("1", "2")[i] & _level(m, i, j))


@feature("ranker_pronouns")
def nth_speaker(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth((i != j) & m.dialogue.speaks[i])


@feature("ranker_pronouns")
def same_speaker(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Missing unless both are quoted from known speakers."""
    speaker = m.dialogue.speaker[m.dialogue.turn]
    told = m.dialogue.quoted & (speaker >= 0)
    return np.where(told[i] & told[j], same(m.keys["head"], speaker[i], speaker[j]), np.nan)


@feature("ranker_pronouns")
def speaks_next(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    d = m.dialogue
    return is_like(m, i, np.where(d.quoted[j], d.speaker[d.turn[j] + 1], -1))


@feature("ranker_pronouns")
def has_speaker(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return m.dialogue.speaker[m.dialogue.turn[j]] >= 0


@feature("ranker_pronouns")
def turn_gap(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return m.dialogue.gap[m.dialogue.turn[j]]


@feature("ranker_pronouns")
def after_tag(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return m.dialogue.after_tag[m.dialogue.turn[j]]


@feature("ranker_pronouns")
def nearest_kin(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).least(np.where(_kin(m, i, j), m.sentence[j] - m.sentence[i], _FAR))


@feature("ranker_pronouns")
def nearest_human(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).least(np.where(agrees(m, i, j) & _human(m)[i], m.rank[j] - m.rank[i], _FAR))


def _level(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Both are quoted, or neither is."""
    return m.dialogue.quoted[i] == m.dialogue.quoted[j]


@remembered
def _kin(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Pronouns of one family."""
    return (i != j) & same(m.keys["head"], i, j) & _level(m, i, j)


def _human(m: Cues) -> np.ndarray:
    return m.semantic_class.is_in("person") | (m.own["pronoun_share"] > 0.25)
