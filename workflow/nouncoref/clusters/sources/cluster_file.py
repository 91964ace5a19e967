"""Cluster files: our own format, and reading any. Standard library only."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from nouncoref.clusters.sources.cluster_layouts import (
    LAYOUTS,
    NAME_THE_LAYOUT,
    SEPARATORS,
    Lines,
    Memberships,
    cells,
    read_layout,
)
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_lines

HEADER = "# nouncoref clusters, format 1"
_HEADER = re.compile(r'# nouncoref clusters"?[,;\t]"? ?format (\d+)', re.IGNORECASE)
_UNCLUSTERED = "-1"  # as CLUTO writes it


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


def read_clusters(
    path: Path, encoding: str = "auto", skipped: Skipped | None = None, layout: str = "auto"
) -> dict[str, int]:
    """Each noun's cluster, numbered from 0 without gaps. docs/clustering.md lists the layouts."""
    return read_cluster_file(path, encoding, skipped, layout)[1]


def read_cluster_file(path: Path, encoding: str, skipped: Skipped | None, layout: str) -> tuple[str, dict[str, int]]:
    """The layout in which the file was read, and its clusters. Our own header overrules `layout`."""
    if layout not in LAYOUTS:
        raise InputError(f"unknown layout {layout!r}; choose from {', '.join(LAYOUTS)}", path)
    lines = [(n, unicodedata.normalize("NFC", line)) for n, line in read_lines(path, encoding, skipped)]
    header = next((found for _, line in lines if (found := _HEADER.search(line))), None)
    if header and header[1] != "1":
        raise InputError(f"this cluster file has format {header[1]}, which needs a later release of nouncoref", path)
    lines = [(n, line) for n, line in lines if line.strip(' "' + SEPARATORS) and line.lstrip(' "')[:1] != "#"]
    if not lines:
        raise InputError("the file holds no clusters", path)
    if header:
        layout, memberships = "label_nouns", _own(_without_cells(lines, header.string, path), path)
    else:
        layout, memberships = read_layout(lines, layout, path, skipped or Skipped())
    labels: dict[str, str] = {}
    first_line: dict[str, int] = {}
    for line, words, label in memberships:
        noun = "_".join(words.split())
        if label != _UNCLUSTERED and labels.setdefault(noun, label) != label:
            cause = f"{noun!r} is in two clusters, here and on line {first_line[noun]}; a noun can be in one only"
            hint = f" (read as {layout}; start a title with #, and identify clusters by numbers or {NAME_THE_LAYOUT})"
            raise InputError(cause if header else cause + hint, path, line)
        first_line.setdefault(noun, line)
    if not labels:
        raise InputError("the file holds no clusters", path)
    rank = {label: n for n, label in enumerate(sorted(dict.fromkeys(labels.values()), key=_numbers_first))}
    return layout, {noun: rank[label] for noun, label in labels.items()}


def _numbers_first(label: str) -> tuple[bool, int, str]:
    """Numbers in their order, and other labels as they came."""
    digits = label.lstrip("0") if label.isdecimal() else ""
    return not label.isdecimal(), len(digits), digits


def _without_cells(lines: Lines, header: str, path: Path) -> Lines:
    """Our file as it was before a spreadsheet saved it, which shows in the header or the first number."""
    gap = re.match(r'"?\d+"?([;,])', lines[0][1])
    if header.strip(" ").lower() == HEADER and not gap and not lines[0][1].startswith('"'):
        return lines
    return [(n, " ".join(cells(line.rstrip(SEPARATORS), gap[1] if gap else "\t", path, n))) for n, line in lines]


def _own(lines: Lines, path: Path) -> Memberships:
    for n, line in lines:
        number, *nouns = line.split() or [""]
        if not re.fullmatch(r"\d{1,18}", number) or not nouns:
            raise InputError("expected a cluster's number and then its nouns, parted by spaces or tabs", path, n)
        label = str(int(number))
        yield from ((n, noun, label) for noun in nouns)
