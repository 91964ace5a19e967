"""Names, by their capitals. The parser's own entities only help: they lose particles, initials and rare names."""

import re
from collections import Counter
from collections.abc import Iterator

from nouncoref.corpus.entity_types import entity_type
from nouncoref.dutch import fact_words as words
from nouncoref.dutch.names import (
    AFTER_A_TOWN,
    ARTICLES,
    COUNTRY_OF,
    INHABITANT,
    INSTITUTIONS,
    PARTICLES,
    SCHOOLS,
    TITLES,
    WITHIN_INSTITUTIONS,
    WITHIN_NAMES,
    usual_order,
)
from nouncoref.extract.reading.units import Unit, merged, text_of

_KINDS = {"person": "PERSON", "location": "PLACE", "organisation": "ORG"}
_PREFIX = re.compile("^(?:'s-|[a-z]'?)")
_LONGEST_HEADWORD = 14  # units


def with_names(units: list[Unit], starts_paragraph: bool) -> list[Unit]:
    headword = _headword_end(units) if starts_paragraph else 0
    units = merged(units, [(0, headword, "PERSON")] * bool(headword) + list(_names(units, headword)))
    if units[-1].is_name and units[-1].text.count(".") == 1 and units[-1].text[-2:-1].isupper():
        units[-1].text = units[-1].text.removesuffix(".")  # the sentence's full stop, taken for an initial's
    if headword:
        units[0].text = units[0].lemma = usual_order(units[0].text)
    for n, unit in enumerate(units):
        if unit.is_name and unit.text.endswith("s") and any(u.word in words.POSSESSED for u in units[n + 1 : n + 2]):
            unit.text = unit.lemma = unit.text[:-1].removesuffix("'")
            unit.pos, unit.dep = "DET", "nmod:poss"
        elif unit.text in COUNTRY_OF and not unit.kind:
            unit.lemma, unit.kind, unit.pos = COUNTRY_OF[unit.text], "COUNTRY", "ADJ"
        elif unit.kind in ("NAME", "PLACE", "ORG") and n and units[n - 1].word in TITLES:
            unit.kind = "PERSON"
    return units


def _type(unit: Unit) -> str:
    return _KINDS.get(entity_type(unit.tag), "")


def _is_capital(unit: Unit) -> bool:
    """Also eBay, d'Arc and 's-Hertogenbosch."""
    return not unit.kind and _PREFIX.sub("", unit.text)[:1].isupper()


def _starts_name(units: list[Unit], n: int) -> bool:
    unit, following = units[n], units[n + 1] if n + 1 < len(units) else None
    before_capital = bool(following and _is_capital(following))
    if following and not unit.kind and unit.word in ("'s", "'s-", "s-", "'t"):
        return before_capital
    if following and not unit.kind and unit.word.endswith(INSTITUTIONS) and following.word == words.OF:
        return n + 2 < len(units) and _type(units[n + 2]) == "PLACE" or _is_capital(unit)
    if not _is_capital(unit) or unit.pos == "VERB" and unit.tag == "O" or unit.word in words.NEVER_NAMES:
        return False
    before = units[n - 1] if n else None
    surname = before and before.word in PARTICLES and not before_capital
    if unit.shorthand or unit.word in TITLES and not surname:
        return False
    described = before and (before.word in words.INDEFINITES or before.pos in ("DET", "ADJ") and before_capital)
    if described and INHABITANT.fullmatch(unit.text):
        unit.pos = "NOUN"
        return False
    if following and following.word.endswith(SCHOOLS) and (n or unit.pos not in ("DET", "ADP", "PRON")):
        return True
    if unit.text in COUNTRY_OF or unit.tag.endswith(("NORP", "LANGUAGE")) and (unit.pos == "ADJ" or before_capital):
        return following is not None and following.tag.startswith("I-") and _type(following) == "ORG"
    if before and before.text not in ("'", '"', ":", "-", "–"):
        return True
    if unit.word in PARTICLES:
        return before_capital and (bool(_type(unit)) or unit.pos == "PROPN")
    return unit.pos in ("PROPN", "SYM", "X") or bool(_type(unit)) and unit.pos not in ("PRON", "ADP", "DET")


def _names(units: list[Unit], start: int) -> Iterator[tuple[int, int, str]]:
    while start < len(units):
        if not _starts_name(units, start):
            start += 1
            continue
        end = start + 1
        while further := _continued(units, start, end):
            end = further
        parts = units[start:end]
        types = Counter(filter(None, map(_type, parts)))
        if any(unit.word.endswith(SCHOOLS) for unit in parts):
            yield start, end, "SCHOOL"
        else:
            yield start, end, types.most_common(1)[0][0] if types else "NAME"
        start = end


def _continued(units: list[Unit], start: int, end: int) -> int:
    """The name's new end if it goes on after `end`, and otherwise 0."""
    last, n = units[end - 1], end
    institution = any(unit.word.endswith(INSTITUTIONS) for unit in units[start:end])
    links = WITHIN_INSTITUTIONS if institution else WITHIN_NAMES
    if tail := AFTER_A_TOWN.match(text_of(units[end : end + 3])):
        return end + len(tail[0].split())
    if "".join(unit.text for unit in units[n : n + 3 : 2]) in ("()", "''", '""') and _type(last) == "PERSON":
        n += 3  # Johanna (Jo) Smit
    while n < len(units) and (units[n].text in links or units[n].text in ("-", "'") and not units[n - 1].space):
        n += 1
    if n >= len(units):
        return 0
    new = units[n]
    if n == end and not new.kind:
        if new.word.endswith(SCHOOLS) and not institution or last.text.endswith("-") and new.text.isalpha():
            return n + 1
        if new.word in words.SUFFIXES:
            return n + 1
    if not _is_capital(new) or new.shorthand or new.word in words.NEVER_NAMES:
        return 0
    other_word = new.pos in ("PRON", "ADP", "ADV") or new.tag in ("B-NORP", "B-LANGUAGE") and _type(last) == "PERSON"
    if other_word and new.word not in PARTICLES and not institution:
        return 0
    if n == end + 1 and units[end].text in ARTICLES and not new.tag.startswith("I-") and _type(new) != "PERSON":
        return 0 if units[end].text not in PARTICLES or new.pos != "PROPN" or new.tag != "O" else n + 1
    if new.tag.startswith("B-") and _type(new) and _type(last) and not last.text.endswith(("-", ".")):
        if n == end and _type(new) != _type(last) and (_type(new) == "PERSON" or institution):
            return 0  # the founder of Philips Gerard Philips
        if n > end and not institution and _type(last) != "PERSON" and (_type(new) != "PERSON" or n - end == 1):
            return 0  # Brussel van België
        if n > end and _type(new) == "ORG" and end - start > 1 and not institution:
            return 0  # Bill Gates van Microsoft
    return n + 1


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
