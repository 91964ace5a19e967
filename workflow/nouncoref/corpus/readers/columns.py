"""What CoNLL-2012, CLIN26 and SemEval share: `#begin document`, a token a line, coreference in the last column."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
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
_JOINT = re.compile(r"(?<=\))_|(?<=[\w)])_(?=\()|\|{2,}")
_OPEN_AND_CLOSE = re.compile(r"\(([0-9]+)_([0-9]+)\)")
_BRACKETED = re.compile(r"(?=.*[()])(?:\(?[a-z]?[0-9]++\)?+\|?)++")  # unlike a word or a name tag


def split_cells(line: str) -> list[str]:
    """By tabs if the line has any, so that a token may hold a space; else by spaces."""
    return [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()


def read_rows(path: Path, encoding: str, skipped: Skipped) -> Iterator[tuple[Brackets, list[Row] | None]]:
    """Each sentence's rows with the brackets of its document, and None in place of rows when a document is complete."""
    for brackets, sentences in read_tables(path, encoding, skipped):
        for rows in sentences:
            yield brackets, rows
        check_complete(brackets, sentences)
        yield brackets, None


def read_tables(path: Path, encoding: str, skipped: Skipped) -> Iterator[tuple[Brackets, list[list[Row]]]]:
    """Each document's brackets, and the rows of its sentences."""
    for draft, sentences in _documents(path, encoding, skipped):
        yield Brackets(draft), list(_without_padding(sentences, draft))


def check_complete(brackets: Brackets, sentences: list[list[Row]]) -> None:
    brackets.check_closed()
    if not brackets.draft.markables:
        for line, cells in chain.from_iterable(sentences):
            if any(_BRACKETED.fullmatch(_piped(cell)) for cell in cells[2:]):
                brackets.draft.warn("coreference brackets before the last column, not read", line)


def _documents(path: Path, encoding: str, skipped: Skipped) -> Iterator[tuple[Draft, list[list[Row]]]]:
    draft = None
    sentences: list[list[Row]] = []
    rows: list[Row] = []
    number = 0
    for number, line in read_lines(path, encoding, skipped):
        text = line.strip()
        if text and text[0] != "#":
            if draft is None:
                raise InputError("this line stands outside '#begin document' and '#end document'", path, number)
            if not rows:
                sentences.append(rows)
            rows.append((number, split_cells(line.lstrip()) if "\t" in text else _spaced_cells(text, draft.name)))
            if len(rows) > MAX_SENTENCE_TOKENS:
                cause = f"the sentence is longer than the limit of {MAX_SENTENCE_TOKENS:,} tokens"
                raise InputError(cause, path, rows[0][0])
            continue
        boundary = _BOUNDARY.fullmatch(text)
        if text and not boundary:
            skipped.add("comment line, left out", path, number)
            continue
        rows = []
        if boundary:
            begins = boundary[1].lower() == "begin"
            if draft:
                if begins:
                    skipped.add("document without '#end document', perhaps cut off", path, number)
                yield draft, sentences
            draft, sentences = Draft(_name(boundary[2]) or path.stem, path, skipped) if begins else None, []
    if draft:
        skipped.add("document without '#end document', perhaps cut off", path, number)
        yield draft, sentences


def _spaced_cells(line: str, document: str) -> list[str]:
    """The document's name is one cell, whatever spaces it has."""
    cells, name = line.split(), re.sub(r"\.part[0-9]+$", "", document).split()
    named = cells[: len(name)] == name and len(cells) > len(name) + 1
    return [" ".join(name), *cells[len(name) :]] if name and named else cells


def _without_padding(sentences: list[list[Row]], draft: Draft) -> Iterator[list[Row]]:
    """A tab at a line's end is an empty coreference cell, as in LitBank, or mere padding. The brackets show which."""
    widths = [max(_filled(cells) for _, cells in rows) for rows in sentences]
    columns = [[cells[n - 1] for _, cells in rows if cells[n - 1 :]] for rows, n in zip(sentences, widths, strict=True)]
    bracketed = {n for n, column in zip(widths, columns, strict=True) if _holds_mentions(column)}
    for rows, width, column in zip(sentences, widths, columns, strict=True):
        room = min(len(cells) for _, cells in rows)
        if known := [n for n in range(width, room + 1) if n in bracketed]:
            width = known[0]
        elif room > width and not all(cell in EMPTY or _is_brackets(cell) for cell in column):
            width += 1
            if not bracketed:
                draft.warn("sentence whose last column is empty, read as without mentions", rows[0][0])
        yield [(line, cells[:width]) for line, cells in rows]


def _filled(cells: list[str]) -> int:
    """The number of cells up to the last that is not empty."""
    return next(n for n in range(len(cells), 0, -1) if cells[n - 1])


def _holds_mentions(column: list[str]) -> bool:
    others = [cell for cell in column if cell not in EMPTY and not cell.isdigit()]
    return 2 * sum(bool(_BRACKETED.fullmatch(_piped(cell))) for cell in others) > len(others)


def _is_brackets(cell: str) -> bool:
    return is_coreference(cell) and ("(" in cell or ")" in cell)


def _name(header: str) -> str:
    """Parts are separate documents, since no chain runs from one into another."""
    if match := _NAME.fullmatch(header):
        part = int(match[2] or 0)
        return f"{match[1]}.part{part}" if part else match[1]
    return header.rstrip(";")


def usual_width(rows: list[Row]) -> int:
    return Counter(len(cells) for _, cells in rows).most_common(1)[0][0]


def is_coreference(cell: str) -> bool:
    return cell in EMPTY or bool(_CELL.fullmatch(_piped(cell)))


def _piped(cell: str) -> str:
    """Some tools join brackets by underscores, and INCEpTION leaves an empty item for a mention that goes on."""
    return _JOINT.sub("|", cell)


def add_mentions(brackets: Brackets, cell: str, line: int, bare_ids: bool = False) -> None:
    """Take the brackets of the latest token in written order. With `bare_ids`, an id without brackets is ignored."""
    if cell in EMPTY:
        return
    draft = brackets.draft
    # (2_1) is one mention of the entity 2_1, unless a mention of 1 is waiting for its end.
    piped = _OPEN_AND_CLOSE.sub(lambda m: f"({m[1]}|{m[2]})" if brackets.is_open(m[2]) else m[0], _piped(cell))
    items = _ITEM.findall(piped) if is_coreference(cell) else []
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
