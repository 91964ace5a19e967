from pathlib import Path

from nouncoref.report.corpora import marked
from nouncoref.report.figures.answer import FIGURES
from nouncoref.report.rows import read_rows
from nouncoref.report.style import save
from nouncoref.steps import Output


def main(table: Path, name: str, sample: bool, model_labelled: list[str], pdf: Output, png: Output) -> None:
    """Draw the table of this name."""
    rows = [row | {"corpus": marked(row["corpus"], model_labelled)} for row in read_rows(table)]
    save(FIGURES[name](rows), pdf, png, sample)
