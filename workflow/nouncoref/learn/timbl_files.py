"""TiMBL's instance files: a row of feature values and then a class on each line."""

import re
import unicodedata
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nouncoref.errors import InputError
from nouncoref.files import atomic, read_lines

SEPARATORS = {"columns": " ", "tabbed": "\t", "c4.5": ","}
_BLOCK = 20_000  # lines
_UNSAFE = re.compile(r"[\s\x00-\x1f,%]")
_COLUMN = re.compile(r"[^ \t]+")
_OPENS_QUOTE, _CLOSES_QUOTE = re.compile(r' *"[^"]+'), re.compile(r'[^"]+" *')
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")


class Values(dict[str, int]):
    """Numbers each field as it is first met. Space around a value and the composition of its accents do not count."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def __missing__(self, field: str) -> int:
        name = unicodedata.normalize("NFC", field.strip(" \t"))
        if name not in self:
            self[name] = len(self.names)
            self.names.append(name)
        return self.setdefault(field, self[name])

    def numbers(self) -> np.ndarray:
        """Per code; NaN for what is no number."""
        return np.array([float(name) if _NUMBER.fullmatch(name) else np.nan for name in self.names])


@dataclass(frozen=True)
class Instances:
    file_format: str
    lines: list[str]  # as they stand in the file, but for trailing space and C4.5's full stop
    line_numbers: np.ndarray
    x: np.ndarray  # codes from `Values`
    y: np.ndarray

    def starts_with_names(self) -> bool:
        """Whether the first row looks like column names: no value of it recurs, although other classes do."""
        alone = not (self.x[1:] == self.x[0]).any() and self.y[0] not in self.y[1:]
        return alone and 0 < 2 * len(np.unique(self.y[1:])) <= len(self.y) - 1


def read_instances(
    path: Path, values: Values, file_format: str | None = None, encoding: str = "auto", features: int | None = None
) -> Instances:
    """Without `file_format` or `features`, the first line decides. Empty rows are passed over."""
    reader, rows = _Reader(path, values, file_format, features), read_lines(path, encoding)
    while block := list(islice(rows, _BLOCK if reader.lines else 1)):
        if not (reader.lines and reader.add_regular(block)):
            for number, line in block:
                reader.add(number, line)
    if not reader.lines or reader.file_format is None:
        raise InputError("there are no instances", path)
    table = np.asarray(reader.codes).reshape(len(reader.lines), -1)
    return Instances(reader.file_format, reader.lines, np.asarray(reader.numbers), table[:, :-1], table[:, -1])


class _Reader:
    def __init__(self, path: Path, values: Values, file_format: str | None, features: int | None) -> None:
        self.path, self.values, self.file_format, self.features = path, values, file_format, features or 0
        self.lines: list[str] = []
        self.numbers, self.codes = array("q"), array("i")

    def add(self, number: int, line: str) -> None:
        if not line.strip(" \t" if self.file_format in ("columns", "tabbed") else " \t,;"):
            return
        guessed = self.file_format is None
        self.file_format = file_format = self.file_format or _guess_format(line)
        line, fields = _split(line, file_format)
        self.features = features = self.features or len(fields) - 1
        if len(fields) < 2 or len(fields) - 1 != features:
            expected = f"{features} feature{'s' * (features > 1)}" if features else "features"
            title = (
                f"line {self.numbers[0]} set the number, so remove it if it is a title" if len(self.lines) == 1 else ""
            )
            hint = _spreadsheet_fault(fields, file_format) or title
            raise InputError(
                f"expected {expected} and a class, but the line has {len(fields)} field{'s' * (len(fields) > 1)} "
                f"in the format {file_format.capitalize()}; -F takes Columns (spaces), Tabbed or C4.5 (commas)"
                + (hint and f"; {hint}"),
                self.path,
                number,
            )
        if guessed and (fault := _spreadsheet_fault(fields, file_format)):
            raise InputError(f"{fault}, or name its format with -F to read it as it is", self.path, number)
        if not fields[-1].strip():
            raise InputError("the class is empty; remove a title or a separator at the line's end", self.path, number)
        self.lines.append(line)
        self.numbers.append(number)
        self.codes.extend(map(self.values.__getitem__, fields))

    def add_regular(self, block: list[tuple[int, str]]) -> bool:
        """Add all lines at once, which is several times quicker, unless one of them needs a closer look."""
        assert self.file_format
        separator, width = SEPARATORS[self.file_format], self.features + 1
        lines = [line.rstrip(" \t") for _, line in block]
        if self.file_format == "c4.5":
            lines = [line.removesuffix(".") for line in lines]
        text = "\n".join(lines).encode()
        rows = pc.split_pattern(pc.split_pattern(_as_array(text), "\n").flatten(), separator)
        if (np.diff(np.from_dlpack(rows.offsets)) != width).any():
            return False
        fields = pc.dictionary_encode(rows.flatten())
        distinct, places = fields.dictionary.to_pylist(), np.asarray(np.from_dlpack(fields.indices), np.int32)
        classes = [distinct[place] for place in np.unique(places[width - 1 :: width])]
        if not all(name.strip(" ;") and name == name.strip() for name in classes):
            return False
        if self.file_format == "columns" and ("" in distinct or b"\t" in text):
            return False
        self.lines += lines
        self.numbers.extend(range(block[0][0], block[-1][0] + 1))
        self.codes.frombytes(np.array([self.values[name] for name in distinct], np.int32)[places].tobytes())
        return True


def _as_array(text: bytes) -> pa.Array:
    """`pa.array` would import pandas."""
    return pa.LargeStringArray.from_buffers(1, pa.py_buffer(np.array([0, len(text)])), pa.py_buffer(text))


def _guess_format(line: str) -> str:
    """The commonest separator, as in TiMBL, which however takes tabs for spaces."""
    line = line.strip(" \t")
    spaced = len(_COLUMN.findall(line.replace("\t", "_"))) - 1
    if "\t" in line.replace(",\t", ","):
        return "tabbed" if line.count("\t") > spaced and "\t\t" not in line else "columns"
    return "c4.5" if line.count(",") >= max(spaced, 1) else "columns"


def _spreadsheet_fault(fields: list[str], file_format: str) -> str:
    """Why a line is a spreadsheet's CSV rather than TiMBL's format, if it is. A word may be a lone semicolon."""
    semicolons = sum(field.count(";") for field in fields if field.strip() != ";")
    if file_format != "tabbed" and semicolons >= max(len(fields) - 1, 1):
        return "the fields seem parted by semicolons, which TiMBL's formats do not know; save the file with tabs"
    if file_format == "c4.5" and any(map(_OPENS_QUOTE.fullmatch, fields)) and any(map(_CLOSES_QUOTE.fullmatch, fields)):
        return "a quoted value holds a comma, but TiMBL's formats have no quoting; save the file with tabs"
    return ""


def _split(line: str, file_format: str) -> tuple[str, list[str]]:
    line = line.rstrip(" \t")
    if file_format == "c4.5":
        line = line.removesuffix(".")
    return line, _COLUMN.findall(line) if file_format == "columns" else line.split(SEPARATORS[file_format])


def write_instances(path: Path, columns: Sequence[Sequence[str]], classes: Sequence[object]) -> None:
    """Write TiMBL's column format. White space, commas and % are percent-encoded, and an empty value is a lone %."""

    @cache
    def escape(value: str) -> str:
        return _UNSAFE.sub(lambda match: "%" + match[0].encode().hex("%").upper(), value) or "%"

    with atomic(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        for row in zip(*columns, classes, strict=True):
            file.write(" ".join([escape(str(value)) for value in row]) + "\n")
