"""Tables that rearrange the scores to answer one question each."""

from statistics import fmean

from nouncoref.report.estimates import label, what_varies, with_shuffles_together
from nouncoref.report.rows import Row, grouped, pick, select

_F1 = ("f1", "f1_low", "f1_high")
_SCORES = ("precision", "recall", "f1")


def coverage(data: list[Row], minimum: float) -> list[Row]:
    shares = ("common_nouns_in_vocabulary", "names_in_vocabulary", "heads_in_vocabulary", "pairs_in_vocabulary")
    return [
        pick(row, "corpus", *shares)
        | {"min_coverage": minimum, "can_test": "yes" if row["pairs_in_vocabulary"] >= minimum else "no"}
        for row in data
    ]


def breakdown(scores: list[Row], split: str, seed: int, main_size: int) -> list[Row]:
    """F per subset of pairs, for the conditions at the main size. A subset without positives has none."""
    rows: dict[tuple[str, str], Row] = {}
    for runs in with_shuffles_together(scores):
        first = runs[0]
        if what_varies(first, split, seed) == "nothing" and first["size"] in (None, main_size):
            row = rows.setdefault((first["corpus"], first["run"]), pick(first, "corpus") | {"condition": label(first)})
            row[first["pairs"]] = fmean(run["f1"] for run in runs) if first["tp"] + first["fn"] else None
    return list(rows.values())


def splits(intervals: list[Row], main_size: int) -> list[Row]:
    """The conditions that ran under every split, with three columns per split."""
    runs = select(intervals, pairs="all", training_percent=None, background_percent=None)
    runs = [run for run in runs if run["size"] in (None, main_size) and run["same_on_match"] != 0]
    conditions = grouped((run for run in runs if run["varies"] != "seed"), "corpus", "condition")
    return [
        pick(group[0], "corpus", "condition", "features")
        | {f"{run['split']}_{name}": run[name] for run in group for name in _F1}
        for (corpus, _), group in conditions.items()
        if len(group) == len(conditions[corpus, "baseline"])
    ]


def seed_spread(intervals: list[Row]) -> list[Row]:
    """Per size, F of the clusters over the clustering seeds, and for how many seeds no size did better."""
    runs = select(intervals, features="clusters", same_on_match=1, pairs="all")
    runs = [run for run in runs if run["varies"] in ("nothing", "seed")]
    best = {key: max(run["f1"] for run in group) for key, group in grouped(runs, "corpus", "seed").items()}
    return [
        {
            "corpus": corpus,
            "size": size,
            "seeds": len(group),
            "f1_mean": fmean(run["f1"] for run in group),
            "f1_min": min(run["f1"] for run in group),
            "f1_max": max(run["f1"] for run in group),
            "best_for_seeds": sum(run["f1"] == best[corpus, run["seed"]] for run in group),
        }
        for (corpus, size), group in grouped(runs, "corpus", "size").items()
    ]


def learning_curves(intervals: list[Row]) -> list[Row]:
    """F with part of the training documents or of the background, and with all of it."""
    runs, rows = select(intervals, pairs="all"), []
    for (corpus, condition), group in grouped(runs, "corpus", "condition").items():
        for data in ("training", "background"):
            if partial := sorted(select(group, varies=data), key=lambda run: run[f"{data}_percent"]):
                rows += [
                    {"corpus": corpus, "data": data, "condition": condition, "percent": run[f"{data}_percent"] or 100}
                    | pick(run, "features", "training_pairs", *_F1)
                    for run in [*partial, *select(group, varies="nothing")]
                ]
    return rows


def beside_thesis(intervals: list[Row], thesis: list[Row]) -> list[Row]:
    """The thesis's grid under contiguous folds, with the scores that it published for other data."""
    published = grouped(thesis, "features", "size", "same_on_match")
    runs = select(intervals, split="contiguous", pairs="all", training_percent=None, background_percent=None)
    return [
        pick(run, "corpus", "condition", "features", "size", "same_on_match", "precision", "recall", *_F1)
        | {f"thesis_{name}": theirs.get(name) for name in _SCORES}
        for run in runs
        if run["features"] in ("baseline", "clusters") and run["varies"] != "seed"
        for theirs in published.get((run["features"], run["size"], run["same_on_match"]), [{}])
    ]
