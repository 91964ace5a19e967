"""The tables of Hoste's experiments, from the counts that searches and comparisons leave."""

from collections.abc import Iterator
from statistics import median

import numpy as np

from nouncoref.evaluate.pair_scores import COUNTS, counts_from_text, f_score, precision_recall_f, score_cells
from nouncoref.evaluate.significance import compare, interval
from nouncoref.report.rows import Row, grouped, pick, select

WORDS = {
    "memory": "memory-based",
    "ripper": "RIPPER",
    "maxent": "maximum entropy",
    "svm": "two-class SVM",
    "one_class_svm": "one-class SVM",
    "ppc": "PPC",
    "pronoun": "pronouns",
    "name": "names",
    "common": "common nouns",
    "gain_ratio": "gain ratio",
    "hill_climbing": "hill-climbing",
    "one_antecedent": "one antecedent",
}
_NP_TYPES = ("all", "ppc", "pronoun", "name", "common")
_INNER = ("inner_tp", "inner_fp", "inner_fn")
_SUMMED = ("evaluations", "training_pairs", "training_positives", "training_anaphors", *_INNER)
_LISTED = ("clusters", "features", "dropped", "parameters", "finished", "held_out")
_HOSTE = ("accuracy", "precision", "recall", "f1", "remaining_pairs", "remaining_f1")
_INFLUENCES = {
    "feature selection": ("default", "backward", "gain_ratio", "hill_climbing"),
    "parameters": ("default", "parameters"),
    "features and parameters": ("default", "genetic"),
}


def search_scores(winners: list[Row]) -> list[Row]:
    """Pooled over the outer folds. PPC pools the three NP types, each with its own winner.

    The inner folds and the held-out documents differ in more than the search, so optimism compares gains over the
    default, not scores.
    """
    combined = [row | {"np_type": "ppc"} | dict.fromkeys(_LISTED) for row in winners if row["np_type"] != "all"]
    rows = []
    for own in grouped(winners + combined, "corpus").values():
        for np_type in _NP_TYPES:
            for runs in grouped(select(own, np_type=np_type), "learner").values():
                pooled = {search: _pooled(folds) for search, folds in grouped(runs, "search").items()}
                for row in pooled.values():
                    gain, inner_gain = (row[score] - pooled["default"][score] for score in ("f1", "inner_f1"))
                    rows.append(row | {"gain": gain, "inner_gain": inner_gain, "optimism": inner_gain - gain})
    return rows


def _pooled(folds: list[Row]) -> Row:
    sums = {name: sum(row[name] for row in folds) for name in _SUMMED}
    counts = np.sum([[row[name] for name in COUNTS] for row in folds], axis=0)
    listed = {name: "; ".join(str(row[name] or "") for row in folds) for name in _LISTED}
    return {
        **pick(folds[0], "corpus", "learner", "np_type"),
        "condition": folds[0]["search"],
        **score_cells(counts),
        "accuracy": float((counts[0] + counts[3]) / max(counts.sum(), 1)),
        "inner_f1": float(precision_recall_f(*np.array([sums[name] for name in _INNER]))[2]),
        **sums,
        "per_document": " ".join(row.get("per_document", "") for row in folds),
        **{name: text if text.strip("; ") else None for name, text in listed.items()},
    }


def with_intervals(rows: list[Row], resampling: Row, against: str = "condition") -> list[Row]:
    """F's interval over the held-out documents, and the paired `gain` over the first row that differs in `against`."""
    shared = [name for name in ("corpus", "np_type", "learner", "condition") if name != against and name in rows[0]]
    references = grouped(rows, *shared)
    found = []
    for row in rows:
        _, low, high = interval(counts_from_text([row["per_document"]]), f_score, **resampling)
        reference = references[tuple(row[name] for name in shared)][0]
        gain = {} if row is reference else _difference("gain", row, reference, resampling)
        found.append(_without_counts(row) | {"f1_low": low, "f1_high": high} | gain)
    return found


def _difference(name: str, a: Row, b: Row, resampling: Row) -> Row:
    found = compare(counts_from_text([a["per_document"]]), counts_from_text([b["per_document"]]), f_score, **resampling)
    return {name: found.difference, f"{name}_low": found.low, f"{name}_high": found.high}


def _without_counts(row: Row) -> Row:
    return {name: cell for name, cell in row.items() if name != "per_document"}


def beside_hoste(rows: list[Row], hoste: list[Row], table: str, prefix: str = "hoste_") -> list[Row]:
    """Each row with the figures of that learner, NP type and condition in one of her tables, if it has them."""
    hers = grouped(select(hoste, table=table), "learner", "np_type", "condition")
    printed = [name for name in _HOSTE if any(row[name] is not None for row in select(hoste, table=table))]
    return [
        row | {prefix + name: her[name] for her in hers.get(key, []) for name in printed}
        for row in rows
        for key in [(row["learner"], row.get("np_type", "all"), row["condition"])]
    ]


def parameter_spread(trials: list[Row]) -> Iterator[Row]:
    """Inner F over the settings tried, beside the gap between the learners at their defaults and at their best."""
    for (corpus, fold, np_type), rows in grouped(trials, "corpus", "fold", "np_type").items():
        scores = {learner: [row["inner_f1"] for row in own] for learner, own in grouped(rows, "learner").items()}
        defaults, bests = [f[0] for f in scores.values()], [max(f) for f in scores.values()]
        for learner, f in scores.items():
            key = {"corpus": corpus, "fold": fold, "np_type": np_type, "learner": learner, "settings": len(f)}
            spread = {"default": f[0], "lowest": min(f), "median": median(f), "highest": max(f), "spread": _range(f)}
            yield key | spread | {"default_gap": _range(defaults), "best_gap": _range(bests)}


def influences(rows: list[Row], resampling: Row | None = None) -> Iterator[Row]:
    """How far each choice moves held-out F with one classifier for all NP types. `rows` are winners and samplings."""
    searches = select(search_scores([row for row in rows if "search" in row]), np_type="all")
    for corpus, own in grouped(searches, "corpus").items():
        learners = [row | {"condition": row["learner"]} for row in select(own, condition="default")]
        yield {"corpus": corpus, "choice": "learner", "learner": None} | _extremes(learners, resampling)
        for learner, runs in grouped(own, "learner").items():
            choices = {choice: [r for r in runs if r["condition"] in names] for choice, names in _INFLUENCES.items()}
            samplings = [row for row in select(rows, corpus=corpus, learner=learner) if "search" not in row]
            for choice, options in (choices | {"class balance": samplings}).items():
                yield {"corpus": corpus, "choice": choice, "learner": learner} | _extremes(options, resampling)


def _extremes(rows: list[Row], resampling: Row | None) -> Row:
    worst, best = (choose(rows, key=lambda row: row["f1"]) for choose in (min, max))
    names = {"worst": in_words(worst["condition"]), "best": in_words(best["condition"])}
    scores = {"lowest": worst["f1"], "highest": best["f1"], "range": best["f1"] - worst["f1"]}
    return names | scores | (_difference("range", best, worst, resampling) if resampling else {})


def _range(scores: list[float]) -> float:
    return max(scores) - min(scores)


def in_words(name: str) -> str:
    return WORDS.get(name, name)


def with_words(row: Row) -> Row:
    """Adds the columns that the printed tables show in place of codes."""
    return row | {f"{c}_label": in_words(row[c]) for c in ("learner", "np_type", "condition") if c in row}
