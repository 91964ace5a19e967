from pathlib import Path

from nouncoref.report.headline import headline_numbers
from nouncoref.report.latex import escape, latex_macros
from nouncoref.report.rows import read_rows
from nouncoref.report.sample import SAMPLE_NOTE
from nouncoref.report.templating import TEMPLATES, environment
from nouncoref.steps import Output


def main(
    data: Path,
    intervals: Path | None,
    contrasts: Path | None,
    rates: Path | None,
    main_size: int,
    tables: list[str],
    figures: list[str],
    sample: bool,
    macros: Output,
    references: Output,
    example: Output,
    answer: Path | None = None,
) -> None:
    """Write the macros of the headline numbers, the references, and a document that uses all of the LaTeX output."""
    scores, differences, shares, answers = (read_rows(f) if f else [] for f in (intervals, contrasts, rates, answer))
    numbers = headline_numbers(read_rows(data), scores, differences, shares, main_size, answers)
    macros.write_text(f"% {SAMPLE_NOTE}\n" * sample + latex_macros(numbers), encoding="utf-8", newline="\n")
    references.write_bytes((TEMPLATES / "references.bib").read_bytes())
    document = environment().get_template("example.tex").render(tables=tables, figures=figures, escape=escape)
    example.write_text(document, encoding="utf-8", newline="\n")
