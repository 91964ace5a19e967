from pathlib import Path
from typing import Any

from nouncoref.report.corpora import with_names
from nouncoref.report.figures import knowledge
from nouncoref.report.rows import read_rows
from nouncoref.report.style import save
from nouncoref.steps import Output


def main(
    table: Path,
    links: Path,
    sample: bool,
    pdfs: list[Output],
    pngs: list[Output],
    corpora: dict[str, Any] = {},  # noqa: B006
) -> None:
    """Draw each source's difference from its control, and the links that it reaches."""
    scores, reached = (with_names(read_rows(file), corpora) for file in (table, links))
    figures = knowledge.differences(scores), knowledge.reach(reached)
    for figure, pdf, png in zip(figures, pdfs, pngs, strict=True):
        save(figure, pdf, png, sample)
