"""The words of a sentence, with each name and date as one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

NAMES = ("PERSON", "PLACE", "SCHOOL", "ORG", "NAME")
KINDS = (*NAMES, "DATE", "AGE", "COUNTRY")  # the last is an adjective, whose lemma is the country


@dataclass(eq=False, slots=True)
class Unit:
    text: str
    lemma: str
    pos: str
    tokens: range  # counted through the document; empty for a word that the writer left out
    dep: str = "dep"
    kind: str = ""  # one of KINDS
    tag: str = "O"  # the parser's B-PERSON
    space: bool = True  # after it
    finite: bool = False
    shorthand: bool = False  # a verb such as geb., whose places need no preposition
    plural: bool = False
    head: "Unit | None" = field(default=None, repr=False)
    word: str = ""  # lower case, without an abbreviation's full stop
    at: int = 0  # in the sentence
    first: int = 0  # where the noun phrase that it heads begins, at its preposition if it has one
    preposition: str = ""
    listed: "list[Unit]" = field(default_factory=list, repr=False)  # the names after it, in a long list

    def __post_init__(self) -> None:
        self.word = self.word or self.text.lower().rstrip(".") or self.text

    @property
    def is_name(self) -> bool:
        return self.kind in NAMES

    def hang(self, head: "Unit", dep: str) -> None:
        """Make it a dependent of `head`, which takes its old place if it was below it."""
        if head is not self:
            if self in head.ancestors():
                head.head, head.dep = self.head, self.dep
            self.head, self.dep = head, dep

    def ancestors(self) -> Iterator["Unit"]:
        unit = self.head
        while unit:
            yield unit
            unit = unit.head


def text_of(units: Iterable[Unit]) -> str:
    return "".join(unit.text + " " * unit.space for unit in units).strip()


def merged(units: list[Unit], spans: Iterable[tuple[int, int, str]]) -> list[Unit]:
    """The units with each span as one of that kind, at the place in the tree of the span's highest word."""
    into: dict[Unit, Unit] = {}
    for start, end, kind in spans:
        parts = units[start:end]
        top = min(parts, key=lambda unit: (sum(1 for _ in unit.ancestors()), unit.pos == "PUNCT"))
        text, tokens = text_of(parts), range(parts[0].tokens.start, parts[-1].tokens.stop)
        whole = Unit(text, text, "PROPN" if kind in NAMES else "NUM", tokens, top.dep, kind, space=parts[-1].space)
        whole.head = top.head
        into |= dict.fromkeys(parts, whole)
    units = list(dict.fromkeys(into.get(unit, unit) for unit in units))
    for unit in units:
        unit.head = into.get(unit.head, unit.head) if unit.head else None
    return units
