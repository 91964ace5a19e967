"""Recognising a coreference format from the start of a file."""

import re
from pathlib import Path

from nouncoref.corpus.readers.columns import split_cells
from nouncoref.files import open_bytes

_SNIFFED_BYTES = 65_536
_BEGIN = re.compile(r"#\s*begin\s+document\b\s*(\(?)", re.IGNORECASE)
_CONLLU = re.compile(r"(1|0\.1|1-[0-9]+)(\t[^\t]*){8,9}$|#\s*(newdoc\b|global\.Entity\s*=|sent_id\s*=)")
_KNACK = re.compile(r"<\s*+COREF\s++\w+\s*=", re.IGNORECASE)
_MMAX2 = re.compile(r"<(words|markables|toplevel)[\s/>]")
_JSONLINES = re.compile(r'"(doc_key|cased_words)"\s*:|"(\w+_)?clusters"\s*:\s*\[|"sentences"\s*:\s*\[\s*\[\s*"')
_SUFFIXES = {".conllu": "corefud", ".conll": "conll2012", ".jsonlines": "jsonlines"}


def detect_format(path: Path) -> str | None:
    """The format that the start of the file shows, or else its suffix. None for anything else, such as plain text."""
    text = start_of(path)
    if path.suffix.lower() == ".ann":
        return "brat"
    if re.match(r'\s*+\[?\s*+\{\s*"', text) and _JSONLINES.search(text):
        return "jsonlines"
    lines = [line.strip() for line in re.split("[\r\n]+", text) if line.strip()]
    for n, line in enumerate(lines):
        if begin := _BEGIN.match(line):
            rows = [split_cells(line) for line in lines[n : n + 20] if line[0] != "#"]
            numbers = [cells[0] for cells in rows if cells[0].isdigit() and len(cells) > 4]
            if not begin[1] and (len(numbers) == 1 or len(set(numbers)) > 1):  # else a number is the document's name
                return "semeval"
            return "clin26" if max(map(len, rows), default=0) == 4 else "conll2012"
        if _CONLLU.match(line):
            return "corefud"
    if _KNACK.search(text):
        return "knack"
    if path.suffix.lower() not in (".xsl", ".mmax") and text.lstrip().startswith("<") and _MMAX2.search(text):
        return "mmax2"
    return _SUFFIXES.get(path.suffix.lower())


def start_of(path: Path) -> str:
    """Only the ASCII in it counts, so that a file in the wrong encoding reaches its reader, which names the line."""
    with open_bytes(path) as file:
        start = file.read(_SNIFFED_BYTES)
    return start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").decode("ascii", "replace")
