"""The parser's tree with each noun phrase hung from the word that it completes, as in obl:in or nmod:van."""

from dataclasses import dataclass, replace

from nouncoref.dutch import fact_words as words
from nouncoref.dutch.noun_classes import noun_class
from nouncoref.extract.reading.clauses import Clause, find_clauses
from nouncoref.extract.reading.units import Unit


@dataclass
class Reading:
    """One sentence."""

    units: list[Unit]
    clause_of: dict[Unit, Clause]

    def conjuncts(self, unit: Unit) -> list[Unit]:
        joined = (other for other in self.units if other.head is unit and self.is_conjunct(other))
        return [name for other in (unit, *joined) for name in (other, *other.listed)]

    def phrase_start(self, head: Unit) -> Unit:
        return self.units[head.first]

    def before(self, unit: Unit) -> Unit | None:
        """The word before it in its clause."""
        units = self.clause_of[unit].units
        return units[units.index(unit) - 1] if unit in units[1:] else None

    def is_conjunct(self, unit: Unit) -> bool:
        return unit.dep == "conj" and unit.is_name


def mended(units: list[Unit]) -> Reading:
    reading = Reading(units, find_clauses(units))
    clauses = list(dict.fromkeys(reading.clause_of.values()))
    for clause in clauses:
        _join_particle(clause)
        for head in clause.phrases:
            _hang_modifiers(head, clause)
            _hang_phrase(head, clause, reading)
        _hang_age(clause, reading)
    for clause in clauses:
        for name in clause.phrases:
            if name.is_name and not reading.is_conjunct(name):
                _hang_conjuncts(name, reading)
    for clause in clauses:
        _point_back(clause, reading)
        _share_complements(clause, reading)
        _share_owner(clause, reading)
    return reading


def _join_particle(clause: Clause) -> None:
    """richtte ... op is oprichten, and woonde ... bij is no wonen."""
    verb = clause.verb
    if verb and verb.finite and verb.word in words.VERB_FORMS:
        starts = {head.first for head in clause.phrases if not (head.kind == "DATE" and head.dep == "compound:prt")}
        for unit in clause.units:
            if unit.at > verb.at and unit.word in words.SEPARABLE and unit.at not in starts:
                verb.lemma = unit.word + verb.lemma
                return


def _hang_modifiers(head: Unit, clause: Clause) -> None:
    lead = [unit for unit in clause.units if head.first <= unit.at < head.at]
    for unit in lead:
        noun = next((u for u in lead if u.at > unit.at and u.pos == "NOUN"), head)
        if unit.pos == "NOUN":
            if unit.dep.startswith("nsubj"):
                head.dep = unit.dep
            unit.hang(head, "appos")
        elif unit.word in words.POSSESSIVES or unit.is_name and unit.pos == "DET":
            unit.hang(noun, "nmod:poss")
        elif unit.kind == "AGE":
            unit.hang(head, "amod" if unit.pos == "ADJ" else "nummod")
        elif unit.kind == "COUNTRY":
            unit.hang(noun, "amod")


def _hang_phrase(head: Unit, clause: Clause, reading: Reading) -> None:
    before, verb = reading.before(reading.phrase_start(head)), clause.verb
    if verb and before and head.kind == "DATE" and head.preposition == words.OF and noun_class(before.word) == "time":
        head.hang(verb, f"obl:{before.preposition}")  # in de zomer van 1854
    elif head.preposition == words.OF and before and before.first >= 0 and before.pos != "PRON":
        head.hang(before, f"nmod:{words.OF}")
    elif before and head.head is before and before.preposition == words.OF and _after_verb(before, clause):
        head.dep = "nmod"  # geboren als zoon van een bakker in Delft
    elif _is_loose(head, reading):
        head.dep = "dep"
    elif verb := _postponed_verb(clause) or verb or _interrupted_verb(head, clause):
        if head.preposition:
            head.hang(verb, f"obl:{head.preposition}")
        elif head.kind == "DATE":
            head.hang(verb, "obl")
        elif verb.shorthand and head.is_name and verb.lemma != words.MARRY:
            head.hang(verb, f"obl:{words.IN}")
        elif head.dep.startswith("nsubj") and verb in clause.units:
            head.hang(verb, "nsubj")
        elif head.word == words.SELF:
            head.hang(verb, "expl:pv")
        elif head.is_name or head.dep == "obj" or head.word in words.RELATIVES:
            head.hang(verb, "obj" if verb in clause.units and verb.pos == "VERB" else "dep")
    elif head.is_name or head.kind == "DATE":
        head.dep = "dep"


def _after_verb(noun: Unit, clause: Clause) -> bool:
    return noun.pos == "NOUN" and bool(clause.verb and clause.verb.at < noun.at)


def _is_loose(head: Unit, reading: Reading) -> bool:
    """One of two possibilities (in Delft of Leiden), or the end of a period."""
    before, after = reading.units[max(head.first - 2, 0) : head.first], reading.units[head.at + 1 : head.at + 4]
    if (
        len(before) == 2
        and before[0].kind
        and (before[1].word == words.OR or before[1].text in "-–" and before[1].text)
    ):
        return head.kind == "DATE" or head.is_name and before[1].word == words.OR
    return len(after) > 1 and after[0].word == words.OR and any(unit.kind for unit in after[1:]) and bool(head.kind)


def _postponed_verb(clause: Clause) -> Unit | None:
    """The participle of: werd in Hoorn, een stad in Holland, geboren."""
    said = [unit for unit in clause.units if unit.pos == "ADJ" or unit.first >= 0 and not unit.preposition]
    if not clause.finite or clause.verb is not clause.finite or clause.finite.pos != "AUX" or len(said) > 1:
        return None
    later = clause.following
    while later and later.words and (not later.verb or later.words[0].word in words.RELATIVES):
        later = later.following
    resumes = later and later is not clause.following and later.units[0].text == "," and not later.finite
    return later.verb if later and resumes else None


def _interrupted_verb(head: Unit, clause: Clause) -> Unit | None:
    """For a place or date after a comma: geboren in Ulm, Duitsland, op 14 maart 1879."""
    for other in (clause, *clause.earlier()):
        if other is not clause and (verb := other.verb):
            return verb if head.preposition or verb.shorthand or head.kind == "DATE" else None
        if any(unit.pos == "NOUN" for unit in other.units) or other.units[0].text == ";":
            break
    return None


def _hang_age(clause: Clause, reading: Reading) -> None:
    """A bare age (Jan (45); Jan, 45 jaar oud) hangs from the name, and in Jan is 45 jaar from the verb."""
    own = clause.words
    if own and own[0].kind == "AGE" and own[0].pos == "NUM" and len(own) <= 3 and not clause.verb:
        name = clause.previous.units[-1] if clause.previous else clause.host
        person = name and name.is_name and (name.kind == "PERSON" or " " in name.text or len(own) > 1)
        if name and person and all(unit.word in words.AFTER_AN_AGE for unit in own[1:]):
            own[0].hang(name, "amod")
    elif (verb := clause.verb) and verb.lemma in words.COPULAS:
        for n, unit in enumerate(own):
            rest = [u.word for u in own[n + 1 :] if u.pos not in ("PUNCT", "AUX", "VERB")]
            is_age = unit.kind == "AGE" and unit.pos == "NUM" and set(rest[:2]) <= words.AFTER_AN_AGE
            if is_age and not any(head.preposition and head.first <= unit.at < head.at for head in clause.phrases):
                unit.hang(verb, "xcomp")


def _hang_conjuncts(first: Unit, reading: Reading) -> None:
    """A, B en C; and also: zoon van A, bakker, en B."""
    clause = reading.clause_of[first]
    listed: list[Unit] = []
    described = False
    while True:
        for unit in clause.units:
            if unit.at <= first.at:
                continue
            name = next((head for head in clause.phrases if head.first == unit.at + 1 and head.is_name), None)
            if name and name.preposition in ("", first.preposition) and unit.word == words.AND:
                opens = unit is clause.units[0] and clause.finite and not _all_subjects(first, reading)
                near = not described and reading.before(unit) in (first, *listed)
                if (near or (described and unit in clause.units[1:2] and not clause.finite)) and not opens:
                    if not _is_gapped(name, first, reading):
                        for other in (*([] if described else listed), name):
                            other.hang(first, "conj")
                    return
            if name and unit.text == "," and not name.preposition and not described:
                listed.append(name)
            elif unit.pos in ("VERB", "AUX") or unit.text == ";":
                return
            elif unit.text != "," and not any(n.first <= unit.at <= n.at for n in listed):
                if clause is reading.clause_of[first]:
                    return
                described = True
        if not clause.following:
            return
        clause = clause.following


def _all_subjects(first: Unit, reading: Reading) -> bool:
    return not first.preposition and not reading.clause_of[first].verb


def _is_gapped(name: Unit, first: Unit, reading: Reading) -> bool:
    """Jan woont in Delft en Piet in Leiden."""
    following = next((head for head in reading.clause_of[name].phrases if head.at > name.at), None)
    same = following and following.preposition == first.preposition != "" and following.first == name.at + 1
    return (
        not name.preposition
        and bool(same and following and following.is_name)
        or ({first.kind, name.kind} == {"PLACE", "PERSON"} and first.preposition == words.IN)
    )


def _point_back(clause: Clause, reading: Reading) -> None:
    """aldaar and waar stand for the last place before them."""
    there = next((unit for unit in clause.units if unit.word in words.THERE), None)
    if there and (verb := clause.verb) and not any(u.is_name and u.preposition == words.IN for u in clause.units):
        places = [
            u
            for u in reading.units[: there.at]
            if u.is_name and (u.dep in words.PLACE_RELATIONS or u.preposition == words.IN)
        ]
        if places and places[-1].head is not verb:
            there.text, there.kind = places[-1].text, places[-1].kind
            there.hang(verb, f"obl:{words.IN}")


def _share_complements(clause: Clause, reading: Reading) -> None:
    """In geboren en getogen in Delft, the first verb gets a copy of the second's places."""
    first, second = clause.previous and clause.previous.verb, clause.verb
    if not (first and second and second.at == first.at + 2 and clause.units[0].word == words.AND):
        return
    if not any(unit.head is first and unit.dep.startswith("obl") for unit in reading.units):
        for unit in [u for u in clause.units if u.head is second and u.is_name and u.dep.startswith("obl")]:
            _copy(unit, first, reading)


def _share_owner(clause: Clause, reading: Reading) -> None:
    """In oprichter en directeur van Philips, the first noun gets a copy of the name."""
    heads = clause.phrases
    for first, second, owner in zip(heads, heads[1:], heads[2:], strict=False):
        joined = second.first == first.at + 2 and reading.units[first.at + 1].word == words.AND
        owned = any(unit.word in words.POSSESSIVES for unit in reading.units[first.first : first.at])
        if joined and not owned and first.pos == second.pos == "NOUN" and owner.head is second and owner.is_name:
            _copy(owner, first, reading)


def _copy(unit: Unit, head: Unit, reading: Reading) -> None:
    reading.units.append(copy := replace(unit, head=head, at=len(reading.units), first=-1, tokens=range(0)))
    reading.clause_of[copy] = reading.clause_of[head]
