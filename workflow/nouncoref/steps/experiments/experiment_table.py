from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from nouncoref.report.experiment_tables import (
    beside_hoste,
    influences,
    parameter_spread,
    search_scores,
    with_intervals,
    with_words,
)
from nouncoref.report.rows import Row, read_rows
from nouncoref.report.tuned_tables import tuned_contrasts, tuned_scores
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(name: str, parts: list[Path], hoste: Path, main_size: int, resampling: dict[str, Any], out: Output) -> None:
    """Make one table of Hoste's experiments, with her figures beside ours where her slides have them."""
    rows, hers = [row for part in parts for row in read_rows(part)], read_rows(hoste)
    bounded = partial(with_intervals, resampling=resampling)
    tables: dict[str, Callable[[], Iterable[Row]]] = {
        "learners": lambda: bounded(rows, against="learner"),
        "feature_selection": lambda: beside_hoste(bounded(search_scores(rows)), hers, "selection"),
        "parameter_optimisation": lambda: bounded(search_scores(rows)),
        "parameter_spread": lambda: parameter_spread(rows),
        "joint_optimisation": lambda: beside_hoste(bounded(search_scores(rows)), hers, "genetic"),
        "downsampling": lambda: bounded(rows),
        "filters": lambda: beside_hoste(
            beside_hoste(bounded(rows), hers, "filters"), hers, "filters_muc", "hoste_muc_"
        ),
        "one_class": lambda: beside_hoste(
            bounded([r for r in rows if r["learner"].endswith("svm")], against="learner"), hers, "one_class"
        ),
        "tuned_clusters": lambda: tuned_scores(rows, resampling),
        "tuned_contrasts": lambda: tuned_contrasts(rows, main_size, resampling),
        "influences": lambda: influences(rows, resampling),
    }
    write_tsv(out, map(with_words, tables[name]()))
