"""A table of facts, as `nouncoref facts` writes it and as a spreadsheet may have saved it."""

import csv
import io
import re
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TextIO
from unicodedata import normalize

from nouncoref.errors import InputError
from nouncoref.extract.facts import Fact
from nouncoref.files import read_text
from nouncoref.tsv import _unescaped, stream_tsv

_NEEDED = ("relation", "subject", "object")
_DELIMITERS = "\t;,"
_RELATION = re.compile(r'"?\w+"?')


def write_facts(facts: Iterable[Fact], file: TextIO) -> None:
    stream_tsv(file, Fact._fields, facts)


def read_facts(path: str | PathLike[str], encoding: str = "auto") -> list[Fact]:
    """Tabs, semicolons or commas; columns in any order and case; a title, empty rows and repeated headers are fine."""
    lines = list(io.StringIO(normalize("NFC", read_text(Path(path), encoding)), newline=""))
    start, delimiter = _find_header(lines, path)
    table = csv.reader((line.removeprefix("\ufeff") for line in lines[start:]), delimiter=delimiter, strict=True)
    header: list[str] = []
    facts, line = [], start + 1
    try:
        for cells in table:
            _check_quotes(header, cells, delimiter, path, line)
            if set(_NEEDED) <= set(names := _column_names(cells)):
                header = names
            elif any(names) and not (cells[0].startswith("#") and not any(names[1:])):
                facts.append(_fact(header, cells, path, line))
            line = start + table.line_num + 1
    except csv.Error as error:
        raise InputError(f"the row cannot be read; is a quotation mark unpaired? ({error})", path, line) from None
    return facts


def _column_names(cells: list[str]) -> list[str]:
    return [cell.strip(" \"'\r\n").lower() for cell in cells]


def _find_header(lines: list[str], path: str | PathLike[str]) -> tuple[int, str]:
    for number, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            if set(_NEEDED) <= set(_column_names(line.split(delimiter))):
                return number, delimiter
    needed = "relation, subject and object, between tabs, semicolons or commas"
    raise InputError(f"no row names the columns {needed}; `nouncoref facts` writes such a table", path)


def _check_quotes(header: list[str], cells: list[str], delimiter: str, path: str | PathLike[str], line: int) -> None:
    """Two stray quotation marks make one cell of all that lies between them. A cell may hold lines, but no rows."""
    for name, cell in zip(header, cells, strict=False):
        rows = [text.split(delimiter) for text in cell.splitlines()[1:]]
        column = header.index("relation")
        has_rows = any(len(row) > column and len(row) > 1 and _RELATION.fullmatch(row[column]) for row in rows)
        if has_rows or delimiter == "\t" and "\t" in cell.strip() and (rows or name != "sentence"):
            raise InputError(f"a quotation mark opens the {name} and is not closed within that cell", path, line)


def _fact(header: list[str], cells: list[str], path: str | PathLike[str], line: int) -> Fact:
    if any(cell.strip() for cell in cells[len(header) :]):
        raise InputError(f"the row has {len(cells)} cells, and the header {len(header)}", path, line)
    row = {name: _unescaped(" ".join(cell.split())) for name, cell in zip(header, cells, strict=False)}
    if empty := [name for name in _NEEDED if not row.get(name)]:
        raise InputError(f"the row has no {empty[0]}", path, line)
    fact = Fact(*(row.get(name, "") for name in Fact._fields))
    return fact._replace(relation=re.sub("[ -]", "_", fact.relation.lower()), via=fact.via.lower())
