"""Alpino XML, in any container and of any generation, as sentences with UD's tags and relations."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from nouncoref.corpus.background_files import ALPINO_COMPACT, ALPINO_XML, ARCHIVES, DACT, background_files
from nouncoref.corpus.readers.alpino_containers import open_members
from nouncoref.corpus.readers.alpino_records import Record, read_records
from nouncoref.corpus.readers.alpino_tree import TreeSentence, convert
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.xml import SAFE_OPTIONS
from nouncoref.errors import InputError

_LOOK_AHEAD = 1 << 16  # bytes
_LOOK_AT_FILES = 10


def is_alpino(path: Path) -> bool:
    """Whether a file, archive or folder holds Alpino trees. A .dact file does, though reading it is refused."""
    if path.name.lower().endswith((*ALPINO_COMPACT, DACT)):
        return True
    try:
        if path.is_dir():
            return any(map(is_alpino, _alpino_files(path)[:_LOOK_AT_FILES]))
        for _, (_, stream) in zip(range(_LOOK_AT_FILES), open_members(path), strict=False):
            if b"<alpino_ds" in stream(_LOOK_AHEAD).replace(b"\0", b""):  # in UTF-16 too
                return True
    except InputError:
        pass
    return False


def read_sentences(path: Path, encoding: str = "auto", skipped: Skipped | None = None) -> Iterator[TreeSentence]:
    """Stream the sentences of a file or folder. `encoding` holds where the XML declares none.

    A malformed sentence is an error or, given `skipped`, is counted there and left out.
    """
    parser = etree.XMLParser(remove_blank_text=True, collect_ids=False, **SAFE_OPTIONS)
    for file in _alpino_files(path) if path.is_dir() else [path]:
        for name, read in open_members(file):
            for record in read_records(read, name, encoding, skipped):
                try:
                    yield _sentence(record, parser)
                except InputError as fault:
                    line = record.line + (fault.line or 1) - 1
                    if skipped is None:
                        raise InputError(fault.cause, name, line) from fault
                    skipped.add(fault.cause, name, line)


def _alpino_files(folder: Path) -> list[Path]:
    return [file for file in background_files([folder]) if file.name.lower().endswith((*ALPINO_XML, *ARCHIVES))]


def _sentence(record: Record, parser: etree.XMLParser) -> TreeSentence:
    if record.fault:
        raise InputError(record.fault)
    try:
        root = etree.fromstring(record.xml, parser)
    except etree.XMLSyntaxError as error:
        raise InputError("the sentence is malformed XML, or nested too deeply", line=error.lineno) from error
    return convert(root)
