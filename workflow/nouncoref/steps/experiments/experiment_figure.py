from pathlib import Path

from nouncoref.report.figures import experiments
from nouncoref.report.rows import read_rows, select
from nouncoref.report.style import save
from nouncoref.steps import Output


def main(kind: str, corpus: str, tables: list[Path], sample: bool, pdf: Output, png: Output) -> None:
    """Draw one figure of Hoste's experiments from one corpus's rows of `tables`."""
    figure = getattr(experiments, kind)([row for table in tables for row in select(read_rows(table), corpus=corpus)])
    figure.axes[0].set_title(": ".join(filter(None, [corpus, figure.axes[0].get_title("left")])))
    save(figure, pdf, png, sample)
