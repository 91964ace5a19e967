"""Result tables as lists of rows."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from nouncoref.tsv import read_tsv

Row = dict[str, Any]

_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]\d+)?")
_WORDS = (
    "corpus",
    "document",
    "cluster_file",
    "source",
    "_key",
    "_members",
)  # how columns end that only look like numbers


def read_rows(path: Path) -> list[Row]:
    """With numbers as int or float, and empty cells as None."""
    return [
        {name: (cell or None) if name.endswith(_WORDS) else _value(cell) for name, cell in row.items()}
        for row in read_tsv(path)
    ]


def _value(cell: str) -> Any:
    if not (number := _NUMBER.fullmatch(cell)):
        return cell or None
    return float(cell) if any(number.groups()) else int(cell)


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
