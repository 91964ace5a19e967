"""How a table is shown, in LaTeX and on the page alike. The files in layouts/ describe each; see docs/results.md."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

from nouncoref.report.corpora import NO_NAMES, Names, with_names
from nouncoref.report.quoting import untokenised
from nouncoref.report.rows import grouped
from nouncoref.report.source_names import system_name

LAYOUTS = Path(__file__).with_name("layouts")
MISSING = "–"
_READABLE: dict[str, Callable[[str], str]] = dict.fromkeys(("system", "reference"), system_name)
_READABLE |= dict.fromkeys(("antecedent_text", "anaphor_text"), untokenised)
_READABLE |= {"verdict": lambda code: {"higher": "helps", "lower": "does harm"}.get(code, code)}


@dataclass(frozen=True)
class Table:
    caption: str
    headings: list[str]
    numeric: list[bool]  # per column
    groups: dict[str, list[list[str]]]  # rows by subheading, which is empty in a table without any


@cache
def layouts() -> dict[str, dict[str, Any]]:
    """By name; `source` names the TSV file."""
    files = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in sorted(LAYOUTS.glob("*.yaml")))
    return {name: {"source": name} | layout for file in files for name, layout in file.items()}


def lay_out(layout: dict[str, Any], rows: list[dict[str, str]], names: Names = NO_NAMES) -> Table:
    """`rows` are as in the TSV file. A column without any value is left out."""
    for column, wanted in layout.get("where", {}).items():
        allowed = {"" if value is None else str(value) for value in (wanted if isinstance(wanted, list) else [wanted])}
        rows = [row for row in rows if row.get(column, "") in allowed]
    rows = [row | {c: show(row[c]) for c, show in _READABLE.items() if c in row} for row in with_names(rows, names)]
    filled = {h: cell for h, cell in layout["columns"].items() if any(fill(cell, row) != MISSING for row in rows)}
    columns = filled or layout["columns"]
    groups = grouped(rows, layout["group"]) if "group" in layout else {"": rows}
    credits = dict.fromkeys(filter(None, (row.get(layout.get("credit", "")) for row in rows)))
    titles = {own["corpus"]: own["introduced"] for own in names.values()}
    return Table(
        " ".join([layout["caption"], *(f"Quoted from {credit}." for credit in credits)]),
        list(map(str, columns)),
        [any(spec for _, _, spec, _ in Formatter().parse(cell)) for cell in columns.values()],
        {
            titles.get(k, k): [[fill(cell, row) for cell in columns.values()] for row in own]
            for k, own in groups.items()
        },
    )


def fill(cell: str, row: dict[str, str]) -> str:
    """A format string such as `{f1:.3f} [{low:.3f}, {high:.3f}]`. Without its first field, the whole cell is a dash."""
    text = ""
    for place, (literal, name, spec, _) in enumerate(Formatter().parse(cell)):
        if name and not row.get(name) and not place:
            return MISSING
        text += literal
        if name:
            text += MISSING if not row.get(name) else number(float(row[name]), spec) if spec else row[name]
    return text.removesuffix(f" [{MISSING}, {MISSING}]")


def number(value: float, spec: str) -> str:
    """With a true minus sign, but none before a value that rounds to zero."""
    text = format(int(value) if float(value).is_integer() else value, spec)
    return text.replace("-", "−" if text.strip("-0.%") else "")
