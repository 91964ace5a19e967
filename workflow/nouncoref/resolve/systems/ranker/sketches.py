"""Each mention in plain values, for the rules that are written a mention at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from nouncoref.corpus.phrases import Tree
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.resolve.systems.ranker.dialogue import Dialogue
from nouncoref.resolve.systems.ranker.meanings import Meanings

Pairs = Iterator[tuple["Sketch", "Sketch"]]


@dataclass(slots=True)
class Sketch:
    """`WideMentions`, `Dialogue` and `Meanings` describe the fields."""

    row: int
    tree: Tree
    document: int
    sentence: int
    start: int
    end: int
    head: int
    text: str
    np_type: str
    family: str
    role: str
    person: str
    number: str
    natural_gender: str
    determiner: str
    left_word: str
    function: str
    quoted: bool
    speaks: bool
    turn: int
    name: str
    name_key: str
    noun: str
    kind: str

    @property
    def is_pronoun(self) -> bool:
        return self.np_type == "pronoun"

    @property
    def governor(self) -> int:
        return self.tree.governor[self.head]

    @property
    def relation(self) -> str:
        return self.tree.relation(self.head)

    def holds(self, other: "Sketch") -> bool:
        return self is not other and self.start <= other.start and other.end <= self.end

    def words(self, start: int, end: int) -> list[str]:
        """Of its document, in lower case."""
        return [token.word.lower() for token in self.tree.tokens[start:end]]


def sketch(trees: Sequence[Tree], m: WideMentions, dialogue: Dialogue, meanings: Meanings) -> list[Sketch]:
    places = (m.document, m.sentence, m.start, m.end, m.head)
    forms = (m.text, m.np_type, m.family, m.role, m.person, m.referent_number, m.natural_gender, m.determiner)
    columns = [
        *places,
        *(column.words() for column in (*forms, m.left_word, m.function)),
        *(dialogue.quoted, dialogue.speaks, dialogue.turn),
        *(column.words() for column in (meanings.name, meanings.name_key, meanings.noun, meanings.kind)),
    ]
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return [Sketch(row, trees[values[0]], *values) for row, values in enumerate(rows)]


def by_sentence(mentions: list[Sketch]) -> list[list[Sketch]]:
    return [list(own) for _, own in groupby(mentions, lambda x: (x.document, x.sentence))]


def by_document(mentions: list[Sketch]) -> list[list[Sketch]]:
    return [list(own) for _, own in groupby(mentions, lambda x: x.document)]
