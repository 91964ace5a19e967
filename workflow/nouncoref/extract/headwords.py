"""Who the person of a biography is. BiographyNet gives only an id, so scoring has to find the name."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.fact_words import BEFORE_AN_ALIAS
from nouncoref.dutch.names import name_words, usual_order
from nouncoref.extract.biographies import Biography
from nouncoref.extract.facts import read_sentences
from nouncoref.extract.matching import words_of

_OPENING, _HEADING = 3, 20  # tokens
_TO_PEOPLE = ("child_of", "married_with", "sibling_of", "parent_of", "colleague_of", "student_of", "other")


class Headword(NamedTuple):
    name: str
    known: bool  # if not, the entry names nobody and `name` is its id
    aliases: tuple[str, ...]  # the other names in the entry's heading
    others: tuple[str, ...]  # the people that the labels relate to this person

    @classmethod
    def of(cls, entries: Sequence[tuple[Biography, Document]]) -> "Headword":
        """The labelled subject or the name that opens an entry; or else the most frequent surname. No chain is used."""
        labels = [label for biography, _ in entries for label in biography.facts]
        others = tuple(label.object.text for label in labels if label.relation in _TO_PEOPLE)
        people = [
            unit
            for _, document in entries
            for _, reading in read_sentences(document, Tree(document))
            for unit in reading.units
            if unit.kind == "PERSON" and unit.preposition in ("", *BEFORE_AN_ALIAS) and words_of(unit.text)
        ]
        heading = [unit for unit in people if unit.tokens.start < _HEADING and " " in unit.text]
        surnames = Counter(name_words(unit.text)[-1] for unit in people)
        names = [usual_order(f.subject.text) for f in labels if f.subject and f.subject.start < _OPENING]
        names += [unit.text for unit in heading if unit.tokens.start < _OPENING]
        names += [surname.title() for surname, count in surnames.most_common(1) if count > 1]
        aliases = tuple(unit.text for unit in heading if words_of(unit.text) not in map(words_of, others))
        return cls(names[0] if names else entries[0][0].person, bool(names), aliases, others)

    def is_called(self, name: str) -> bool:
        """It is part of one of this person's names, or it holds one and is no labelled relative's."""
        words, own = words_of(name), list(map(words_of, (self.name, *self.aliases)))
        relative = any(words == words_of(other) for other in self.others)
        return bool(words) and any(words <= one or (one <= words and not relative) for one in own)
