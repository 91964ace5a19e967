from pathlib import Path

from nouncoref.report.figures import knowledge
from nouncoref.report.rows import read_rows
from nouncoref.report.style import save
from nouncoref.steps import Output


def main(table: Path, links: Path, sample: bool, pdfs: list[Output], pngs: list[Output]) -> None:
    """Draw each source's difference from its control, and the links that it reaches."""
    figures = knowledge.differences(read_rows(table)), knowledge.reach(read_rows(links))
    for figure, pdf, png in zip(figures, pdfs, pngs, strict=True):
        save(figure, pdf, png, sample)
