"""Tab-separated tables, without pandas, so that short jobs start quickly."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, dropwhile, zip_longest
from pathlib import Path
from typing import Any, TextIO

from nouncoref.errors import InputError
from nouncoref.files import read_text

# What a spreadsheet would calculate gets an apostrophe in front, even if it has some, so that it can be undone.
_FORMULA = re.compile(r"'*+(?:[=+@\t\r]|-(?!(?:(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?|inf)\Z))")


def read_tsv(path: Path) -> list[dict[str, str]]:
    """The rows under the header, as `write_tsv` got them; lines above the header that start with # are comments."""
    lines = dropwhile(lambda line: line.startswith("#"), io.StringIO(read_text(path), newline=""))
    rows = csv.DictReader(lines, delimiter="\t")
    return [{_unescaped(name): _unescaped(cell) for name, cell in row.items()} for row in rows]


def read_tsv_if_any(path: Path) -> list[dict[str, str]]:
    """No rows, where there is no file."""
    return read_tsv(path) if path.exists() else []


def numbered_rows(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row with its line, of a table that a person may have saved. Its header is the first row with `columns`."""
    reader = csv.reader(io.StringIO(read_text(path), newline=""), delimiter="\t", strict=True)
    header: list[str] = []
    missing, line = list(columns), 1
    try:
        for row in reader:
            cells = [_unescaped(cell.strip()) for cell in row]
            if missing:
                header = [cell.lower() for cell in cells]
                missing = min(missing, [column for column in columns if column not in header], key=len)
            elif any(cells[len(header) :]):
                raise InputError(f"the row has {len(cells)} cells under a header of {len(header)}", path, line)
            elif any(cells):
                yield line, dict(zip_longest(header, cells[: len(header)], fillvalue=""))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"a quotation mark is not closed, or a cell is too long ({error})", path, line) from error
    if missing:
        raise InputError(f"no header with the column {missing[0]} was found; cells must be separated by tabs", path)


def write_tsv(path: Path, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] | None = None) -> None:
    """Write rows under `columns`, by default every key in order of appearance. None and NaN are empty cells."""
    rows = list(rows)
    columns = columns or list(dict.fromkeys(key for row in rows for key in row))
    with path.open("w", encoding="utf-8", newline="") as file:
        stream_tsv(file, columns, ([row.get(column) for column in columns] for row in rows))


def stream_tsv(file: TextIO, columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
    """To an open file, as the rows come. Each holds its values in the order of `columns`."""
    writer = partial(csv.writer, file, delimiter="\t", lineterminator="\n")
    plain, quoted = writer(), writer(quoting=csv.QUOTE_ALL)  # not every Python quotes a carriage return by itself
    for values in chain([columns], rows):
        cells = list(map(_cell, values))
        (quoted if "\r" in "".join(cells) else plain).writerow(cells)


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return "" if value != value else f"{value:.10g}"
    text = "" if value is None else str(value)
    return "'" + text if _FORMULA.match(text) else text


def _unescaped(cell: Any) -> Any:
    return cell[1:] if isinstance(cell, str) and cell.startswith("'") and _FORMULA.match(cell) else cell
