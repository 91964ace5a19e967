"""Result tables as lists of rows."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from nouncoref.errors import InputError
from nouncoref.tsv import numbered_rows, read_tsv

Row = dict[str, Any]

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?")
# The columns that hold a user's names and words, which stay text even if one is 2024.
_NAMES = {"corpus", "train", "test", "group", "document", "neighbour_document", "cluster_file", "source"} | {
    f"{example}{mention}_{part}"
    for example in ("", "neighbour_")
    for mention in ("anaphor", "antecedent")
    for part in ("key", "members")
}


def read_rows(path: Path) -> list[Row]:
    """With numbers as int or float, and empty cells as None."""
    return list(map(_typed, read_tsv(path)))


def read_checked_rows(path: Path, columns: Mapping[str, type], unique: Sequence[str] = ()) -> list[Row]:
    """The same, of a table that a spreadsheet may have saved.

    It must have `columns`, each of str, int or float, and no two rows may agree in all of `unique`.
    """
    rows: list[Row] = []
    lines: dict[tuple[str | None, ...], int] = {}
    for line, cells in numbered_rows(path, list(columns)):
        if (identity := tuple(map(cells.get, unique))) and lines.setdefault(identity, line) != line:
            raise InputError(f"this row has the same {', '.join(unique)} as line {lines[identity]}", path, line)
        rows.append(_typed(cells))
        for name, kind in columns.items():
            rows[-1][name] = cells[name] if kind is str else _number(cells[name], kind is int)
            if rows[-1][name] is None:
                wanted = "a whole number without separators" if kind is int else "a number"
                raise InputError(f"the column {name} must hold {wanted}, not {cells[name][:40]!r}", path, line)
    return rows


def _typed(cells: dict[str, str]) -> Row:
    return {name: (cell or None) if name in _NAMES else _value(cell) for name, cell in cells.items()}


def _value(cell: str) -> Any:
    if not (number := _NUMBER.fullmatch(cell)):
        return cell or None
    return float(cell) if any(number.groups()) else int(cell)


def _number(cell: str, whole: bool) -> float | None:
    """With a decimal point or comma. In a count, either could also set the thousands apart."""
    value = _value(re.sub(r"[.,]00?$", "", cell) if whole else cell.replace(",", "."))
    return value if isinstance(value, int if whole else int | float) else None


def select(rows: Iterable[Row], **wanted: Any) -> list[Row]:
    return [row for row in rows if all(row[name] == value for name, value in wanted.items())]


def grouped(rows: Iterable[Row], *columns: str) -> dict[Any, list[Row]]:
    """By the value of one column or the tuple of several, in order of appearance."""
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(row[c] for c in columns) if len(columns) > 1 else row[columns[0]], []).append(row)
    return groups


def pick(row: Row, *columns: str) -> Row:
    return {column: row[column] for column in columns}
