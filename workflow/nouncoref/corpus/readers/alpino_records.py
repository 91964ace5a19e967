"""Cutting a byte stream into `alpino_ds` elements, so that each is parsed alone and a fault costs one sentence.

This covers a single sentence, a collection under any root element, and a compact corpus, which is whole XML documents
back to back. A DOCTYPE lies outside the elements, so no parser ever sees it.
"""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from nouncoref.corpus.readers.alpino_containers import Read
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.xml import DECLARATION, as_utf8
from nouncoref.errors import InputError
from nouncoref.files import find_encoding, not_text

MAX_RECORD_BYTES = 8_000_000
_CHUNK = 1 << 18
_START, _END = b"<alpino_ds", b"</alpino_ds>"
_TAG = re.compile(rb"<(/?)([A-Za-z][\w:.-]*)[^<>]*?(/?)>")
_COLLECTIONS = (b"alpino", b"treebank")


class Record(NamedTuple):
    line: int
    xml: bytes = b""  # in UTF-8
    fault: str = ""  # why there is no XML


def read_records(read: Read, name: str, encoding: str, skipped: Skipped | None = None) -> Iterator[Record]:
    """Each sentence's XML. Faults of the whole file (its encoding, a cut, a record past the limit) are raised."""
    unclosed: set[bytes] = set()
    empty = True
    in_comment = False
    read, recoded = _ascii_based(read, name, encoding, skipped)
    declared = "utf-8" if recoded else ""
    for line, piece in _pieces(read, name):
        between = piece
        if piece.startswith(_START) and not in_comment:
            empty = False
            if (end := piece.find(_END)) < 0:
                yield Record(line, fault="the sentence lacks its end tag")
                continue
            xml, between = piece[: end + len(_END)], piece[end + len(_END) :]
            yield Record(line, as_utf8(xml, declared, encoding, name, line, skipped))
            if between.isspace():
                continue
        between, in_comment = _without_comments(between, in_comment)
        if not recoded and (declaration := DECLARATION.search(between)):
            declared = declaration[1].decode()
        if b"\0" in between[:4] and line == 1:
            raise InputError(not_text(encoding), name, 1)
        if _END in between:
            yield Record(line + piece.count(b"\n", 0, piece.rfind(_END)), fault="the sentence lacks its start tag")
        for closing, tag, complete in _TAG.findall(between):
            if tag in _COLLECTIONS and not complete:
                (unclosed.discard if closing else unclosed.add)(tag)
    if unclosed or in_comment:
        raise InputError("the file is truncated: its XML is not closed", name, line + piece.count(b"\n"))
    if empty:
        yield Record(1, fault="the file holds no Alpino sentence")


def _ascii_based(read: Read, name: str, encoding: str, skipped: Skipped | None) -> tuple[Read, bool]:
    """The stream, recoded to UTF-8 if its tags cannot be found as bytes, as in UTF-16; and whether it was."""
    waiting = [read(4)]
    codec = find_encoding(waiting[0], name, skipped) if encoding == "auto" else encoding
    try:
        decoder = codecs.getincrementaldecoder(codec)() if b"\0" in "<".encode(codec) else None
    except LookupError as error:
        raise InputError(f"unknown encoding {codec!r}", name, 1) from error

    def read_on(size: int) -> bytes:
        data = (waiting.pop() if waiting else b"") + read(size)
        try:
            return decoder.decode(data, not data).encode() if decoder else data
        except UnicodeError as error:
            raise InputError(not_text(encoding), name) from error

    return read_on, bool(decoder)


def _pieces(read: Read, name: str) -> Iterator[tuple[int, bytes]]:
    """The stream cut before each start tag, with line numbers."""
    line, rest = 1, b""
    while True:
        try:
            chunk = read(_CHUNK)
        except InputError as error:
            raise InputError(error.cause, name, line + rest.count(b"\n")) from error
        if not chunk:
            yield line, rest
            return
        data, start = rest + chunk, 0
        while (end := data.find(_START, start + 1)) > 0:
            yield line, data[start:end]
            line += data.count(b"\n", start, end)
            start = end
        rest = data[start:]
        if len(rest) > MAX_RECORD_BYTES:
            raise InputError(f"no Alpino sentence ends within the limit of {MAX_RECORD_BYTES:,} bytes", name, line)


def _without_comments(text: bytes, in_comment: bool) -> tuple[bytes, bool]:
    kept, start = [], 0
    while (end := text.find(b"-->" if in_comment else b"<!--", start)) >= 0:
        if not in_comment:
            kept.append(text[start:end])
        start, in_comment = end + 3, not in_comment
    return b"".join(kept) + (b"" if in_comment else text[start:]), in_comment
