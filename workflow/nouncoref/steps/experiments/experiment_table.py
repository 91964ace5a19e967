from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from nouncoref.report.experiment_tables import beside_hoste, influences, parameter_spread, search_scores, with_words
from nouncoref.report.rows import Row, read_rows
from nouncoref.report.tuned_tables import tuned_contrasts, tuned_scores
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(name: str, parts: list[Path], hoste: Path, main_size: int, resampling: dict[str, Any], out: Output) -> None:
    """Make one table of Hoste's experiments, with her figures beside ours where her slides have them."""
    rows, hers = [row for part in parts for row in read_rows(part)], read_rows(hoste)
    tables: dict[str, Callable[[], Iterable[Row]]] = {
        "learners": lambda: rows,
        "feature_selection": lambda: beside_hoste(search_scores(rows), hers, "selection"),
        "parameter_optimisation": lambda: search_scores(rows),
        "parameter_spread": lambda: parameter_spread(rows),
        "joint_optimisation": lambda: beside_hoste(search_scores(rows), hers, "genetic"),
        "downsampling": lambda: rows,
        "filters": lambda: beside_hoste(beside_hoste(rows, hers, "filters"), hers, "filters_muc", "hoste_muc_"),
        "one_class": lambda: beside_hoste([row for row in rows if row["learner"].endswith("svm")], hers, "one_class"),
        "tuned_clusters": lambda: tuned_scores(rows, resampling),
        "tuned_contrasts": lambda: tuned_contrasts(rows, main_size, resampling),
        "influences": lambda: influences(rows),
    }
    write_tsv(out, map(with_words, tables[name]()))
