"""CLUTO's matrix files. A header of rows, columns and entries starts a sparse one; rows and columns, a dense one."""

import io
import lzma
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from nouncoref.errors import InputError
from nouncoref.files import find_encoding, not_text, read_lines

_HEADER = re.compile(r"\s*(\d{1,9})\s+(\d{1,15})(?:\s+(\d{1,15}))?\s*", re.ASCII)


def write_matrix(path: Path, rows: csr_array) -> None:
    """Write the sparse form: per row, pairs of a column (from 1) and a value."""
    with path.open("w", encoding="ascii", newline="\n") as file:
        file.write(f"{rows.shape[0]} {rows.shape[1]} {rows.nnz}\n")
        for start, end in pairwise(rows.indptr):
            pairs = zip(rows.indices[start:end].tolist(), rows.data[start:end].tolist(), strict=True)
            file.write(" ".join(f"{column + 1} {value:.9g}" for column, value in pairs) + "\n")


def read_matrix(path: Path, encoding: str = "auto") -> csr_array:
    """Read either form, from a plain, .gz or .xz file."""
    lines = _read_xz(path, encoding) if path.suffix == ".xz" else read_lines(path, encoding)
    number, first = next(((n, line) for n, line in lines if line.strip()), (1, ""))
    if not (header := _HEADER.fullmatch(first)) or not int(header[1]) or not int(header[2]):
        cause = "a CLUTO matrix starts with its numbers of rows, columns and (if sparse) entries, parted by spaces"
        raise InputError(cause, path, number)
    height, width, sparse = int(header[1]), int(header[2]), header[3] is not None
    rows: list[tuple[np.ndarray, np.ndarray]] = []
    for number, line in lines:
        if not line.strip() and (not sparse or len(rows) == height):
            continue
        if len(rows) == height:
            hint = "; in a sparse matrix an empty line is a row" if sparse else ""
            raise InputError(f"the header announces {height} rows, and this is one more{hint}", path, number)
        try:
            rows.append((_sparse_row if sparse else _dense_row)(_numbers(line), width))
        except ValueError as error:
            raise InputError(str(error), path, number) from error
    indptr = np.cumsum([0] + [len(columns) for columns, _ in rows])
    complete = not sparse or indptr[-1] == int(header[3])
    if sparse and complete and rows and len(rows) == height - 1:  # an empty last row without its line end
        indptr = np.append(indptr, indptr[-1])
    elif len(rows) < height:
        raise InputError(f"the file ends after {len(rows)} of the {height} rows in its header", path, number)
    if not complete:
        raise InputError(f"the header announces {header[3]} entries, but the rows hold {indptr[-1]}", path)
    columns, values = map(np.concatenate, zip(*rows, strict=True))
    return csr_array((values, columns, indptr), shape=(height, width))


def _numbers(line: str) -> np.ndarray:
    try:
        numbers = np.array(line.split(), float)
    except ValueError as error:
        raise ValueError(f"expected numbers with decimal points, parted by spaces ({str(error)[:80]})") from error
    if not np.isfinite(numbers).all():
        raise ValueError("a value is infinite or not a number")
    return numbers


def _sparse_row(numbers: np.ndarray, width: int) -> tuple[np.ndarray, np.ndarray]:
    if len(numbers) % 2:
        raise ValueError("expected pairs of a column and a value, but the line has an odd count of numbers")
    columns = numbers[::2]
    if (wrong := (columns < 1) | (columns > width) | (columns % 1 != 0)).any():
        raise ValueError(f"there is no column {columns[wrong][0]:.15g}: columns are numbered from 1 to {width}")
    if len(np.unique(columns)) < len(columns):
        raise ValueError("a column occurs twice in this row")
    return columns.astype(np.int64) - 1, numbers[1::2]


def _dense_row(numbers: np.ndarray, width: int) -> tuple[np.ndarray, np.ndarray]:
    if len(numbers) != width:
        raise ValueError(f"the header announces a dense matrix of {width} columns, but this row has {len(numbers)}")
    columns = np.flatnonzero(numbers)
    return columns, numbers[columns]


def _read_xz(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    try:
        with lzma.open(path) as data:
            codec = find_encoding(data.read(4096), path, None) if encoding == "auto" else encoding
            data.seek(0)
            for number, line in enumerate(io.TextIOWrapper(data, codec, "replace"), 1):
                yield number, line.removeprefix("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise InputError(not_text(encoding), path) from error
    except (lzma.LZMAError, EOFError) as error:
        raise InputError(f"the xz data is truncated or damaged ({error})", path) from error
