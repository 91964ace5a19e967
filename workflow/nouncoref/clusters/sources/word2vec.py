"""A file of word vectors as word2vec, GloVe and fastText export them: text or binary, with or without a header."""

import codecs
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import IO

import numpy as np

from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import check_signature, find_encoding, not_text, open_bytes, read_lines

Table = tuple[dict[str, int], np.ndarray]  # each word's row, and the rows; a pruned model has several words to a row
_Row = tuple[int | None, str, np.ndarray]  # line, word and vector; bytes that did not decode are surrogates

_HEADER = re.compile(r"\s*([0-9]{1,12})[ \t]+([1-9][0-9]{0,5})\s*")
_NUMBER = re.compile(r"[-+]?(?:[0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?|[0-9]+\.|nan|inf)", re.IGNORECASE)
_TWO_NUMBERS = re.compile(rb"[ \t]-?[0-9][0-9.,eE+-]*[ \t]+-?[0-9]")
_CONTROL = re.compile(rb"[\0-\x08\x0e-\x1f]")
_UNDECODED = re.compile("[\udc80-\udcff]")
_CUT = re.compile("[^\udc80-\udcff]*[\udcc2-\udcf4][\udc80-\udcbf]{0,2}")  # it ends in the start of a character
_CUT_LENGTH = 40  # characters; word2vec cuts only words that are longer than any real one
_LONGEST_WORD = 10_000  # bytes


def read_word2vec(file: Path, limit: int, encoding: str = "auto", skipped: Skipped | None = None) -> Table:
    """The first `limit` vectors. Rows that are left out are counted in `skipped`, or without it on standard error."""
    counted = skipped or Skipped()
    with open_bytes(file) as data:
        first, start = data.readline(100), data.read(4096)
    check_signature(first, file)
    header = _HEADER.fullmatch(first.decode("latin-1"))
    is_utf16 = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or "16" in encoding
    if header and (_CONTROL.search(start) or not (start.isascii() or _TWO_NUMBERS.search(start))):
        found = _binary_rows(file, int(header[1]), int(header[2]))
    elif b"\0" in first and not is_utf16:
        cause = "this is a binary file, but not word2vec's. Export a model of fastText or gensim in word2vec's format"
        raise InputError(cause, file)
    else:
        found = _text_rows(file, "utf-8" if encoding == "auto" and not is_utf16 else encoding, counted)
    rows: dict[str, int] = {}
    vectors: list[np.ndarray] = []
    for line, word, vector in _decoded(list(islice(found, limit)), file, encoding, counted):
        if not np.isfinite(vector).all():
            raise InputError(f"expected {len(vector)} finite numbers after the word {word[:40]!r}", file, line)
        if not word.strip() or word in rows:
            counted.add(f"vector {'of an earlier word' if word in rows else 'without a word'}, left out", file, line)
        else:
            rows[word] = len(vectors)
            vectors.append(vector)
    if not vectors:
        raise InputError("; ".join(["the file holds no vectors", *counted.lines()]), file)
    for warning in () if skipped else counted.lines():
        print(f"Warning: {warning}", file=sys.stderr)
    return rows, np.array(vectors)


def _binary_rows(file: Path, promised: int, width: int) -> Iterator[_Row]:
    with open_bytes(file) as data:
        data.readline()
        for count in range(promised):
            word, numbers = _binary_word(data), data.read(4 * width)
            if len(numbers) < 4 * width:
                raise _cut_off(promised, count, file)
            yield None, word.decode(errors="surrogateescape"), np.frombuffer(numbers, "<f4")


def _binary_word(data: IO[bytes]) -> bytes:
    return b"".join(islice(takewhile(b" ".__ne__, iter(lambda: data.read(1), b"")), _LONGEST_WORD)).lstrip(b"\n")


def _text_rows(file: Path, encoding: str, skipped: Skipped) -> Iterator[_Row]:
    """The header gives the width, or else most of the first rows do. Whatever stands before the numbers is the word."""
    lines = (row for row in read_lines(file, encoding, skipped, keep_undecoded=True) if row[1].strip(" \t"))
    if not (opening := list(islice(lines, 100))):
        return
    header = _HEADER.fullmatch(opening[0][1])
    widths = Counter(_numbers_at_end(line) for _, line in opening[bool(header) :])
    usual = max(widths, key=widths.__getitem__, default=0)
    width = int(header[2]) if header else max(usual, 2)
    if header and usual and width not in widths:
        cause = f"the header promises {width:,} numbers to a word, but the rows have {usual:,}"
        raise InputError(cause, file, opening[0][0])
    count = 0
    for number, line in chain(opening[bool(header) :], lines):
        count += 1
        if header and count == int(header[1]) + 1:
            skipped.note("file with more vectors than its header says, all read", file)
        cells = _cells(line)
        words = cells[:-width]
        try:
            vector = np.array(cells[-width:], np.float32)
        except ValueError:
            vector = np.empty(0, np.float32)
        if len(vector) != width or not (words or line[0] in " \t"):
            raise InputError(_fault(line, width), file, number)
        if len(words) > 1 and _NUMBER.fullmatch(words[-1]) and not words[-1].isdecimal():  # unlike Formule 1
            skipped.add(f"row with more than {width} numbers, left out", file, number)
        else:
            yield number, " ".join(words), vector
    if header and count < int(header[1]):
        raise _cut_off(int(header[1]), count, file)


def _cells(line: str) -> list[str]:
    return list(filter(None, line.replace("\t", " ").split(" ")))  # other spaces can be words


def _numbers_at_end(line: str) -> int:
    cells = _cells(line)[line[0] not in " \t" :]
    return len(list(takewhile(_NUMBER.fullmatch, reversed(cells))))


def _fault(line: str, width: int) -> str:
    if re.search("[0-9],-?[0-9]|[0-9];-?[0-9]", line):
        return "expected a word and then numbers, with decimal points and with spaces or tabs between them"
    return f"expected {width} numbers after the word, and found {_numbers_at_end(line)}"


def _cut_off(promised: int, count: int, file: Path) -> InputError:
    return InputError(f"the header promises {promised:,} vectors, but the file ends after {count:,}", file)


def _decoded(rows: list[_Row], file: Path, encoding: str, skipped: Skipped) -> Iterator[_Row]:
    """A word that was cut inside a character says nothing of the file's encoding."""
    whole = [word for _, word, _ in rows if len(word) < _CUT_LENGTH or not _CUT.fullmatch(word)]
    undecoded = [word for word in whole if _UNDECODED.search(word)]
    is_utf8 = len(undecoded) <= sum(not word.isascii() for word in whole) / 2 and all(map(_CUT.fullmatch, undecoded))
    codec = "utf-8"
    if encoding == "auto" and not is_utf8:
        codec = find_encoding(" ".join([*whole, ""]).encode(errors="surrogateescape"), file, skipped)
    for line, raw, vector in rows:
        word = raw.encode(errors="surrogateescape").decode(codec, "surrogateescape")
        if _CUT.fullmatch(word):
            skipped.add("word that was cut inside a character, left out", file, line)
        elif _UNDECODED.search(word):
            raise InputError(not_text(encoding), file, line)
        else:
            yield line, word, vector
