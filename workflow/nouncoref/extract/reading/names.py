"""Each name as one unit with a kind, also a dictionary's headword and a company that is named after its founder."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import dropwhile

from nouncoref.corpus.entity_types import entity_type
from nouncoref.dutch import fact_words as words
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.name_parts import NATIONALS
from nouncoref.dutch.names import (
    ARTICLES,
    COUNTRY_OF,
    INHABITANT,
    INSTITUTIONS,
    NOBLE_TITLES,
    PARTICLES,
    SCHOOLS,
    SUFFIXES,
    TITLES,
    usual_order,
)
from nouncoref.dutch.role_words import names_a_role
from nouncoref.dutch.roles import PORTFOLIOS, is_role
from nouncoref.extract.reading.units import Unit, merged, text_of

_KINDS = {"person": "PERSON", "location": "PLACE", "organisation": "ORG"}
_PREFIX = re.compile("^(?:'s-|[a-z]'?)")
_SPACED_HYPHEN = re.compile(r"(?<=\w)- (?=[A-Z])")  # where a line ended
_SHORTEST_TITLE = 9  # letters
_LONGEST_HEADWORD = 14  # units


def with_names(units: list[Unit], starts_paragraph: bool, name_at: Mapping[int, int] | None = None) -> list[Unit]:
    """`name_at` gives each token of a name that name's first token. Without it, names are runs of capitals."""
    name_at = _capitals(units) if name_at is None else name_at
    headword = _headword_end(units) if starts_paragraph else 0
    units = merged(
        units,
        [(0, headword, "PERSON")] * bool(headword) + _founded_apart(list(_names(units, headword, name_at)), units),
    )
    if units[-1].is_name and units[-1].text.count(".") == 1 and units[-1].text[-2:-1].isupper():
        units[-1].text = units[-1].text.removesuffix(".")  # the sentence's full stop, taken for an initial's
    if headword:
        units[0].text = units[0].lemma = _without_titles(usual_order(units[0].text))
    for n, unit in enumerate(units):
        if unit.is_name:
            unit.text = unit.lemma = _SPACED_HYPHEN.sub("-", unit.text)
        if unit.is_name and unit.text.endswith("s") and any(u.word in words.POSSESSED for u in units[n + 1 : n + 2]):
            unit.text = unit.lemma = unit.text[:-1].removesuffix("'")
            unit.pos, unit.dep = "DET", "nmod:poss"
        elif unit.text in COUNTRY_OF and not unit.kind:
            unit.lemma, unit.kind, unit.pos = COUNTRY_OF[unit.text], "COUNTRY", "ADJ"
        elif unit.kind in ("NAME", "PLACE", "ORG") and n and units[n - 1].word in TITLES:
            unit.kind = "PERSON"
    return units


def _without_titles(name: str) -> str:
    """Mr. Anna de Wit"""
    return " ".join(dropwhile(lambda word: word.endswith(".") and word[:-1].lower() in TITLES, name.split())) or name


def _capitals(units: list[Unit]) -> dict[int, int]:
    return {unit.tokens.start: 0 for unit in units if _is_capital(unit) and unit.pos == "PROPN"}


def _type(unit: Unit) -> str:
    return _KINDS.get(entity_type(unit.tag), "")


def _is_capital(unit: Unit) -> bool:
    """Also eBay, d'Arc and 's-Hertogenbosch."""
    return not unit.kind and _PREFIX.sub("", unit.text)[:1].isupper()


def _names(units: list[Unit], start: int, name_at: Mapping[int, int]) -> Iterator[tuple[int, int, str]]:
    """The spans of `find_names`, less dates and shorthand, and with the nouns that make them schools or nobles."""
    found = [_name_of(units, n, name_at) for n in range(len(units))] + [None] * 4
    while start < len(units):
        unit = units[start]
        opens = found[start] == unit.tokens.start or found[start] is not None and _is_capital(unit)
        if not opens and not _opens_institution(units, start, found):
            start += 1
            continue
        end = start + 1
        while further := _continued(units, start, end, found):
            end = further
        parts = units[start:end]
        types = Counter(filter(None, map(_type, parts)))
        if any(unit.word.endswith(SCHOOLS) for unit in parts):
            yield start, end, "SCHOOL"
        elif any(map(_is_capital, parts)) and not (len(parts) == 1 and parts[0].text in COUNTRY_OF):
            yield start, end, types.most_common(1)[0][0] if types else "NAME"
        start = end


def _name_of(units: list[Unit], n: int, name_at: Mapping[int, int]) -> int | None:
    """The first token of the name that the unit is part of."""
    unit = units[n]
    verb = unit.shorthand or unit.pos == "VERB" and unit.word in words.VERB_FORMS
    if verb or unit.kind or unit.word in words.NEVER_NAMES or unit.text[0].isdigit():
        return None
    before_name = any(map(_is_capital, units[n + 1 : n + 2]))
    described = n and (units[n - 1].word in words.INDEFINITES or units[n - 1].pos in ("DET", "ADJ") and before_name)
    aged = n and units[n - 1].kind == "AGE" and units[n - 1].pos == "ADJ"  # de 29-jarige Eritreeër
    inhabitant = INHABITANT.fullmatch(unit.text.rpartition("-")[2])
    national = (inhabitant or unit.word in NATIONALS or unit.tag == "B-NORP") and not first_name_gender(unit.text)
    if described and inhabitant or aged and national and unit.pos != "ADJ":
        unit.pos = "NOUN"
        return None
    if unit.text in COUNTRY_OF and not any(_type(other) == "ORG" for other in units[n : n + 2]):  # het Zeeuwse Goes
        return None
    if not n and _is_unlisted_title(units, name_at):
        unit.pos, unit.tag = "NOUN", "O"
        return None
    after_shorthand = n and units[n - 1].shorthand and _is_capital(unit)  # the parser may start a sentence here
    return name_at.get(unit.tokens.start, unit.tokens.start if after_shorthand else None)


def _is_unlisted_title(units: list[Unit], name_at: Mapping[int, int]) -> bool:
    """Choreograaf Dwight Esajas: a long noun for a doer, before a whole name."""
    word, named = units[0].word, [unit.tokens.start in name_at for unit in units[1:3]]
    doer = len(word) >= _SHORTEST_TITLE and names_a_role(word, bare=True) and not first_name_gender(word)
    return doer and named == [True, True] and _is_capital(units[1])


def _opens_institution(units: list[Unit], n: int, found: list[int | None]) -> bool:
    """de universiteit van Leiden, de Leidse universiteit"""
    unit, following = units[n], units[n + 1 : n + 3]
    if unit.kind or not following:
        return False
    if unit.word in words.BEFORE_A_TOWN:
        return found[n + 1] is not None
    if unit.word.endswith(INSTITUTIONS) and following[0].word == words.OF:
        return found[n + 2] is not None and _type(following[1]) == "PLACE"
    return _is_capital(unit) and following[0].word.endswith(SCHOOLS) and unit.pos not in ("DET", "ADP", "PRON")


def _continued(units: list[Unit], start: int, end: int, found: list[int | None]) -> int:
    """The name's new end if it goes on after `end`, and otherwise 0."""
    if end == len(units):
        return 0
    last, new = units[end - 1], units[end]
    if found[end] is not None and (found[end] == found[end - 1] or found[end - 1] is None):
        return end + 1
    if new.word in SUFFIXES and not new.kind:
        return end + 1
    if last.text.isupper() and new.text.isupper() and new.pos == "PROPN" and not new.kind:  # ELS KOK, read as Els kok
        return end + 1
    if last.word.endswith(INSTITUTIONS):
        return end + 2 if new.word == words.OF and found[end + 1] is not None else 0
    if new.word.endswith(SCHOOLS) and not new.kind:
        return end + 1
    if last.text.endswith("-") and new.text.isalpha():  # a scanner's broken word
        return end + 1
    bracketed = new.text == "(" and text_of(units[end + 2 : end + 3]) == ")"
    first = end + (3 if bracketed else new.word in NOBLE_TITLES)
    after = next((n for n in range(first, min(first + 4, len(units))) if units[n].text not in PARTICLES), end)
    types = {_type(unit) for unit in units[start:end]}
    person = found[after] is not None and ("PERSON" in types or types == {""} and _type(units[after]) == "PERSON")
    first_names = end == start + 1 or all(first_name_gender(unit.text) for unit in units[start:end])
    first_names &= found[end] == found[end + 1] and not _is_portfolio(units, start)  # the parser may end a name there
    person |= found[after] is not None and new.tag.startswith("I-") and bool(first_name_gender(new.text))
    employer = _type(units[after]) == "ORG" or units[after - 1].text in ARTICLES and _type(units[after]) != "PERSON"
    employer |= units[after].text.isupper() and not last.text.isupper()  # Els Kok van het COA
    goes_on = not employer if after > end else first_names or last.text.endswith(".")
    return after + 1 if person and goes_on else 0


def _is_portfolio(units: list[Unit], n: int) -> bool:
    """Or an employer: minister van Financiën Jan Smit, trainer van Heracles Jan Smit."""
    after_role = n > 1 and units[n - 1].word == words.OF and is_role(units[n - 2].word)
    return after_role or units[n].word in PORTFOLIOS


def _founded_apart(spans: list[tuple[int, int, str]], units: list[Unit]) -> list[tuple[int, int, str]]:
    """In 1891 richtte Gerard Philips Philips op: if the verb has no other object, it is the long name's last word."""
    if not spans or not any(unit.lemma in words.FOUNDING for unit in units):
        return spans
    start, end, kind = spans[-1]
    before_verb = any(unit.word in words.AFTER_THE_FOUNDED for unit in units[end : end + 1])
    long = sum(map(_is_capital, units[start:end])) > 2 and _is_capital(units[end - 2]) and kind in ("PERSON", "NAME")
    others = sum(not first or units[first - 1].pos != "ADP" for first, _, _ in spans[:-1])
    others += sum(unit.word in words.SUBJECT_PRONOUNS or unit.pos == "NOUN" for unit in units[:start])
    before = units[start - 1]
    if (
        before_verb
        and long
        and (others == 1 if before.word in (words.WITH, words.AND) else not others and before.pos != "ADP")
    ):
        return [*spans[:-1], (start, end - 1, kind), (end - 1, end, "ORG")]
    return spans


def _headword_end(units: list[Unit]) -> int:
    """The end of a dictionary's WIT, Anna de or WIT (Anna de) at the start of an entry, or 0."""

    def end_of_words(start: int) -> int:
        inside = (
            _is_capital(unit) or unit.word in PARTICLES or unit.word in TITLES or unit.word == words.OR
            for unit in units[start:_LONGEST_HEADWORD]
        )
        return start + next((n for n, fits in enumerate(inside) if not fits), 0)

    middle = end_of_words(0)
    end = end_of_words(middle + 1)
    if not middle or end <= middle + 1 or units[middle].text + units[end].text not in ("()", ",,", ",("):
        return 0
    given, bracket = units[middle + 1 : end], units[middle].text == "("
    if len(given) == 1 and _type(given[0]) == "PLACE" and text_of(units[end + bracket : end + bracket + 1]) != ",":
        return 0  # ASML (Veldhoven)
    spelled_out = "".join(unit.text[0] for unit in given if _is_capital(unit))[:2] == units[0].text[:2]
    if units[0].text.isupper() and len(units[0].text) > 2 and not spelled_out or given[-1].text in PARTICLES:
        return end + bracket
    occupation = units[end + 1 : end + 2]
    if (
        not bracket
        and units[end].text == ","
        and occupation
        and occupation[0].pos == "NOUN"
        and _type(given[0]) == "PERSON"
    ):
        return end
    return 0
