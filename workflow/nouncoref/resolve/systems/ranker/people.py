"""People's names in their parts, and what shows whether a mention is a man or a woman."""

from collections import defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from nouncoref.dutch.first_names import FEMALE, MALE, first_name_gender
from nouncoref.dutch.genders import GENDERED, noun_gender
from nouncoref.dutch.names import PARTICLES, SUFFIXES, TITLES, folded
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.systems.ranker.sketches import Sketch, by_document
from nouncoref.resolve.systems.ranker.syntax import is_group

_GENDERS = {"male": MALE, "female": FEMALE}
_NO_PART = PARTICLES | TITLES | SUFFIXES
_ALIKE = 0.7  # the share of letters that two spellings have in common


class PersonName(NamedTuple):
    """Folded, without titles and particles. A name of one word is `last`, whichever part it is."""

    given: tuple[str, ...]
    last: str

    @property
    def words(self) -> set[str]:
        return {*self.given, self.last}

    def has_surname_of(self, other: "PersonName") -> bool:
        """Also one half of a double one: Kok-de Wit."""
        return any(_is_surname(part, b) for a, b in ((self, other), (other, self)) for part in a.last.split("-"))

    def has_first_name_of(self, other: "PersonName") -> bool:
        return any(may_be_one_name(a, b) for a in self.given for b in other.given)


@dataclass(frozen=True)
class People:
    """Per mention."""

    name: list[PersonName | None]  # a lone first name or surname stands for the text's one full name that has it
    known_gender: np.ndarray  # MALE or FEMALE by a pronoun, a listed noun or a listed first name; otherwise 0
    gender: np.ndarray  # as `known_gender`, or else a weaker guess from the vector of its first name or noun
    group: np.ndarray  # several, joined by `en`


def find_people(mentions: list[Sketch], lexicon: Lexicon) -> People:
    group = list(map(is_group, mentions))
    names = [None if several else _person_name(x) for x, several in zip(mentions, group, strict=True)]
    known = [0 if several else _known_gender(x, name) for x, name, several in zip(mentions, names, group, strict=True)]
    guessed = _guessed_genders(mentions, names, lexicon)
    for own in by_document(mentions):
        for row, full in _full_names([x.row for x in own], names).items():
            if not known[row] or known[full] in (0, known[row]) or not mentions[row].noun:  # mevrouw Kok, Jan Kok
                names[row], guessed[row] = names[full], guessed[full]
                known[row] = known[full] or known[row]
    known_gender = np.array(known, int)
    return People(names, known_gender, np.where(known_gender, known_gender, guessed), np.array(group, bool))


def _person_name(x: Sketch) -> PersonName | None:
    if not x.name or (x.number == "Plur" and x.determiner != "NA"):
        return None
    words = _telling_words(x.name)
    if not words or (len(words) == 1 and x.determiner != "NA" and not x.noun):  # de Belg
        return None
    opens_with_first_name = x.determiner == "NA" and first_name_gender(words[0]) and (len(words) > 1 or not x.noun)
    return PersonName(words[:-1], words[-1]) if x.kind == "person" or opens_with_first_name else None


@lru_cache(maxsize=100_000)
def _telling_words(name: str) -> tuple[str, ...]:
    """None of `Mama`, or of a name with a number."""
    words = [word.strip("().'\"") for word in folded(name).split()]
    words = [word for word in words if word and word not in _NO_PART and word not in GENDERED]
    return () if any(word[0].isdigit() for word in words) else tuple(words)


def _known_gender(x: Sketch, name: PersonName | None) -> int:
    if x.is_pronoun:
        return _GENDERS.get(x.natural_gender, 0)
    if x.number == "Plur" and not name:
        return 0
    is_surname = name and not name.given and " " in x.name  # De Bruno
    of_name = first_name_gender((*name.given, name.last)[0]) if name and not is_surname else 0
    of_noun = noun_gender(x.noun or x.name) if x.kind == "person" or (x.noun or x.name) in GENDERED else 0
    return of_name or of_noun if name and (name.given or not x.noun) else of_noun  # dokter Simon may be a woman


def _guessed_genders(mentions: list[Sketch], names: list[PersonName | None], lexicon: Lexicon) -> list[float]:
    def guess(x: Sketch, name: PersonName | None) -> float:
        if name and (name.given or not x.noun):
            return lexicon.gender_of(x.name_key.partition("_")[0])
        return lexicon.gender_of(x.noun) if x.kind == "person" and x.noun and x.number != "Plur" else 0

    return list(map(guess, mentions, names))


def _full_names(rows: list[int], names: list[PersonName | None]) -> dict[int, int]:
    """From a mention with a name of one word to one with a longer name, if only one such name has that word."""
    bearers: dict[str, dict[PersonName, int]] = defaultdict(dict)
    for row in rows:
        if (name := names[row]) and name.given:
            for word in (name.given[0], name.last):
                bearers[word].setdefault(name, row)
    found = {}
    for row in rows:
        if (name := names[row]) and not name.given:
            own = bearers.get(name.last) or bearers.get(name.last.removesuffix("s"), {})
            if len(own) == 1:
                (found[row],) = own.values()
    return found


def _is_surname(word: str, name: PersonName) -> bool:
    """Or its genitive."""
    return word.removesuffix("s") in (part.removesuffix("s") for part in (*name.last.split("-"), *name.given))


def may_be_one_name(a: str, b: str) -> bool:
    """A name and its initial, its short form or another spelling: Chris and Christiaan, but not Paul and Paula."""
    short, long = sorted((a, b), key=len)
    gender_a, gender_b = first_name_gender(a), first_name_gender(b)
    if gender_a * gender_b < 0:
        return False
    if long.startswith(short) or (len(short) > 2 and short in long):
        return True
    return not (gender_a and gender_b) and SequenceMatcher(None, a, b).ratio() > _ALIKE
