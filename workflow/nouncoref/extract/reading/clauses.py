"""A sentence's clauses and noun phrases, found by word order, which the parser's mistakes do not reach."""

from dataclasses import dataclass, field

from nouncoref.dutch import fact_words as words
from nouncoref.dutch.names import TITLES
from nouncoref.extract.reading.units import Unit

_BREAKS = (",", ";", ":", "-", "–", "—")
_QUOTES = ("'", '"')
_LONGEST_ATTRIBUTE = 12  # units


@dataclass(eq=False)
class Clause:
    """The words between two commas or conjunctions. What stands in brackets is an aside, with its own clauses."""

    previous: "Clause | None" = None  # at the same depth
    host: Unit | None = None  # what an aside is about
    aside: bool = False
    units: list[Unit] = field(default_factory=list)
    following: "Clause | None" = None

    @property
    def words(self) -> list[Unit]:
        """Without the comma or conjunction that opens it."""
        skipped = (n for n, u in enumerate(self.units) if u.text not in _BREAKS and u.word not in words.CONJUNCTIONS)
        return self.units[next(skipped, len(self.units)) :]

    @property
    def verbs(self) -> list[Unit]:
        return [unit for unit in self.units if unit.pos in ("VERB", "AUX")]

    @property
    def finite(self) -> Unit | None:
        return next((verb for verb in self.verbs if verb.finite), None)

    @property
    def verb(self) -> Unit | None:
        """The one that carries the meaning."""
        full = [verb for verb in self.verbs if verb.pos == "VERB"]
        known = [
            verb for verb in full if verb.word in words.VERB_FORMS and verb.lemma not in words.REAL_INFINITIVE_AFTER
        ]
        return (known or full or self.verbs or [None])[-1]  # type: ignore[list-item]

    @property
    def subordinate(self) -> bool:
        return bool(self.words) and self.words[0].pos == "SCONJ" and bool(self.finite)

    @property
    def phrases(self) -> list[Unit]:
        """The heads of its noun phrases."""
        return [unit for unit in self.units if unit.first >= 0]

    def earlier(self) -> list["Clause"]:
        """The nearest first."""
        found, clause = [], self.previous
        while clause:
            found.append(clause)
            clause = clause.previous
        return found


def find_clauses(units: list[Unit]) -> dict[Unit, Clause]:
    """Each unit's clause. Also sets each unit's place, and the start and preposition of each noun phrase."""
    for n, unit in enumerate(units):
        unit.at, unit.first = n, -1
    attributes = _attributes(units)
    clause_of: dict[Unit, Clause] = {}
    stack, until = [Clause()], -1
    for unit in units:
        clause = stack[-1]
        if unit.text == "(":
            host = next((u for c in (clause, *clause.earlier()[:1]) for u in reversed(c.words)), None)
            stack.append(Clause(host=host, aside=True))
        elif unit.text == ")":
            stack = stack[:-1] or stack
        else:
            if unit.at in attributes:
                until = attributes[unit.at]
                stack.append(clause := Clause(host=units[until], aside=True))
            elif clause.words and unit.at > until and _opens_clause(unit, clause, units):
                clause.following = stack[-1] = Clause(clause, clause.host, clause.aside)
                clause = stack[-1]
            clause.units.append(unit)
            if unit.at == until:
                stack.pop()
        clause_of[unit] = clause
    for clause in dict.fromkeys(clause_of.values()):
        _find_phrases(clause)
    for end in attributes.values():
        clause_of[units[end]].host = next((unit for unit in units[end + 1 :] if unit.first >= 0), None)
    return clause_of


def _attributes(units: list[Unit]) -> dict[int, int]:
    """The first and last word of: de [in 1854 geboren] arts."""
    found = {}
    for article, unit in zip(units, units[1:], strict=False):
        if article.pos == "DET" and (unit.pos == "ADP" or unit.pos == "VERB" and not unit.finite):
            for last in units[unit.at : min(unit.at + _LONGEST_ATTRIBUTE, len(units) - 1)]:
                if last.finite or last.text in ("(", ")", *_BREAKS):
                    break
                if last.pos == "VERB" or last.pos == "ADJ" and units[last.at - 1].is_name:
                    found[unit.at] = last.at
                    break
    return {start: end for start, end in found.items() if not any(a < start <= b for a, b in found.items())}


def _opens_clause(unit: Unit, clause: Clause, units: list[Unit]) -> bool:
    before, rest = units[unit.at - 1], units[unit.at + 1 :]
    if unit.text in _BREAKS:
        return not before.shorthand or unit.text != ":"
    if unit.pos in ("VERB", "AUX"):
        leads = rest and (rest[0].kind or rest[0].pos == "ADP") and any(other.kind for other in clause.units)
        return (
            bool(clause.finite) if unit.finite else unit.shorthand and bool(leads or clause.verb) and not clause.finite
        )
    ahead = rest[: next((n for n, u in enumerate(rest) if u.text in (",", ";")), len(rest))]
    verbs = [u for u in ahead if u.pos in ("VERB", "AUX")]
    if unit.word in words.CONJUNCTIONS:
        return bool(verbs) and (ahead[0].finite or bool(clause.verb) and _joins_clauses(clause, before, ahead))
    finite = any(verb.finite for verb in verbs)
    if unit.word == words.AS:
        return finite and bool(clause.finite) and _is_subject(ahead[0])
    relative = unit.word in words.RELATIVES and unit.pos != "DET" and before.pos not in ("AUX", "VERB", "ADP")
    subordinator = unit.word in words.SUBORDINATORS and unit.pos != "ADJ" and before.pos != "ADP"
    subordinator |= unit.pos == "ADP" and bool(ahead) and ahead[0].word == words.WHOM
    return finite and (unit.pos == "SCONJ" or relative or subordinator)


def _is_subject(unit: Unit) -> bool:
    return unit.is_name or unit.word in words.SUBJECT_PRONOUNS


def _joins_clauses(clause: Clause, before: Unit, ahead: list[Unit]) -> bool:
    """Not in: werd door Jan en Piet opgericht; or: als zoon van Jan en Anna geboren."""
    verb = next(unit for unit in ahead if unit.pos in ("VERB", "AUX"))
    if verb.finite:
        between = ahead[: ahead.index(verb)]
        return not any(
            u.word in words.CONJUNCTIONS or u.word in words.SUBORDINATORS | words.RELATIVES for u in between[1:]
        )
    if any(unit.pos == "VERB" for unit in clause.units):
        return not verb.tokens or not (before.is_name and ahead[0].is_name and verb.word not in words.VERB_FORMS)
    return False


def _find_phrases(clause: Clause) -> None:
    """A name heads its phrase, also after a noun: met haar neef Jan."""
    units = clause.units
    for n, unit in enumerate(units):
        following = units[n + 1] if n + 1 < len(units) else None
        if unit.word in words.POSSESSIVES and following and following.pos in ("NOUN", "ADJ") and not unit.finite:
            unit.pos = "DET"
    after_name = clause.previous and clause.previous.units[-1].is_name and not clause.previous.verb
    if after_name and clause.words and (clause.words[0].word, clause.words[0].pos) == (words.THAT, "SCONJ"):
        clause.words[0].pos = "PRON"
    n = len(units) - 1
    while n >= 0:
        head = units[n]
        n -= 1
        nominal = head.kind == "DATE" or head.pos in ("NOUN", "PRON") or (head.is_name and head.pos != "DET")
        if not nominal or head.dep == "compound":
            continue
        while n >= 0 and head.pos != "PRON" and _modifies(units[n], head, units[n + 1]):
            n -= 1
        if n >= 0 and units[n].pos == "DET" and head.pos != "PRON":
            n -= 1
        if n >= 0 and (units[n].pos == "ADP" or units[n].word in (words.AS, *words.SAME_PREPOSITION)):
            head.preposition = words.SAME_PREPOSITION.get(units[n].word, units[n].word)
            n -= 1
            if n >= 0 and head.preposition == words.OF and units[n].word in words.ONE:  # een van de oprichters
                head.preposition, n = "", n - 1
        elif units[n + 1].word in words.SAME_PREPOSITION:
            head.preposition = words.OF
        head.first = units[n + 1].at


def _modifies(unit: Unit, head: Unit, following: Unit) -> bool:
    if head.kind == "DATE":
        return unit.word in words.BEFORE_A_DATE
    if unit.dep == "compound" or unit.text in _QUOTES or unit.word in TITLES or unit.kind in ("AGE", "COUNTRY"):
        return True
    if unit.word == words.AND:  # vierde en laatste kind
        return (
            following.pos == "ADJ" and unit.head is following and bool(following.head and following.head.pos == "ADJ")
        )
    if unit.pos == "ADJ":
        return unit.dep != "advmod" or unit.word.endswith("e")
    return not unit.kind and (unit.pos == "NUM" or unit.pos == "NOUN" and head.is_name and unit.word not in words.YEARS)
