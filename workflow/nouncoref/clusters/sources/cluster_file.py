"""Cluster files: our own, and the forms in which ready-made clusters come. Standard library only."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path

from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_lines

HEADER = "# nouncoref clusters, format 1"
_HEADER = re.compile(r"# nouncoref clusters, format (\d+)", re.IGNORECASE)
_NUMBER = r"(?:(?:cluster|c)[ _#-]?)?(-?\d{1,18})(?:\.0)?"  # 12, c12, cluster 12
_NUMBER_FIRST = re.compile(rf'"?{_NUMBER}"?(?:\s*[:,;|]|\.?\s)\s*(?P<nouns>.+)', re.IGNORECASE)
_NUMBER_LAST = re.compile(rf'(?P<nouns>.+?)(?:[:,;|] ?|\s)"?{_NUMBER}"?', re.IGNORECASE)
_SEPARATORS = "\t;,|"
_UNCLUSTERED = -1  # as CLUTO writes it

Lines = list[tuple[int, str]]
Memberships = Iterator[tuple[int, str, int]]  # line, noun, the file's own number of the cluster


def write_clusters(path: Path, clusters: Mapping[str, int]) -> None:
    """Write a cluster a line, in order of number, with its nouns in the order given."""
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(HEADER + "\n")
        file.writelines(f"{number}\t{' '.join(nouns)}\n" for number, nouns in members(clusters).items())


def members(clusters: Mapping[str, int]) -> dict[int, list[str]]:
    """The nouns of each cluster, in order of cluster number."""
    nouns: dict[int, list[str]] = {}
    for noun, number in clusters.items():
        nouns.setdefault(number, []).append(noun)
    return dict(sorted(nouns.items()))


def read_clusters(path: Path, encoding: str = "utf-8", skipped: Skipped | None = None) -> dict[str, int]:
    """Each noun's cluster, numbered from 0 without gaps. docs/clustering.md lists the accepted forms."""
    lines = list(read_lines(path, encoding))
    version = next((found[1] for _, line in lines if (found := _HEADER.search(line))), None)
    if version not in (None, "1"):
        raise InputError(f"this cluster file has format {version}, which needs a later release of nouncoref", path)
    lines = [(n, line) for n, line in lines if line.strip(" " + _SEPARATORS) and not line.lstrip(' "').startswith("#")]
    clusters: dict[str, int] = {}
    first_line: dict[str, int] = {}
    for line, noun, number in _own(lines, path) if version else _ready_made(lines, path, skipped or Skipped()):
        if number != _UNCLUSTERED and clusters.setdefault(noun, number) != number:
            cause = f"{noun!r} is in two clusters, here and on line {first_line[noun]}; a noun can be in one only"
            raise InputError(cause + " (start a title with #, and identify clusters by numbers)", path, line)
        first_line.setdefault(noun, line)
    if not clusters:
        raise InputError("the file holds no clusters", path)
    rank = {number: n for n, number in enumerate(sorted(set(clusters.values())))}
    return {noun: rank[number] for noun, number in clusters.items()}


def _own(lines: Lines, path: Path) -> Memberships:
    for n, line in lines:
        number, *nouns = line.split() or [""]
        if not re.fullmatch(r"\d{1,18}", number) or not nouns:
            raise InputError("expected a cluster's number and then its nouns, parted by spaces or tabs", path, n)
        yield from ((n, unicodedata.normalize("NFC", noun), int(number)) for noun in nouns)


def _ready_made(lines: Lines, path: Path, skipped: Skipped) -> Memberships:
    lines = [(n, unicodedata.normalize("NFC", line).strip(" " + _SEPARATORS)) for n, line in lines]
    first = {n: found for n, line in lines if (found := _NUMBER_FIRST.fullmatch(line))}
    last = {
        n: found for n, line in lines if line.rstrip('"')[-1:].isdigit() and (found := _NUMBER_LAST.fullmatch(line))
    }
    if lines and all(re.fullmatch(r"[-\d.\s,;]+", line) for _, line in lines):
        raise InputError("the file holds only numbers; put the nouns beside them, as in `paste ROW_LABELS THIS`", path)
    if len(first) == len(last) == len(lines) > 0:
        raise InputError("every line starts and ends with a number; keep only the nouns and their cluster", path)
    numbered = max(first, last, key=len)
    if 2 * len(numbered) < len(lines) or not numbered:
        yield from _split(lines, {n: n for n, _ in lines}, one_noun_a_line=False, path=path)
        return
    start = min(numbered)
    for n, _ in lines:
        if n < start:
            skipped.add("line above the first cluster number, taken for a title or column names", path, n)
        elif n not in numbered:
            raise InputError("most lines hold nouns and a cluster number, but this one does not", path, n)
    numbers = {n: int(found[1 if numbered is first else 2]) for n, found in numbered.items()}
    nouns = [(n, found["nouns"].strip(" " + _SEPARATORS)) for n, found in numbered.items()]
    yield from _split(nouns, numbers, numbered is last or len(set(numbers.values())) < len(numbers), path)


def _split(lines: Lines, numbers: dict[int, int], one_noun_a_line: bool, path: Path) -> Memberships:
    """Nouns are parted by punctuation or tabs if the file uses them throughout, and then may hold spaces."""
    several = [line for _, line in lines if re.search(r"[\s;,|]", line)]
    separator = next((s for s in _SEPARATORS if 2 * sum(s in line for line in several) > len(several)), None)
    if one_noun_a_line and not separator and 2 * sum(line[-1:].isdigit() for line in several) > len(lines):
        separator = " "  # a further column of numbers
    for n, line in lines:
        if separator:
            try:
                cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            except csv.Error as error:
                raise InputError(f"the line cannot be split into nouns ({error})", path, n) from error
        else:
            cells = [line.strip('"')] if one_noun_a_line else line.strip('"').split()
        nouns = ["_".join(cell.split()) for cell in cells if cell.strip()]
        if one_noun_a_line and len(nouns) > 1:
            raise InputError(
                "the line holds more than a noun and its cluster number; remove the other columns", path, n
            )
        yield from ((n, noun, numbers[n]) for noun in nouns)
