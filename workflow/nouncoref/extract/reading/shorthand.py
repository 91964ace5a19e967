"""What writers abbreviate or leave out, and the verbs that the tagger misses."""

import re

from nouncoref.dutch import fact_words as words
from nouncoref.dutch.dates import date_in
from nouncoref.dutch.numerals import NUMERALS
from nouncoref.dutch.roles import is_role
from nouncoref.extract.reading.units import Unit

# Over a letter per unit: a Place (or any name), a Date, a dash, a comma, or another word.
_EVENT = r"[Pw,]*D[P,]*?"
_LIFE = re.compile(rf"(?P<born>{_EVENT}|[P,]+(?=-))-?(?P<died>{_EVENT})[P,]*|(?P<only>P[Pw,]*D|D[P,]*)-?")
_LIFETIMES = range(15, 120)  # a shorter period after a name is more often a term of office


def mend_words(units: list[Unit]) -> None:
    """Before names are joined: the lemma and class of the verbs of facts and of their abbreviations, and ages."""
    for n, unit in enumerate(units):
        before = units[n - 1].text if n else ""
        following = units[n + 1] if n + 1 < len(units) else Unit("", "", "", range(0))
        child = unit.word in words.NOUN_FORMS and following.text == words.OF and before.endswith(".")  # Zn. van
        if unit.kind or (n and unit.text[0].isupper() and before not in "(,;:" and not child):
            continue
        if unit.word in words.VERB_FORMS:
            unit.lemma, finite = words.VERB_FORMS[unit.word]
            if finite is None and n and units[n - 1].pos == "PROPN" and not any(other.finite for other in units):
                finite = True  # Jan en Els wonen in Ede
            unit.pos, unit.finite, unit.tag = "VERB", unit.finite if finite is None else finite, "O"
            unit.shorthand = not unit.finite and (following.text == ":" or before == "(")
        elif unit.word in words.SHORTHAND and _is_shorthand(unit, before, following):
            unit.lemma, unit.pos, unit.tag = words.SHORTHAND[unit.word], "VERB", "O"
            unit.finite, unit.shorthand = False, True
        elif unit.text in words.PREPOSITIONS:
            unit.pos = "ADP"
        elif unit.word in words.THERE and unit.pos != "ADJ":
            unit.pos, unit.tag = "ADV", "O"
        elif unit.word in words.FINITE_AUXILIARIES:
            unit.lemma, unit.pos, unit.finite = words.FINITE_AUXILIARIES[unit.word], "AUX", True
        elif unit.word in words.NEVER_NAMES or (unit.word in words.NOUN_FORMS and following.word == words.OF):
            unit.word = unit.lemma = words.NOUN_FORMS.get(unit.word, unit.word)
            unit.pos, unit.tag = "NOUN", "O"
        elif unit.pos == "ADJ" and before == words.AS and is_role(unit.word) and following.pos not in ("NOUN", "ADJ"):
            unit.pos = "NOUN"  # als verpleegkundige
        elif unit.word in NUMERALS and unit.pos != "DET":
            alone = before in words.FINITE_AUXILIARIES and following.word in (".", "", words.AND)
            if following.word in words.YEARS or alone or (before, following.text) in (("(", ")"), (",", ",")):
                unit.text, unit.kind, unit.pos = str(NUMERALS[unit.word]), "AGE", "NUM"


def _is_shorthand(unit: Unit, before: str, following: Unit) -> bool:
    if len(unit.word) > 1:
        return unit.text.endswith(".") or following.text == "."
    opens = following.kind == "DATE" or following.text[:1].isupper()
    return opens and (unit.text in "†✝" or (before in "(,;-–" and unit.text == unit.word))


def with_life_dates(units: list[Unit]) -> list[Unit]:
    """Naam (Plaats, 1854 - Plaats, 1929) with its two verbs put in."""
    implied: dict[Unit, str] = {}
    opened: list[list[Unit]] = [[]]
    for n, unit in enumerate(units):
        if unit.text == "(":
            opened.append([])
        elif unit.text == ")" and len(opened) > 1:
            inside = opened.pop()
            implied |= _life_dates(inside, opened[-1], any(u.finite for u in units[n + 1 : n + 2]))
        else:
            opened[-1].append(unit)
    mended = []
    for unit in units:
        if lemma := implied.get(unit):
            mended.append(Unit("", lemma, "VERB", range(0), shorthand=True, word="*"))
        mended.append(unit)
    return mended


def with_repeated_verbs(units: list[Unit]) -> list[Unit]:
    """Jan werd in Delft geboren en Piet in Leiden [geboren]."""
    verbs = [n for n, unit in enumerate(units) if unit.pos in ("VERB", "AUX")]
    full = [units[n] for n in verbs if units[n].pos == "VERB"]
    for n in range(len(units) - 3, verbs[-1] + 1, -1) if full else ():
        last = next((unit for unit in reversed(units[: n - 1]) if unit.kind), None)
        gap = units[n - 1].word in (words.AND, ",") and units[n].kind == "PERSON" and units[n + 1].pos == "ADP"
        if gap and last and last.kind != "PERSON" and units[n + 1].word != words.OF:
            units = [*units[: n + 1], Unit("", full[-1].lemma, "VERB", range(0), word=full[-1].word), *units[n + 1 :]]
    return units


def _life_dates(inside: list[Unit], before: list[Unit], is_subject: bool) -> dict[Unit, str]:
    """The units that a verb goes before."""
    if not before or not inside or len(inside) > 20:
        return {}
    if marked := [n for n, unit in enumerate(inside) if unit.shorthand]:  # (Gouda, ged. 1750 - begr. Gouda, 1808)
        return {inside[0]: words.BORN} if marked[0] and (inside[0].is_name or inside[0].kind == "DATE") else {}
    if any(unit.text == ":" for unit in inside):  # (Frans: Jean; Gent, 1854)
        inside = inside[max((n + 1 for n, unit in enumerate(inside) if unit.text == ";"), default=len(inside)) :]
    match = _LIFE.fullmatch("".join(map(_letter, inside)))
    if not match or any(unit.pos in ("VERB", "AUX") for unit in inside):
        return {}
    dates = [date for unit in inside if unit.kind == "DATE" and (date := date_in(unit.text))]
    has_place, owner = any(unit.is_name for unit in inside), before[-1]
    person = owner.kind == "PERSON" or (owner is before[0] and owner.kind == "NAME")
    if match["only"]:  # a year alone is as often that of a book
        certain = (dates[0].day and (person or has_place)) or (person and is_subject and " " in owner.text)
        return {inside[0]: words.BORN} if certain else {}
    lifetime = len(dates) < 2 or dates[1].year - dates[0].year in _LIFETIMES
    if (person and lifetime) or all(date.day for date in dates) or (has_place and lifetime and len(dates) == 2):
        return {inside[0]: words.BORN, inside[match.start("died")]: words.DIED}
    return {}


def _letter(unit: Unit) -> str:
    return (
        "P"
        if unit.is_name
        else "D"
        if unit.kind == "DATE"
        else "-"
        if unit.text in "-–—−"
        else ","
        if unit.text in ",?'"
        else "w"
    )
