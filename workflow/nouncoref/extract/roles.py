"""Offices and occupations: from a title before a name, an apposition or a predicate."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from nouncoref.dutch import fact_words as words
from nouncoref.dutch import role_words as roles
from nouncoref.dutch.compounds import known_head
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.names import ARTICLES, INHABITANT, PARTICLES
from nouncoref.dutch.roles import PORTFOLIOS, is_role
from nouncoref.extract.reading.assertion import is_asserted
from nouncoref.extract.reading.clauses import Clause
from nouncoref.extract.reading.mending import Reading
from nouncoref.extract.reading.subjects import ELIDED, subject_of
from nouncoref.extract.reading.units import Unit, text_of

ROLE = "role"


class Role(NamedTuple):
    noun: Unit
    holder: Unit
    text: str  # oud-minister van Financiën


def find_roles(reading: Reading) -> Iterator[Role]:
    units = [unit for unit in reading.units if unit.tokens]
    for n, noun in enumerate(units):
        if noun.kind or not _is_role_noun(units, n):
            continue
        before = _attributes(units, n)
        if roles.NOT_YET.intersection([*(unit.word for unit in before), *noun.word.split("-")]):
            continue
        end = _complement_end(units, n + 1)
        titled = _titled(units, n, end)
        holder = titled or _described(noun, reading)
        if not (holder and _may_hold(holder, noun, reading) and is_asserted(titled or noun, noun, reading)):
            continue
        start = n + 1
        if titled and end == start:  # trainer Jan Smit van Vitesse
            start = units.index(titled) + 1
            end = _complement_end(units, start) if text_of(units[start : start + 1]) == words.OF else start
        qualifiers = [unit.word for unit in before if unit.word in roles.QUALIFIERS]
        yield Role(noun, holder, " ".join([*qualifiers, _spelling(noun), text_of(units[start:end])]).strip())


def _is_role_noun(units: list[Unit], n: int) -> bool:
    noun = units[n]
    if noun.pos in ("VERB", "AUX", "ADP", "ADV", "DET", "PRON") and not (is_role(noun.word) and noun.text.istitle()):
        return False
    if (
        noun.plural
        and noun.word not in roles.ROLES
        or INHABITANT.fullmatch(noun.text)
        and (n or not is_role(noun.word))
    ):
        return False
    start = n - len(_attributes(units, n))
    bare = noun.pos == "NOUN" and not (start and units[start - 1].pos == "DET")
    return roles.names_a_role(noun.word, bare)


def _attributes(units: list[Unit], n: int) -> list[Unit]:
    def qualifies(unit: Unit) -> bool:
        return unit.pos == "ADJ" or unit.word in roles.QUALIFIERS or unit.word in roles.NOT_YET

    return list(takewhile(qualifies, reversed(units[:n])))[::-1]


def _spelling(noun: Unit) -> str:
    """Without the capital of a sentence's start. Vitesse-trainer keeps its own."""
    first, hyphen, _ = noun.text.partition("-")
    common = not hyphen or first.lower() in roles.QUALIFIERS or first.lower() in roles.ROLES
    return noun.text[0].lower() + noun.text[1:] if common and not noun.text[:2].isupper() else noun.text


def _complement_end(units: list[Unit], start: int) -> int:
    """After `van Vitesse`, `bij de NS`, `van voetbalclub Ajax` or `van Justitie en Veiligheid`, if that follows."""
    if start >= len(units) or units[start].word not in roles.EMPLOYED_AT:
        return start
    end = start + 1
    while end < len(units) and (units[end].pos in ("DET", "ADJ") and not units[end].is_name):
        end += 1
    if end == len(units):
        return start
    if not units[end].is_name:
        if units[end].pos != "NOUN":
            return start
        named = end + 1 < len(units) and units[end + 1].is_name and not _is_personal(units[end + 1])
        if not named and (units[start].word != words.OF or units[start + 1].word in words.POSSESSIVES):
            return start
        end += named
    for further in range(end + 2, min(end + 8, len(units)), 2):
        if units[further - 1].text not in (",", words.AND) or units[further].word.split()[-1] not in PORTFOLIOS:
            break
        end = further
    return end + 1


def _titled(units: list[Unit], n: int, end: int) -> Unit | None:
    """The name in `trainer van Vitesse Edward Sturing` and in `schrijver en dichter Jan Smit`."""
    if end + 1 < len(units) and units[end].word == words.AND and not (n and units[n - 1].pos == "DET"):
        second = next((t for t in range(end + 1, len(units)) if units[t].word not in roles.QUALIFIERS), end)
        if not units[second].kind and is_role(units[second].word) and not _follows_a_name(units, n):
            return _titled(units, second, _complement_end(units, second + 1))
    if end == len(units) or not units[end].is_name or end > n + 1 and not _is_personal(units[end]):
        return None
    if (
        units[end].pos == "DET"
        or end == n + 1
        and units[n].word in roles.WITH_A_SUBJECT
        and not _is_personal(units[end])
    ):
        return None
    return units[end]


def _follows_a_name(units: list[Unit], n: int) -> bool:
    """Then it is that name's: Jan is bakker en wethouder Smit koopt er."""
    return any(unit.pos == "AUX" or unit.word == words.AS for unit in units[max(n - 2, 0) : n])


def _described(noun: Unit, reading: Reading) -> Unit | None:
    """Whom a predicate or an apposition is said of."""
    clause = reading.clause_of[noun]
    if noun.first < 0 or _no_longer(clause.units):
        return None
    opener = reading.phrase_start(noun)
    if noun.preposition == roles.TO:
        return _appointed(noun, reading)
    if noun.preposition == words.AS:
        compares = reading.units[opener.at + 1].pos == "DET"  # als een dominee
        poses = clause.verb and clause.verb.lemma in roles.POSING and any(u.word == words.SELF for u in clause.units)
        if compares or poses or any(unit.word in roles.PRETENDING for unit in clause.units):
            return None
    elif any(unit.word in roles.QUOTING for unit in clause.words[:1]):
        return None
    return _person_before(noun, clause) or subject_of(noun, reading)


def _person_before(noun: Unit, clause: Clause) -> Unit | None:
    """Zoon van Jan Smit, bakker."""
    if clause.verb or noun.preposition or not clause.previous or clause.units[0].text != ",":
        return None
    name = clause.previous.units[-1]
    return name if name.is_name and _is_personal(name) else None


def _appointed(noun: Unit, reading: Reading) -> Unit | None:
    """Zij werd tot rector benoemd; de raad benoemde haar tot rector."""
    clause = reading.clause_of[noun]
    if not clause.verb or clause.verb.lemma not in roles.APPOINTING:
        return None
    objects = [unit for unit in clause.phrases if unit.dep == "obj" and unit.at < noun.at]
    passive = not clause.finite or any(verb.lemma in words.COPULAS for verb in clause.verbs)
    return subject_of(clause.verb, reading) if passive else next(iter(objects), None)


def _no_longer(units: list[Unit]) -> bool:
    found = {unit.word for unit in units}
    return roles.ANY_MORE in found and roles.NOT in found


def _is_personal(name: Unit) -> bool:
    first = name.text.split()[0]
    return name.kind == "PERSON" or bool(first_name_gender(first)) or name.kind == "NAME" and first.lower() in PARTICLES


def _may_hold(holder: Unit, noun: Unit, reading: Reading) -> bool:
    """A company can be a fabrikant, and the parser takes many a surname for a place."""
    if not holder.is_name:
        return not holder.kind and (holder is not ELIDED or is_role(noun.word))
    if holder.at and reading.units[holder.at - 1].word in ARTICLES and " " not in holder.text:  # de Baskische
        return False
    if known_head(noun.word, roles.ALSO_OF_COMPANIES) or not is_role(noun.word):
        first = holder.text.split()[0]
        return bool(first_name_gender(first)) or holder.kind == "PERSON" and " " in holder.text
    return _is_personal(holder) or holder.kind == "NAME" or holder.at == noun.at + 1
