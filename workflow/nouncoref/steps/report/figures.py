from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from nouncoref.report.corpora import introduced
from nouncoref.report.figures import by_size, clusters, comparisons
from nouncoref.report.rows import Row, read_rows, select
from nouncoref.report.style import save, wrapped_title
from nouncoref.steps import Output


def main(
    tables: list[Path],
    names: list[str],
    few_sizes: list[int],
    sample: bool,
    pdfs: list[Output],
    pngs: list[Output],
    corpora: dict[str, Any] = {},  # noqa: B006
) -> None:
    """Draw the figures in `names`, each of which is a kind, or a kind, a hyphen and a corpus."""
    read = {path.stem: read_rows(path) for path in tables}
    for name, pdf, png in zip(names, pdfs, pngs, strict=True):
        kind, _, corpus = name.partition("-")
        own = {table: [row for row in rows if row.get("corpus", "") == corpus] for table, rows in read.items()}
        figure = _draw(kind, own, few_sizes)
        untestable = select(own["coverage"], can_test="no")
        title = introduced(corpora.get(corpus, {"corpus": corpus})) + ", low coverage" * bool(untestable)
        wrapped_title(figure.axes[0], title)
        save(figure, pdf, png, sample)


def _draw(kind: str, tables: dict[str, list[Row]], few_sizes: list[int]) -> Figure:
    return {
        "f1_by_size": lambda: by_size.clusters_and_controls(tables["intervals"]),
        "f1_all_conditions": lambda: by_size.score_by_size(tables["intervals"], "f1"),
        "precision_by_size": lambda: by_size.score_by_size(tables["intervals"], "precision"),
        "recall_by_size": lambda: by_size.score_by_size(tables["intervals"], "recall"),
        "gain_ratio_by_size": lambda: by_size.gain_ratio_by_size(
            tables["table8_gain_ratios_match1"], tables["table9_gain_ratios_match0"]
        ),
        "same_cluster_rates": lambda: by_size.same_cluster_rates(tables["same_cluster_rates"]),
        "seed_spread": lambda: by_size.seed_spread(tables["intervals"]),
        "beside_thesis": lambda: by_size.beside_thesis(tables["beside_thesis"]),
        "contrasts": lambda: comparisons.planned_contrasts(tables["contrasts"]),
        "gains": lambda: comparisons.gains(tables["contrasts"], few_sizes),
        "splits": lambda: comparisons.splits(tables["splits"]),
        "learning_curves": lambda: comparisons.learning_curves(tables["learning_curves"]),
        "cluster_quality": lambda: clusters.cluster_quality(tables["cluster_quality"]),
        "cluster_sizes": lambda: clusters.cluster_sizes(tables["cluster_sizes"]),
    }[kind]()
