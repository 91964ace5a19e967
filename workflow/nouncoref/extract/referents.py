"""From a name, pronoun or description to the fullest name of what it refers to."""

from collections import Counter, defaultdict
from itertools import islice

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch import fact_words as words
from nouncoref.dutch.names import INSTITUTIONS, name_words
from nouncoref.extract.matching import words_of
from nouncoref.extract.reading.mending import Reading
from nouncoref.extract.reading.units import Unit
from nouncoref.resolve.entity_list import Entity, find_entities
from nouncoref.resolve.names import acronym

_PEOPLE = ("PERSON", "NAME")
_OF_THINGS = words.NAMED_AFTER.union(INSTITUTIONS) - words.ALSO_OF_PEOPLE
_MOST_NAMESAKES = 50  # that a short name is compared with


def _is_parent(name: Unit) -> bool:
    """After zoon van Jan Smit, a bare Smit is the son."""
    return any(above.word in words.CHILDREN for above in islice(name.ancestors(), 1 + (name.dep == "conj")))


def _is_named_after_someone(name: str) -> bool:
    """Anna Smit Stichting and Smit & Zonen are no fuller names of Smit."""
    return not _OF_THINGS.isdisjoint(name.lower().replace(".", "").split())


def _is_form_of(written: str, name: str) -> bool:
    """A wrong link must not give a fact to someone whom the sentence does not name."""
    return words_of(written) <= words_of(name) or written.lower() == acronym(name.split())


class Referents:
    def __init__(self, document: Document, tree: Tree, readings: list[Reading]) -> None:
        by_length = sorted(document.mentions, key=lambda mention: mention.start - mention.end)
        self._entity = {tree.head(mention): mention.entity for mention in by_length}
        self._entity_name: dict[str, tuple[str, bool]] = {}  # and whether it is a person's
        self._usual: dict[str, str] = {}  # for a way of writing an organisation's name, its entity's name
        members = defaultdict(list)
        self._namesakes: defaultdict[str, dict[str, None]] = defaultdict(dict)  # by word, the likeliest last
        self._fullest: dict[Unit, str] = {}
        self._chains: defaultdict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
        names = [(unit, reading) for reading in readings for unit in reading.units if unit.is_name and unit.tokens]
        for unit, _ in reversed(names):
            if not _is_parent(unit):
                self._remember(unit)
        for unit, reading in names:
            self._fullest[unit] = self._extended(unit.text)
            if not unit.at and self._fullest[unit] == unit.text:
                self._remember(unit)
            if entity := self._entity_of(unit, reading):
                person = unit.kind == "PERSON" or self._fullest[unit] != unit.text and unit.kind != "PLACE"
                person |= unit.kind == "NAME" and (unit.dep == "nsubj" or " " in unit.text and not unit.at)
                self._chains[entity][self._fullest[unit] if person else unit.text, person] += 1
                members[entity].append(unit)
        for named in find_entities(document, tree=tree):
            self._adopt(named, members[named.id])

    def fullest(self, name: Unit) -> str:
        """Anna Smit for Smit: the last fuller name that opened a sentence, or else the first in the document."""
        return self._fullest.get(name, name.text)

    def organisation(self, name: Unit) -> str:
        """Its entity's name, where that is a fuller form. A place stays as written."""
        return name.text if name.kind == "PLACE" else self._usual.get(name.text, name.text)

    def through_chain(self, unit: Unit, reading: Reading, person: bool) -> str:
        """The name of the entity of a pronoun or definite description, or nothing."""
        entity = self._entity_of(unit, reading)
        if unit.plural and unit.pos == "NOUN" or not entity:
            return ""
        if unit.pos == "NOUN":
            lead = reading.units[max(unit.first, 0) : unit.at]
            article = next((word for word in lead if word.pos == "DET"), None)
            if not article or article.word in words.INDEFINITES or self._entity_of(article, reading) == entity:
                return ""
        person = person or unit.word in words.SUBJECT_PRONOUNS
        name, of_person = self._entity_name.get(entity, ("", False))
        if name and (of_person or not person):
            return name
        names = [(text, count) for (text, is_person), count in self._chains[entity].items() if is_person or not person]
        return max(names, key=lambda name: name[1], default=("", 0))[0]

    def _adopt(self, entity: Entity, names: list[Unit]) -> None:
        """Give the entity's name to its pronouns and shorter names, unless only someone's parent bears it."""
        bearers = (unit for unit in names if name_words(unit.text) == name_words(entity.name) and not _is_parent(unit))
        if not entity.named or not (bearer := min(bearers, key=lambda unit: unit.text != entity.name, default=None)):
            return
        if (person := entity.kind == "person") and _is_named_after_someone(bearer.text):
            return
        name = self._fullest[bearer] if person else bearer.text
        self._entity_name[entity.id] = name, person
        for unit in names:
            if person and _is_form_of(unit.text, name) and not _is_parent(unit):
                self._fullest[unit] = name
            elif entity.kind == "organisation" and _is_form_of(unit.text, name):
                self._usual.setdefault(unit.text, name)

    def _entity_of(self, unit: Unit, reading: Reading) -> str:
        describing = [u for u in reading.units[max(unit.first, 0) : unit.at] if u.head is unit and u.dep == "appos"]
        tokens = (token for part in (unit, *describing) for token in part.tokens)
        return next((self._entity[token] for token in tokens if token in self._entity), "")

    def _remember(self, unit: Unit) -> None:
        if unit.kind in _PEOPLE and len(words_of(unit.text)) > 1 and not _is_named_after_someone(unit.text):
            for word in words_of(unit.text):
                self._namesakes[word].pop(unit.text, None)
                self._namesakes[word][unit.text] = None

    def _extended(self, name: str) -> str:
        own = words_of(name)
        for other in islice(reversed(self._namesakes[min(own, default="")]), _MOST_NAMESAKES):
            if own < words_of(other) and (len(own) == 1 or name_words(name)[-1] == name_words(other)[-1]):
                return self._extended(other)
        return name
