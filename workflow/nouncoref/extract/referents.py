"""From a name, pronoun or description to the fullest name of what it refers to."""

from collections import Counter, defaultdict
from itertools import islice

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch import fact_words as words
from nouncoref.dutch.names import name_words
from nouncoref.extract.matching import words_of
from nouncoref.extract.reading.mending import Reading
from nouncoref.extract.reading.units import Unit

_PEOPLE = ("PERSON", "NAME")
_MOST_NAMESAKES = 50  # that a short name is compared with


def _is_parent(name: Unit) -> bool:
    """After zoon van Jan Smit, a bare Smit is the son."""
    return any(above.word in words.CHILDREN for above in islice(name.ancestors(), 1 + (name.dep == "conj")))


class Referents:
    def __init__(self, document: Document, tree: Tree, readings: list[Reading]) -> None:
        by_length = sorted(document.mentions, key=lambda mention: mention.start - mention.end)
        self._entity = {tree.head(mention): mention.entity for mention in by_length}
        self._namesakes: defaultdict[str, dict[str, None]] = defaultdict(dict)  # by word, the latest subject last
        self._fullest: dict[Unit, str] = {}
        self._chains: defaultdict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
        names = [(unit, reading) for reading in readings for unit in reading.units if unit.is_name and unit.tokens]
        for unit, _ in reversed(names):
            if not _is_parent(unit):
                self._remember(unit)
        for unit, reading in names:
            self._fullest[unit] = self._extended(unit.text)
            if not unit.preposition and unit.dep != "conj" and self._fullest[unit] == unit.text:
                self._remember(unit)
            if entity := self._entity_of(unit, reading):
                person = unit.kind == "PERSON" or self._fullest[unit] != unit.text and unit.kind != "PLACE"
                person |= unit.kind == "NAME" and (unit.dep == "nsubj" or " " in unit.text and not unit.at)
                self._chains[entity][self._fullest[unit] if person else unit.text, person] += 1

    def fullest(self, name: Unit) -> str:
        """Anna Smit for Smit: the last fuller name that was a subject, or else the first in the document."""
        return self._fullest.get(name, name.text)

    def through_chain(self, unit: Unit, reading: Reading, person: bool) -> str:
        """The most frequent name in the chain of a pronoun or definite description, or nothing."""
        entity = self._entity_of(unit, reading)
        if unit.plural and unit.pos == "NOUN" or not entity:
            return ""
        if unit.pos == "NOUN":
            lead = reading.units[max(unit.first, 0) : unit.at]
            article = next((word for word in lead if word.pos == "DET"), None)
            if not article or article.word in words.INDEFINITES or self._entity_of(article, reading) == entity:
                return ""
        person = person or unit.word in words.SUBJECT_PRONOUNS
        names = [(text, count) for (text, is_person), count in self._chains[entity].items() if is_person or not person]
        return max(names, key=lambda name: name[1], default=("", 0))[0]

    def _entity_of(self, unit: Unit, reading: Reading) -> str:
        describing = [u for u in reading.units[max(unit.first, 0) : unit.at] if u.head is unit and u.dep == "appos"]
        tokens = (token for part in (unit, *describing) for token in part.tokens)
        return next((self._entity[token] for token in tokens if token in self._entity), "")

    def _remember(self, unit: Unit) -> None:
        if unit.kind in _PEOPLE and len(words_of(unit.text)) > 1:
            for word in words_of(unit.text):
                self._namesakes[word].pop(unit.text, None)
                self._namesakes[word][unit.text] = None

    def _extended(self, name: str) -> str:
        own = words_of(name)
        for other in islice(reversed(self._namesakes[min(own, default="")]), _MOST_NAMESAKES):
            if own < words_of(other) and (len(own) == 1 or name_words(name)[-1] == name_words(other)[-1]):
                return self._extended(other)
        return name
