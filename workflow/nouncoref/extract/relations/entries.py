"""What the finder is given of a corpus: texts, and stretches of them that have a relation or a concept."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from nouncoref.corpus.document import Document
from nouncoref.errors import InputError
from nouncoref.tsv import read_tsv, write_tsv

RELATION, CONCEPT = "relation", "concept"


class Tag(NamedTuple):
    kind: str  # a RELATION is to be predicted; a CONCEPT is given
    name: str
    start: int
    end: int  # exclusive


@dataclass
class Entry:
    name: str
    text: str
    tags: list[Tag] = field(default_factory=list)  # over characters
    group: str = ""  # entries of one group, such as a person, stay in one fold


def token_tags(entry: Entry, document: Document) -> list[Tag]:
    """The entry's tags over the tokens that they touch. The tokens know their place in its text."""
    tokens = document.tokens()
    starts, ends = [token.char_start or 0 for token in tokens], [token.char_end or 0 for token in tokens]
    return [tag._replace(start=bisect_right(ends, tag.start), end=bisect_left(starts, tag.end)) for tag in entry.tags]


def place_tokens(document: Document, text: str) -> Document:
    """Give the tokens of a stored parse their place in the text, which CoNLL-U does not keep."""
    end = 0
    for token in document.tokens():
        if (start := text.find(token.form, end)) < 0 or text[end:start].strip():
            raise InputError(f"The parse of {document.name} leaves its text at the word {token.form!r}.")
        token.char_start, token.char_end = start, (end := start + len(token.form))
    if text[end:].strip():
        raise InputError(f"The parse of {document.name} ends before its text does.")
    return document


def write_tags(path: Path, tags: Iterable[list[Tag]]) -> None:
    """A list per document, which goes by its number."""
    rows = ({"document": number} | tag._asdict() for number, own in enumerate(tags) for tag in own)
    write_tsv(path, rows, ["document", *Tag._fields])


def read_tags(path: Path, documents: int) -> list[list[Tag]]:
    tags: list[list[Tag]] = [[] for _ in range(documents)]
    for row in read_tsv(path):
        tags[int(row["document"])].append(Tag(row["kind"], row["name"], int(row["start"]), int(row["end"])))
    return tags
