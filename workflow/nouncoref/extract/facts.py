"""Facts about named entities, from a parsed and resolved document."""

from collections.abc import Iterable, Iterator
from os import PathLike
from typing import NamedTuple

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.corpus.skipped import Skipped
from nouncoref.dutch import fact_words as words
from nouncoref.extract.patterns import BUILT_IN, Match, Matcher, Pattern, read_patterns
from nouncoref.extract.reading.assertion import is_asserted
from nouncoref.extract.reading.lists import with_short_lists
from nouncoref.extract.reading.mending import Reading, mended
from nouncoref.extract.reading.names import with_names
from nouncoref.extract.reading.sentences import MAX_TOKENS, sentences_and_cuts, words_and_dates
from nouncoref.extract.reading.shorthand import mend_words, with_life_dates, with_repeated_verbs
from nouncoref.extract.reading.subjects import ELIDED, antecedent, main_subject, subject_of, with_subjects
from nouncoref.extract.reading.units import Unit
from nouncoref.extract.referents import Referents
from nouncoref.extract.roles import ROLE, find_roles
from nouncoref.resolve.names import find_names

ABOUT_PEOPLE = frozenset({
    "born_at", "born_in", "died_at", "died_in", "child_of", "married_with", "studied_at", "lived_in", "age",
    "founder_of", ROLE,
})  # fmt: skip
BETWEEN_PEOPLE = frozenset({"child_of", "married_with"})


class Fact(NamedTuple):
    document: str
    relation: str
    subject: str
    object: str
    via: str  # named, or coreference if the sentence does not name the subject or the object
    sentence: str


class Claim(NamedTuple):
    """A fact whose subject may be unknown, and is then empty."""

    fact: Fact
    elided: bool  # the sentence has no subject, and takes that of the one before


def read_sentences(document: Document, tree: Tree, skipped: Skipped | None = None) -> Iterator[tuple[range, Reading]]:
    paragraphs = _paragraph_starts(document, tree)
    name_at = {token: start for start, end in find_names(tree) for token in range(start, end)}
    for span, cut in sentences_and_cuts(document, tree):
        if cut and skipped:
            skipped.add(f"sentence of over {MAX_TOKENS} tokens, read in pieces that may lose facts", document.name)
        if not (units := words_and_dates(tree, span)):
            continue
        mend_words(units)
        units = with_short_lists(with_names(units, span.start in paragraphs, name_at))
        yield span, with_subjects(mended(with_life_dates(with_repeated_verbs(units))))


def _paragraph_starts(document: Document, tree: Tree) -> set[int]:
    return {0, *(n for n, s in zip(tree.starts, document.sentences, strict=True) if s.starts_paragraph)}


class FactFinder:
    def __init__(self, patterns: Iterable[str | PathLike[str]] = (), skipped: Skipped | None = None) -> None:
        """`patterns` are files whose patterns are added to the built-in ones. `skipped` counts warnings."""
        self._skipped = skipped
        self._matcher = Matcher(pattern for path in (BUILT_IN, *patterns) for pattern in read_patterns(path))

    def find(self, document: Document, coreference: bool = True) -> list[Fact]:
        """The facts of a document from `Resolver`, in text order. Without `coreference` its chains are not needed."""
        facts = (claim.fact for claim in self.claims(document))
        return [fact for fact in facts if fact.subject and (coreference or fact.via == "named")]

    def unmatched(self) -> list[Pattern]:
        """The added patterns that have matched nothing so far."""
        return [pattern for pattern in self._matcher.unmatched() if pattern.path != BUILT_IN]

    def claims(self, document: Document) -> Iterator[Claim]:
        tree = Tree(document)
        sentences = list(read_sentences(document, tree, self._skipped))
        referents = Referents(document, tree, [reading for _, reading in sentences])
        paragraphs, topic, heading = _paragraph_starts(document, tree), "", False
        for span, reading in sentences:
            if span.start in paragraphs and not heading:
                topic = ""
            naming = _Naming(reading, referents, topic)
            text = " ".join("".join(tree.tokens[n].form + " " * tree.tokens[n].space_after for n in span).split())
            found: dict[tuple[str, str, str], Claim] = {}
            for match in sorted(
                self._matcher.matches(reading), key=lambda m: (m.object or m.subject or m.predicate).at
            ):
                for subject, object, via, elided in naming.arguments(match):
                    fact = Fact(document.name, match.relation, subject, object, via, text)
                    found.setdefault((match.relation, subject, object), Claim(fact, elided))
            for role in find_roles(reading):
                name, named = naming.name(role.holder, person=True)
                fact = Fact(document.name, ROLE, name, role.text, "named" if named else "coreference", text)
                found.setdefault((ROLE, name, role.text), Claim(fact, role.holder is ELIDED))
            yield from found.values()
            topic = naming.name(main_subject(reading, span.start in paragraphs), person=True)[0]
            heading = not any(unit.finite for unit in reading.units) and len(reading.units) < 3


def _may_be_of_several(predicate: Unit, reading: Reading) -> bool:
    """Not so in: Anna (geb. 1950) en Piet."""
    if predicate.pos in ("VERB", "AUX"):
        return not reading.clause_of[predicate].aside
    return predicate.pos == "NOUN" and (predicate.first >= 0 or predicate.plural)


def _owner_before(unit: Unit, reading: Reading) -> Unit | None:
    """Jan, for the possessive of: Jan en zijn vrouw."""
    if unit.word not in words.POSSESSIVES or not unit.at:
        return None
    if unit.word != words.THE_LATTERS and not (
        reading.units[unit.at - 1].word == words.AND and reading.units[unit.at - 2].is_name
    ):
        return None
    return next((name for name in reversed(reading.units[: unit.at]) if name.kind == "PERSON"), None)


class _Naming(NamedTuple):
    reading: Reading
    referents: Referents
    topic: str  # the subject of the sentence before

    def arguments(self, match: Match) -> Iterator[tuple[str, str, str, bool]]:
        """Subject, object, via, and whether the subject is elided: once for each pair of conjuncts."""
        stated = match.object or match.subject
        if not stated or not is_asserted(match.predicate, stated, self.reading):
            return
        implied = None if match.subject and match.object else subject_of(match.predicate, self.reading)
        subject, object = match.subject or implied, match.object or implied
        if not object or object is subject:
            return
        if object.word in (*words.RELATIVES, words.WHOM):
            object = antecedent(self.reading.clause_of[object], self.reading) or object
        objects = self.reading.conjuncts(object)
        subjects = [subject]
        if subject and _may_be_of_several(match.predicate, self.reading):
            subjects = [unit for unit in self.reading.conjuncts(subject) if unit not in objects]
        for one in subjects:
            name, named = self.name(one, match.relation in ABOUT_PEOPLE)
            for other in objects:
                value, value_named = self.name(other, match.relation in BETWEEN_PEOPLE)
                if value and value != name:
                    yield name, value, "named" if named and value_named else "coreference", one is ELIDED

    def name(self, unit: Unit | None, person: bool) -> tuple[str, bool]:
        """What it is called, if that is known, and whether the sentence says so."""
        if unit is None or unit is ELIDED:
            return self.topic if unit and person else "", False
        unit = _owner_before(unit, self.reading) or unit
        if unit.is_name:
            return self.referents.fullest(unit) if person else self.referents.organisation(unit), True
        if unit.kind:
            return unit.lemma if unit.kind == "COUNTRY" else unit.text, True
        return self.referents.through_chain(unit, self.reading, person), False
