"""Plain text as paragraphs that know their place in it. Project Gutenberg's wrapping is removed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby, islice, pairwise, takewhile
from pathlib import Path
from typing import Self

from nouncoref.corpus.characters import visible
from nouncoref.corpus.layout import dateline_end, paragraph_starts
from nouncoref.corpus.skipped import Skipped
from nouncoref.files import Warnings, read_text
from nouncoref.language.recognition import PASSAGES, check_language

MAX_PARAGRAPH = 20_000  # characters; a longer one is cut, at a sentence end if it has one, to bound the parser's memory
_START = re.compile(r"\s*\*\*\* ?START OF TH(E|IS) PROJECT GUTENBERG", re.IGNORECASE)
_END = re.compile(r"\s*(\*\*\* ?)?END OF (THE |THIS )?PROJECT GUTENBERG", re.IGNORECASE)
_CREDIT = re.compile(r"(Produced by|E-?text prepared by|This e-?book was produced by)\b", re.IGNORECASE)
_HEADER_LINES = 500
_LINE = re.compile(r"(?=.)[^\r\n\v\u2028\u2029]*(?:\r\r?\n|.|$)", re.DOTALL)
_LAST_SENTENCE_END = re.compile(r".*\.(?=\s)", re.DOTALL)
_LAST_WORD_END = re.compile(r".*[^\s-](?=\s)", re.DOTALL)


class Paragraph(str):
    """Its words on one line. The parser reads `written`, which stands at `start` in the whole text."""

    written: str
    start: int | None
    gutenberg: bool

    def __new__(cls, written: str, start: int | None = None, gutenberg: bool = False) -> Self:
        text = re.sub("-{2,}", " \u2014 ", written.replace("_", "")) if gutenberg else written
        self = super().__new__(cls, unicodedata.normalize("NFC", " ".join(text.split())))
        self.written, self.start, self.gutenberg = written, start, gutenberg
        return self


def read_paragraphs(path: Path, encoding: str = "auto", skipped: Warnings | None = None) -> Iterator[str]:
    """Each paragraph as one line of text."""
    return split_paragraphs(read_text(path, encoding, skipped))


def split_paragraphs(text: str) -> Iterator[str]:
    header = next((line for line in islice(_LINE.finditer(text), _HEADER_LINES) if _START.match(line[0])), None)
    if header is None:
        return _paragraphs(text, _LINE.finditer(text), False)
    body = takewhile(lambda line: not _END.match(line[0]), _LINE.finditer(text, header.end()))
    return _paragraphs(text, body, True)


def paragraphs(lines: Iterator[str]) -> Iterator[str]:
    """The paragraphs of lines without their line ends."""
    return split_paragraphs("\n".join(line.rstrip("\r\n") for line in lines))


def _paragraphs(text: str, lines: Iterable[re.Match[str]], gutenberg: bool) -> Iterator[Paragraph]:
    blocks = (list(run) for filled, run in groupby(lines, lambda line: bool(visible(line[0]).strip())) if filled)
    for n, block in enumerate(blocks):
        if gutenberg and n < 2 and _CREDIT.match(block[0][0].lstrip()):
            continue
        starts = [block[line].start() for line in (0, *paragraph_starts([line[0] for line in block]))]
        for start, end in pairwise([*starts, block[-1].end()]):
            for first, last in pairwise(_cuts(text, start, end)):
                if paragraph := Paragraph(text[first:last], first, gutenberg):
                    yield paragraph


def _cuts(text: str, start: int, end: int) -> Iterator[int]:
    yield start
    yield (start := start + dateline_end(text[start:end]))
    while end - start > MAX_PARAGRAPH:
        limit = start + MAX_PARAGRAPH
        cut = _LAST_SENTENCE_END.match(text, start, limit) or _LAST_WORD_END.match(text, start, limit)
        yield (start := cut.end() if cut else limit)
    yield end


def check_text(path: Path, encoding: str, language: str) -> None:
    """Refuse a file that starts in another language."""
    check_language(list(islice(read_paragraphs(path, encoding, Skipped()), PASSAGES)), language, path)
