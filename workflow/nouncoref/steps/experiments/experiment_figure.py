from pathlib import Path

from nouncoref.report.corpora import marked
from nouncoref.report.figures import experiments
from nouncoref.report.rows import read_rows, select
from nouncoref.report.style import save
from nouncoref.steps import Output


def main(
    kind: str,
    corpus: str,
    tables: list[Path],
    sample: bool,
    pdf: Output,
    png: Output,
    model_labelled: list[str] = [],  # noqa: B006
) -> None:
    """Draw one figure of Hoste's experiments from one corpus's rows of `tables`."""
    figure = getattr(experiments, kind)([row for table in tables for row in select(read_rows(table), corpus=corpus)])
    figure.axes[0].set_title(
        ": ".join(filter(None, [marked(corpus, model_labelled), figure.axes[0].get_title("left")]))
    )
    save(figure, pdf, png, sample)
