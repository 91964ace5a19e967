from pathlib import Path
from typing import Any

from nouncoref.report.latex import latex_table
from nouncoref.report.layout import lay_out
from nouncoref.report.sample import SAMPLE_NOTE
from nouncoref.steps import Output
from nouncoref.tsv import read_tsv


def main(
    table: Path,
    name: str,
    layout: dict[str, Any],
    sample: bool,
    out: Output,
    corpora: dict[str, Any] = {},  # noqa: B006
) -> None:
    """Set one table for LaTeX."""
    text = latex_table(name, lay_out(layout, read_tsv(table), corpora), SAMPLE_NOTE if sample else "")
    out.write_text(text, encoding="utf-8", newline="\n")
