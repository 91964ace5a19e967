"""How a table is shown, in LaTeX and on the page alike. The files in layouts/ describe each; see docs/results.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

from nouncoref.report.corpora import corpora_in
from nouncoref.report.rows import grouped

LAYOUTS = Path(__file__).with_name("layouts")
MISSING = "–"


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


def lay_out(layout: dict[str, Any], rows: list[dict[str, str]], model_labelled: Sequence[str] = ()) -> Table:
    """`rows` are as in the TSV file. A column without any value is left out."""
    for column, wanted in layout.get("where", {}).items():
        allowed = {"" if value is None else str(value) for value in (wanted if isinstance(wanted, list) else [wanted])}
        rows = [row for row in rows if row.get(column, "") in allowed]
    filled = {h: cell for h, cell in layout["columns"].items() if any(fill(cell, row) != MISSING for row in rows)}
    columns = filled or layout["columns"]
    groups = grouped(rows, layout["group"]) if "group" in layout else {"": rows}
    credits = dict.fromkeys(filter(None, (row.get(layout.get("credit", "")) for row in rows)))
    notes = [f"Quoted from {credit}." for credit in credits]
    if by_model := sorted(corpora_in(rows).intersection(model_labelled), key=model_labelled.index):
        notes.append(f"The chains of {', '.join(by_model)} are model-labelled.")
    return Table(
        " ".join([layout["caption"], *notes]),
        list(map(str, columns)),
        [any(spec for _, _, spec, _ in Formatter().parse(cell)) for cell in columns.values()],
        {name: [[fill(cell, row) for cell in columns.values()] for row in group] for name, group in groups.items()},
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
    return text


def number(value: float, spec: str) -> str:
    """With a true minus sign."""
    return format(int(value) if float(value).is_integer() else value, spec).replace("-", "−")
