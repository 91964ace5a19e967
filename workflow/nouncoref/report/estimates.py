"""Each condition's scores with their intervals. The shuffles of one condition are averaged."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import fmean

import numpy as np

from nouncoref.evaluate.pair_scores import precision_recall_f
from nouncoref.evaluate.significance import Interval
from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report.rows import Row, grouped, pick

CELLS = ("split", "features", "size", "same_on_match", "seed", "background_percent", "cluster_file", "training_percent")


def _mean_score(score: int, sums: np.ndarray) -> np.ndarray:
    return precision_recall_f(*np.moveaxis(sums, -1, 0))[score].mean(axis=-1)


SCORES = {name: partial(_mean_score, number) for number, name in enumerate(("precision", "recall", "f1"))}


@dataclass(frozen=True)
class Estimate:
    """One condition on one subset of a corpus's pairs."""

    cells: Row
    counts: np.ndarray  # documents by shuffles (or 1) by tp, fp, fn


def label(row: Row) -> str:
    """A condition in words, such as `clusters, size 10`."""
    size = row["size"] and f"size {row['size']}"
    match = "match 0" if row.get("same_on_match") == 0 else ""
    return ", ".join(filter(None, [FEATURE_SETS[row["features"]].label, row.get("cluster_file"), size, match]))


def with_shuffles_together(scores: list[Row]) -> list[list[Row]]:
    """The rows of scores.tsv, each alone, except that the shuffles of a condition share a list."""
    keyed = (row | {"own": FEATURE_SETS[row["features"]].clusters == "shuffled" or row["run"]} for row in scores)
    groups = grouped(keyed, "corpus", "pairs", "own", *(cell for cell in CELLS if cell != "seed"))
    return [sorted(rows, key=lambda row: row["seed"]) for rows in groups.values()]


def what_varies(row: Row, split: str, seed: int) -> str:
    """How a run departs from the study's own split, clustering and amounts of data."""
    departures = {
        "split": row["split"] != split,
        "seed": row["seed"] not in (None, seed),
        "training": row["training_percent"],
        "background": row["background_percent"],
    }
    return next((name for name, holds in departures.items() if holds), "nothing")


def gather(scores: list[Row], document_scores: list[Row], split: str, seed: int) -> list[Estimate]:
    """In the order of corpus, feature set and size."""
    documents = grouped(document_scores, "corpus", "run", "pairs")
    same_data = ("corpus", "split", "training_percent")
    baselines = grouped((row for row in scores if row["features"] == "baseline"), *same_data)
    estimates = []
    for runs in with_shuffles_together(
        [row for row in scores if (row["corpus"], row["run"], row["pairs"]) in documents]
    ):
        first = runs[0]
        per_run = [documents[run["corpus"], run["run"], run["pairs"]] for run in runs]
        counts = np.array([[[row["tp"], row["fp"], row["fn"]] for row in rows] for rows in per_run]).swapaxes(0, 1)
        values = round(fmean(run["distinct_values"] for run in runs))
        cells = {
            **pick(first, "corpus", "run"),
            "condition": label(first),
            **pick(first, *CELLS, "pairs"),
            "varies": what_varies(first, split, seed),
            "runs": len(runs),
            "f1_min": min(run["f1"] for run in runs),
            "f1_max": max(run["f1"] for run in runs),
            "training_pairs": first["training_pairs"],
            "distinct_values": values,
            "added_values": values - baselines[tuple(first[c] for c in same_data)][0]["distinct_values"],
        }
        estimates.append(Estimate(cells, counts))
    corpora, feature_sets = list(grouped(scores, "corpus")), list(FEATURE_SETS)

    def place(estimate: Estimate) -> tuple[int, ...]:
        c = estimate.cells
        return corpora.index(c["corpus"]), feature_sets.index(c["features"]), c["same_on_match"] == 0, c["size"] or 0

    return sorted(estimates, key=place)


def interval_row(estimate: Estimate, interval: Callable[..., Interval]) -> Row:
    row = dict(estimate.cells)
    for name, statistic in SCORES.items():
        row |= zip((name, f"{name}_low", f"{name}_high"), interval(estimate.counts, statistic), strict=True)
    return row
