"""What the rules of the language read of a parse. The classes in `corpus` have it all."""

from collections.abc import Sequence
from typing import Protocol


class Word(Protocol):
    form: str
    lemma: str
    upos: str
    feats: str
    head: int
    deprel: str
    space_after: bool

    @property
    def word(self) -> str: ...

    def feature(self, name: str) -> str: ...


class Text(Protocol):
    sentence: list[int]  # per token
    starts: list[int]  # per sentence

    @property
    def tokens(self) -> Sequence[Word]: ...
