"""Plain text, with paragraphs separated by empty lines. Project Gutenberg's wrapping is removed."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, takewhile
from pathlib import Path

from nouncoref.files import read_lines

MAX_PARAGRAPH = 20_000  # characters; a longer one is cut, at a sentence end if it has one, to bound the parser's memory
_START = re.compile(r"\s*\*\*\* ?START OF TH(E|IS) PROJECT GUTENBERG", re.IGNORECASE)
_END = re.compile(r"\s*(\*\*\* ?)?END OF (THE |THIS )?PROJECT GUTENBERG", re.IGNORECASE)
_CREDIT = re.compile(r"(Produced by|E-?text prepared by|This e-?book was produced by)\b", re.IGNORECASE)
_HEADER_LINES = 500


def read_paragraphs(path: Path, encoding: str = "utf-8") -> Iterator[str]:
    """Each paragraph as one line of text."""
    header = takewhile(lambda item: item[0] <= _HEADER_LINES, read_lines(path, encoding))
    start = next((number for number, line in header if _START.match(line)), 0)
    lines: Iterator[str] = (line for number, line in read_lines(path, encoding) if number > start)
    if not start:
        return paragraphs(lines)
    body = takewhile(lambda line: not _END.match(line), lines)
    # Gutenberg writes _italics_ and types a dash as two hyphens between words.
    plain = (re.sub("-{2,}", " \u2014 ", line.replace("_", "")) for line in body)
    return (text for n, text in enumerate(paragraphs(plain)) if n > 1 or not _CREDIT.match(text))


def paragraphs(lines: Iterator[str]) -> Iterator[str]:
    """Join runs of non-empty lines."""
    for filled, run in groupby(lines, lambda line: bool(line.strip())):
        if filled:
            yield from _pieces(unicodedata.normalize("NFC", " ".join(word for line in run for word in line.split())))


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > MAX_PARAGRAPH:
        limit = start + MAX_PARAGRAPH
        end = text.rfind(". ", start, limit) + 1 or max(text.rfind(" ", start + 1, limit), 0) or limit
        yield text[start:end].strip()
        start = end
    if text[start:].strip():
        yield text[start:].strip()
