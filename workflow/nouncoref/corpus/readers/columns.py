"""What CoNLL-2012, CLIN26 and SemEval share: `#begin document`, a token a line, coreference in the last column."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from nouncoref.corpus.document import MAX_SENTENCE_TOKENS
from nouncoref.corpus.readers.brackets import Brackets
from nouncoref.corpus.readers.draft import Draft, Markable
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_lines

Row = tuple[int, list[str]]  # line number and cells
EMPTY = ("-", "_", "*", "")
_BOUNDARY = re.compile(r"#\s*(begin|end)\s+document\b\s*(.*)", re.IGNORECASE)
_NAME = re.compile(r"\((.*)\) ?;?\s*+(?:part\s*+([0-9]{1,9}))?", re.IGNORECASE)
_ITEM = re.compile(r"(\(?)(\w+)(\)?)")
_CELL = re.compile(r"(?:\(?\w++\)?+\|?)++")


def split_cells(line: str) -> list[str]:
    """By tabs if the line has any, so that a token may hold a space; else by spaces."""
    return [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()


def read_rows(path: Path, encoding: str, skipped: Skipped) -> Iterator[tuple[Brackets, list[Row] | None]]:
    """Each sentence's rows with the brackets of its document, and None in place of rows when a document is complete."""
    brackets = None
    rows: list[Row] = []
    number = 0
    for number, line in read_lines(path, encoding, skipped):
        line = line.strip()
        if line and line[0] != "#":
            if brackets is None:
                raise InputError("this line stands outside '#begin document' and '#end document'", path, number)
            rows.append((number, split_cells(line)))
            if len(rows) > MAX_SENTENCE_TOKENS:
                cause = f"the sentence is longer than the limit of {MAX_SENTENCE_TOKENS:,} tokens"
                raise InputError(cause, path, rows[0][0])
            continue
        boundary = _BOUNDARY.fullmatch(line)
        if line and not boundary:
            skipped.add("comment line, left out", path, number)
            continue
        if brackets and rows:
            yield brackets, rows
            rows = []
        if boundary:
            begins = boundary[1].lower() == "begin"
            if brackets:
                if begins:
                    skipped.add("document without '#end document', perhaps cut off", path, number)
                brackets.check_closed()
                yield brackets, None
            brackets = Brackets(Draft(_name(boundary[2]) or path.stem, path, skipped)) if begins else None
    if brackets:
        if rows:
            yield brackets, rows
        skipped.add("document without '#end document', perhaps cut off", path, number)
        brackets.check_closed()
        yield brackets, None


def _name(header: str) -> str:
    """Parts are separate documents, since no chain runs from one into another."""
    if match := _NAME.fullmatch(header):
        part = int(match[2] or 0)
        return f"{match[1]}.part{part}" if part else match[1]
    return header.rstrip(";")


def usual_width(rows: list[Row]) -> int:
    return Counter(len(cells) for _, cells in rows).most_common(1)[0][0]


def is_coreference(cell: str) -> bool:
    return cell in EMPTY or bool(_CELL.fullmatch(cell))


def add_mentions(brackets: Brackets, cell: str, line: int, bare_ids: bool = False) -> None:
    """Take the brackets of the latest token in written order. With `bare_ids`, an id without brackets is ignored."""
    if cell in EMPTY:
        return
    draft = brackets.draft
    items = _ITEM.findall(cell) if is_coreference(cell) else []
    if not items or not all(opens or closes or (bare_ids and label.isdigit()) for opens, label, closes in items):
        cause = f"the last column must hold coreference such as (1), (1, 1) or -, not {cell[:40]!r}"
        raise InputError(cause, draft.path, line)
    for opens, label, closes in items:
        if opens:
            draft.markables.append(Markable(label, line))
            brackets.open(label, draft.markables[-1], draft.size - 1, line)
        if closes:
            brackets.close(label, draft.size, line)


def value(cell: str) -> str:
    return "" if cell in EMPTY else cell
