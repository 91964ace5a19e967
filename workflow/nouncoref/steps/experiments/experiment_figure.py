from pathlib import Path
from typing import Any

from nouncoref.report.corpora import introduced
from nouncoref.report.figures import experiments
from nouncoref.report.rows import read_rows, select
from nouncoref.report.style import save, wrapped_title
from nouncoref.steps import Output


def main(
    kind: str,
    corpus: str,
    tables: list[Path],
    sample: bool,
    pdf: Output,
    png: Output,
    corpora: dict[str, Any] = {},  # noqa: B006
) -> None:
    """Draw one figure of Hoste's experiments from one corpus's rows of `tables`."""
    figure = getattr(experiments, kind)([row for table in tables for row in select(read_rows(table), corpus=corpus)])
    lines = introduced(corpora.get(corpus, {"corpus": corpus})), figure.axes[0].get_title("left")
    wrapped_title(figure.axes[0], "\n".join(filter(None, lines)))
    save(figure, pdf, png, sample)
