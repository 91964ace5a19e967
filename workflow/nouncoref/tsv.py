"""Tab-separated tables, without pandas, so that short jobs start quickly."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from nouncoref.files import read_lines


def read_tsv(path: Path) -> list[dict[str, str]]:
    """The rows under the header; lines above the header that start with # are comments."""
    lines = [line + "\n" for _, line in read_lines(path)]
    header = next((n for n, line in enumerate(lines) if not line.startswith("#")), 0)
    return list(csv.DictReader(lines[header:], delimiter="\t"))


def write_tsv(path: Path, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] | None = None) -> None:
    """Write rows under `columns`, by default every key in order of appearance. None and NaN are empty cells."""
    rows = list(rows)
    columns = columns or list(dict.fromkeys(key for row in rows for key in row))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(columns)
        writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return "" if value != value else f"{value:.10g}"
    return value
