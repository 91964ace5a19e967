"""Facts and answers on BiographyNet, for three ways to find the subject. docs/relations.md gives the method."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.dutch.questions import TEMPLATES
from nouncoref.evaluate.significance import compare, interval
from nouncoref.extract.answers import FactBase
from nouncoref.extract.biographies import Biography
from nouncoref.extract.facts import Fact, FactFinder
from nouncoref.extract.headwords import Headword
from nouncoref.extract.matching import fullest, same_object

RELATIONS = ("born_at", "born_in", "died_at", "died_in", "child_of", "married_with", "studied_at", "lived_in")
WAYS = ("named", "coreference", "headword")
CONTRASTS = (("coreference", "named"), ("headword", "named"), ("headword", "coreference"))

Row = dict[str, Any]


class FactTables(NamedTuple):
    """Scores are shares of 1. Intervals resample people."""

    facts: list[Row]
    """Per `relation` (all first) and `subjects`: `extracted`, `correct`, `gold`, and `precision`, `recall` and `f1`,
    each with `_low` and `_high`. Of the extracted facts, `wrong_subject` gave a fact of the entry's person to someone
    else; `elided` took their subject from the sentence before, `elided_correct` of them rightly. Counted apart, about
    other people: `others_extracted`, `others_correct`, `others_gold`."""
    questions: list[Row]
    """Per `subjects`: `questions`, `answered`, `correct`, `accuracy`, `low`, `high`. The questions are synthetic."""
    differences: list[Row]
    """Per `measure` (precision, recall, f1, accuracy), `subjects` less `against`: `difference`, `low`, `high`, `p`,
    `smallest_p`."""
    gains: list[Row]
    """Per `subjects` (coreference, headword) against named: `named` and `extracted` facts, the relative `gain` with
    `gain_low` and `gain_high`, `added`, `added_correct`, and `added_precision` with `_low` and `_high`."""


COUNTS = (
    "extracted", "correct", "gold", "wrong_subject", "elided", "elided_correct",
    "others_extracted", "others_correct", "others_gold",
)  # fmt: skip


@dataclass
class _Person:
    headword: Headword
    gold: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # objects by relation
    others_gold: list[Fact] = field(default_factory=list)
    found: dict[str, list[Fact]] = field(default_factory=lambda: defaultdict(list))  # by way
    elided: set[Fact] = field(default_factory=set)


def score_facts(
    biographies: Sequence[Biography],
    documents: Iterable[Document],
    resamples: int = 2_000,
    level: float = 0.05,
    seed: int = 0,
) -> FactTables:
    """Score one half of `split_by_person`. The tables quote no biography.

    `documents` has `Resolver().resolve_text(b.text, b.name)` for each biography, in any order, perhaps read back from
    CorefUD: no character offsets are used. Others are ignored. Needs spaCy, but not its Dutch model.
    """
    people = _people(biographies, {document.name: document for document in documents})
    counts = {way: np.array([[_count(p, way, r) for r in RELATIONS] for p in people]) for way in WAYS}
    totals = {way: counts[way].sum(axis=1) for way in WAYS}
    answers = {way: _ask(people, way) for way in WAYS}
    sampling: Any = {"resamples": resamples, "level": level, "seed": seed}

    def estimated(name: str, counted: np.ndarray, statistic: Any) -> Row:
        bounds = interval(counted, statistic, **sampling)
        return dict(zip((name, f"{name}_low", f"{name}_high"), bounds, strict=True))

    facts = []
    for n, relation in enumerate(("all", *RELATIONS)):
        for way in WAYS:
            counted = counts[way][:, n - 1] if n else totals[way]
            row: Row = {"relation": relation, "subjects": way} | _summed(COUNTS, counted)
            for name, statistic in _SCORES.items():
                row |= estimated(name, counted, statistic)
            facts.append(row)
    questions = [
        {"subjects": way}
        | _summed(("questions", "correct", "answered"), answers[way])
        | dict(zip(("accuracy", "low", "high"), interval(answers[way], _precision, **sampling), strict=True))
        for way in WAYS
    ]
    measures = [*((name, totals, score) for name, score in _SCORES.items()), ("accuracy", answers, _precision)]
    differences = [
        {"measure": name, "subjects": a, "against": b} | compare(by[a], by[b], statistic, **sampling)._asdict()
        for name, by, statistic in measures
        for a, b in CONTRASTS
    ]
    gains = []
    for way in WAYS[1:]:
        sizes = np.stack([totals["named"][:, 0], totals[way][:, 0]], axis=1)
        added = np.array([_added(person, way) for person in people])
        gains.append(
            {"subjects": way}
            | _summed(("named", "extracted"), sizes)
            | estimated("gain", sizes, lambda sums: _share(sums[:, 1] - sums[:, 0], sums[:, 0]))
            | _summed(("added", "added_correct"), added)
            | estimated("added_precision", added, _precision)
        )
    return FactTables(facts, questions, differences, gains)


def _people(biographies: Sequence[Biography], documents: dict[str, Document]) -> list[_Person]:
    entries = defaultdict(list)
    for biography in biographies:
        entries[biography.person].append((biography, documents.get(biography.name, Document(biography.name, []))))
    finder, people = FactFinder(), []
    for own in entries.values():
        people.append(person := _Person(Headword.of(own)))
        for biography, document in own:
            for label in biography.facts:
                if label.subject is None or person.headword.is_called(label.subject.text):
                    person.gold[label.relation].append(label.object.text)
                else:
                    person.others_gold.append(Fact("", label.relation, label.subject.text, label.object.text, "", ""))
            for fact, elided in finder.claims(document):
                if fact.via == "named":
                    person.found["named"].append(fact)
                if fact.subject:
                    person.found["coreference"].append(fact)
                if elided:
                    person.elided.add(fact)
                person.found["headword"].append(fact._replace(subject=person.headword.name, via="headword"))
    return people


def _judged(person: _Person, way: str, relation: str) -> tuple[list[str], list[str], list[Fact]]:
    """The right and the wrong objects about the entry's person, and the facts about others."""
    facts = [fact for fact in person.found[way] if fact.relation == relation]
    own = [fact for fact in facts if person.headword.is_called(fact.subject)]
    others = [fact for fact in facts if not person.headword.is_called(fact.subject)]
    unfound, right, wrong = fullest(relation, person.gold[relation]), [], []
    for found in fullest(relation, [fact.object for fact in own]):
        label = next(filter(partial(same_object, relation, found), unfound), None)
        if label is None:
            wrong.append(found)
        else:
            right.append(found)
            unfound.remove(label)
    return right, wrong, list({(fact.subject, fact.object): fact for fact in others}.values())


def _count(person: _Person, way: str, relation: str) -> list[int]:
    """As in COUNTS."""

    def among(found: str, objects: Iterable[str]) -> bool:
        return any(same_object(relation, found, other) for other in objects)

    right, wrong, others = _judged(person, way, relation)
    gold = fullest(relation, person.gold[relation])
    misplaced = [f for f in others if among(f.object, gold) and not among(f.object, right)]
    others = [fact for fact in others if fact not in misplaced]
    labels = [label for label in person.others_gold if label.relation == relation]
    labelled = sum(
        any(among(f.object, [label.object]) and same_object("", f.subject, label.subject) for f in others)
        for label in labels
    )
    facts = [f for f in person.found[way] if f.relation == relation and person.headword.is_called(f.subject)]
    stated = [fact.object for fact in facts if fact not in person.elided]
    elided = [sum(not among(found, stated) for found in objects) for objects in (right + wrong, right)]
    extracted = len(right) + len(wrong) + len(misplaced)
    return [extracted, len(right), len(gold), len(misplaced), *elided, len(others), labelled, len(labels)]


def _added(person: _Person, way: str) -> list[int]:
    """How many more facts, and more right facts, than with named subjects."""
    more = sum(np.subtract(_count(person, way, r)[:2], _count(person, "named", r)[:2]) for r in RELATIONS)
    return list(np.asarray(more))


def _ask(people: list[_Person], way: str) -> np.ndarray:
    """Per person: questions, right answers and answers. All people's facts are in one file, as a user's would be."""
    base = FactBase(fact for person in people for fact in person.found[way])
    counts = np.zeros((len(people), 3), int)
    for row, person in zip(counts, people, strict=True):
        for relation in RELATIONS:
            if person.headword.known and (gold := person.gold[relation]):
                given = base.ask(TEMPLATES[relation].format(person.headword.name)).values[:1]
                row += 1, any(same_object(relation, a, label) for a in given for label in gold), len(given)
    return counts


def _summed(names: Sequence[str], counts: np.ndarray) -> Row:
    return dict(zip(names, counts.sum(axis=0).tolist(), strict=True))


def _share(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return part / np.maximum(whole, 1)


def _precision(sums: np.ndarray) -> np.ndarray:
    return _share(sums[:, 1], sums[:, 0])


_SCORES = {
    "precision": _precision,
    "recall": lambda sums: _share(sums[:, 1], sums[:, 2]),
    "f1": lambda sums: _share(2 * sums[:, 1], sums[:, 0] + sums[:, 2]),
}
