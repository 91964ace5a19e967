"""The ranker's features on people's names and genders, and on what a sentence states."""

import numpy as np

from nouncoref.learn.boosting import Runs
from nouncoref.pairs.features import feature
from nouncoref.pairs.hoste import clash
from nouncoref.resolve.systems.ranker.comparing import remembered
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.features_of_meaning import between_kind, fits, one_noun

_FAR = 999


@feature("ranker")
def gender_fit(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """From -1 for a man and a woman to 1 for two men or two women."""
    return m.people.gender[i] * m.people.gender[j]


@feature("ranker")
@remembered
def syntax_kind(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """1 for a subject and its predicate, 2 for arguments of one verb, 3 for a phrase and its owner."""
    near = np.flatnonzero(m.sentence[i] == m.sentence[j])
    found = np.zeros(len(i), int)
    found[near] = [m.stated.get(pair, 0) for pair in zip(i[near].tolist(), j[near].tolist(), strict=True)]
    return found


@feature("ranker_nominals")
def same_person(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """1 if both stand for one full name, -1 for two, and 0 unless both name a person."""
    name = m.keys["person"]
    named = ~name.is_in("")
    return np.where(name.codes[i] == name.codes[j], 1, -1) * (named[i] & named[j])


@feature("ranker_nominals")
def other_role(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Two unrelated nouns for people without a name, of which the second does not fit just anyone."""
    role = m.meanings.kind.is_in("person") & m.meanings.name.is_in("") & m.np_type.is_in("common")
    anew = role & ~m.own["of_anyone"] & ~m.own["says_what"]
    return role[i] & anew[j] & (one_noun(m, i, j) <= 0) & (between_kind(m, i, j) == 0)


@feature("ranker_nominals")
def describes_kind(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """If a definite noun follows a name of its own kind, that kind's number from 1."""
    description = m.determiner.is_in("definite", "demonstrative") & m.meanings.name.is_in("")
    return (description[j] & ~m.meanings.name.is_in("")[i] & fits(m, i, j)) * (m.meanings.kind.codes[j] + 1)


@feature("ranker")
def nth_person(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth(_fitting_person(m, i, j))


@feature("ranker")
def nth_named_person(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth(_fitting_person(m, i, j) & ~m.keys["person"].is_in("")[i])


@feature("ranker")
def nearest_person(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """In sentences."""
    return Runs(j).least(np.where(_fitting_person(m, i, j), m.sentence[j] - m.sentence[i], _FAR))


@remembered
def _fitting_person(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """A third person of the anaphor's gender and number, whom the syntax does not rule out."""
    person = (m.meanings.kind.is_in("person") | ~m.keys["person"].is_in("")) & m.person.is_in("3")
    agrees = (gender_fit(m, i, j) > -0.3) & ~clash(m.referent_number, i, j)
    return (i != j) & person[i] & agrees & (syntax_kind(m, i, j) < 2)
