from pathlib import Path
from typing import Any

from nouncoref.report.corpora import with_names
from nouncoref.report.figures.answer import FIGURES
from nouncoref.report.rows import read_rows
from nouncoref.report.style import save
from nouncoref.steps import Output


def main(table: Path, name: str, sample: bool, corpora: dict[str, Any], pdf: Output, png: Output) -> None:
    """Draw the table of this name."""
    save(FIGURES[name](with_names(read_rows(table), corpora)), pdf, png, sample)
