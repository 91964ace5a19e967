"""The committed results of a study, and how a fresh run compares with them."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from nouncoref.tsv import read_tsv, read_tsv_if_any

Row = dict[str, str]
_PATTERNS: tuple[str, ...] = (
    "tables/*",
    "figures/*",
    "latex/*",
    "report.html",
    "clusters/size-*",
    "clusters/shuffled-*/*",
)
_PATTERNS += ("clusters/source_*/*", "descriptions/*/*")
FROM_PUBLISHED = "published counts"  # the role of an input that stands in for the background
_SHOWN = 3  # rows per table


def is_published(file: Path) -> bool:
    """For a path within a study's folder."""
    return any(file.match(pattern) and len(file.parts) == pattern.count("/") + 1 for pattern in _PATTERNS)


def published_settings(folder: Path) -> dict[str, str]:
    """Of the study whose results are in the folder."""
    return {row["setting"]: row["value"] for row in read_tsv_if_any(folder / "tables/settings.tsv")}


def scored_in(settings: dict[str, str]) -> set[tuple[str, ...]]:
    """The corpora that rows of settings.tsv score, each as its name and where it comes from."""
    entries = [key.removesuffix(".name") for key in settings if re.fullmatch(r"corpora\[\d+\]\.name", key)]
    return {
        tuple(settings.get(f"{entry}.{key}", "") for key in ("name", "path", "source", "bundled"))
        for entry in entries
        if settings.get(f"{entry}.use") != "training"
    }


def sources_in(settings: dict[str, str]) -> dict[str, dict[str, str]]:
    """By name: the rows of settings.tsv that say what a source of knowledge is made from."""
    entries: dict[str, dict[str, str]] = defaultdict(dict)
    for key, value in settings.items():
        if (found := re.fullmatch(r"(knowledge\.sources\[\d+\])\.(.+)", key)) and found[2] not in ("planned", "use"):
            entries[found[1]][found[2]] = value
    return {entry["name"]: entry for entry in entries.values()}


def differences(fresh: Path, published: Path) -> Iterator[str]:
    """What a fresh table or cluster file says that the published one does not.

    The published tables cover all targets, so rows and cells that only they have are no difference.
    """
    if not published.exists():
        yield "it is not published"
    elif "clusters" in fresh.parts[-3:-1]:
        new, old = (set(path.read_text(encoding="utf-8").splitlines()) for path in (fresh, published))
        if new != old:
            yield f"{len(new - old):,} of its {len(new):,} lines differ"
    else:
        yield from _table_differences(
            [row for row in read_tsv(fresh) if row.get("role") != FROM_PUBLISHED], read_tsv(published)
        )


def _table_differences(fresh: list[Row], published: list[Row]) -> Iterator[str]:
    if published and not fresh:
        yield "it has no rows"
    by_words = defaultdict(list)
    words = [c for c in (fresh[0] if fresh else []) if all(row[c] and _number(row[c]) is None for row in fresh)]
    for row in published:
        by_words[tuple(row.get(column) for column in words)].append(row)
    unmatched = [
        (line, row)
        for line, row in enumerate(fresh, 2)
        if all(_other_cells(row, old) for old in by_words[tuple(row[column] for column in words)])
    ]
    for line, row in unmatched[:_SHOWN]:
        nearest = min(
            by_words[tuple(row[c] for c in words)] or published or [{}], key=lambda old: len(_other_cells(row, old))
        )
        cells = "; ".join(f"{c} is {row[c]}, published {nearest.get(c) or 'empty'}" for c in _other_cells(row, nearest))
        yield f"line {line} ({', '.join(row[column] for column in words[:4])}): {cells}"
    if len(unmatched) > _SHOWN:
        yield f"{len(unmatched) - _SHOWN:,} more rows differ"


def _other_cells(fresh: Row, published: Row) -> list[str]:
    return [column for column, cell in fresh.items() if cell and not _same(cell, published.get(column, ""))]


def _same(one: str, other: str) -> bool:
    if one == other:
        return True
    a, b = _number(one), _number(other)
    return a is not None and b is not None and math.isclose(a, b, rel_tol=1e-7, abs_tol=1e-12)


def _number(cell: str) -> float | None:
    try:
        return float(cell)
    except ValueError:
        return None
