"""Sentences worded from one corpus's numbers. Only a planned contrast gets a verdict, and none is "no effect"."""

from statistics import fmean

from nouncoref.report.layout import number
from nouncoref.report.rows import Row, grouped, select
from nouncoref.study.conditions import FEATURE_SETS

_MEANING = {
    "higher": "So what the clusters know of meaning helps: the same clusters without it do worse.",
    "lower": "So any gain of the clusters cannot be credited to meaning: the same clusters without it do better.",
    "undecided": "So these data do not show that the clusters' meaning helps, nor that it does not.",
}


def answer(contrasts: list[Row], coverage: Row, level: float) -> list[str]:
    planned = select(contrasts, status="planned")
    sentences = [contrast(row, level) for row in planned]
    if coverage["can_test"] == "no":
        share, needed = coverage["pairs_in_vocabulary"], coverage["min_coverage"]
        return [
            f"This corpus cannot test the clusters: {share:.1%} of its pairs have both heads in the vocabulary, and "
            f"{needed:.1%} are needed. What follows describes the scores, not the clusters.",
            *sentences,
        ]
    real_against_shuffled = (("clusters", "shuffled_clusters"), ("clusters_same_head", "shuffled_same_head"))
    verdicts = {
        row["verdict"] for row in planned if (row["features"], row["reference_features"]) in real_against_shuffled
    }
    return sentences + ([_MEANING[verdicts.pop()]] if len(verdicts) == 1 else [])


def contrast(row: Row, level: float) -> str:
    p = f"corrected p = {row['p_corrected']:.4f}, smallest attainable {row['smallest_p_corrected']:.4f}"
    scores = (
        f"F is {row['f1']:.3f} with {_named(row['condition'])} and {row['reference_f1']:.3f} with "
        f"{_named(row['reference'])}, a difference of {_difference(row)}"
    )
    if row["verdict"] != "undecided":
        return f"{scores}: significantly {row['verdict']} ({p})."
    if row["smallest_p_corrected"] > level:
        return f"{scores}. With so few documents or resamples, no result could have been significant ({p})."
    return f"{scores}. That is not significant ({p}), which leaves open a real difference in either direction."


def different_heads(contrasts: list[Row], main_size: int) -> list[str]:
    rows = select(contrasts, pairs="different_heads", features="clusters", size=main_size, same_on_match=1)
    return [
        f"On the pairs with different heads, where meaning would have to show, F is {row['f1']:.3f} with the clusters "
        f"and {row['reference_f1']:.3f} with {_named(row['reference'])}: {_difference(row)}."
        for row in rows
    ]


def best_size(contrasts: list[Row], main_size: int) -> list[str]:
    if not (rows := select(contrasts, question="size", pairs="all", same_on_match=1)):
        return []
    scores = {main_size: rows[0]["reference_f1"]} | {row["size"]: row["f1"] for row in rows}
    best, worst = max(scores, key=scores.__getitem__), min(scores, key=scores.__getitem__)
    if scores[best] == scores[worst]:
        return [f"Every size gives F = {scores[best]:.3f}."]
    sentences = [f"F runs from {scores[worst]:.3f} at size {worst} to {scores[best]:.3f} at size {best}."]
    return sentences + [
        f"Size {best}, picked after seeing the scores, differs from size {main_size} by {_difference(row)}."
        for row in select(rows, size=best)
    ]


def seeds(spread: list[Row]) -> list[str]:
    if len(spread) < 2 or spread[0]["seeds"] < 2:
        return []
    winners = [str(row["size"]) for row in spread if row["best_for_seeds"]]
    means = [row["f1_mean"] for row in spread]
    return [
        f"Size {winners[0]} is best with each of the {spread[0]['seeds']} clustering seeds."
        if len(winners) == 1
        else f"No single size is best with all {spread[0]['seeds']} clustering seeds: sizes {_listed(winners)} each "
        "score highest with some seed.",
        f"At one size the seeds lie {fmean(row['f1_max'] - row['f1_min'] for row in spread):.3f} apart on average, "
        f"and the sizes' means lie {max(means) - min(means):.3f} apart.",
    ]


def leaks(splits: list[Row]) -> list[str]:
    rows = {row["features"]: row for row in splits}
    return [
        f"The {FEATURE_SETS[features].label} add "
        + _listed(
            [
                f"{number(rows[features][f'{split}_f1'] - rows['baseline'][f'{split}_f1'], '+.3f')} under {split} folds"
                for split in ("group", "document", "contiguous", "shuffled")
                if rows[features].get(f"{split}_f1") is not None
            ]
        )
        + " to the baseline's F."
        for features in ("clusters", "shuffled_clusters")
    ]


def best_chance(contrasts: list[Row]) -> list[str]:
    rows = select(contrasts, question="gain", pairs="all", reference_features="same_head")
    if not (rows := [row for row in rows if FEATURE_SETS[row["features"]].clusters != "shuffled"]):
        return []
    best = max(rows, key=lambda row: row["difference"])
    above, below = sum((row["low"] or 0) > 0 for row in rows), sum((row["high"] or 0) < 0 for row in rows)
    return [
        f"Of {len(rows)} ways to add meaning to the same-head feature, the uncorrected interval lies above zero for "
        f"{above} and below zero for {below}.",
        f"The highest, picked after seeing the scores, is {_named(best['condition'])}, at {_difference(best)}.",
    ]


def more_data(curves: list[Row]) -> list[str]:
    words = {"training": "training documents", "background": "background text"}
    return [
        f"From {line[0]['percent']}% to all of the {words[data]}, F with {_named(condition)} goes from "
        f"{line[0]['f1']:.3f} to {line[-1]['f1']:.3f}."
        for (data, condition), line in grouped(curves, "data", "condition").items()
        if line[0]["features"] in ("baseline", "clusters")
    ]


def without_classifier(rates: list[Row], main_size: int) -> list[str]:
    return [
        f"At size {main_size}, different heads corefer in {row['inside_rate']:.1%} of the {row['inside_pairs']:,} "
        f"pairs within one cluster, in {row['shuffled_rate']:.1%} within one shuffled cluster and in "
        f"{row['outside_rate']:.1%} across clusters. The first less the second is "
        f"{_bounded(row['excess'], row['excess_low'], row['excess_high'], '+.1%')}. The pairs within one cluster hold "
        f"{row['inside_links']:,} of the {row['inside_links'] + row['outside_links']:,} links between such heads."
        for row in select(rates, size=main_size)
        if row["excess"] is not None and row["outside_pairs"]
    ]


def mended_and_broken(changes: list[Row]) -> list[str]:
    mended, broken = (
        {column: sum(row[column] for row in select(changes, effect=effect)) for column in ("all", "same_head")}
        for effect in ("mended", "broken")
    )
    return [
        f"The clusters mend {mended['all']:,} of the baseline's predictions and break {broken['all']:,}. Of these, "
        f"{mended['same_head']:,} and {broken['same_head']:,} are pairs with the same head."
    ]


def _named(condition: str) -> str:
    name, _, details = condition.partition(", ")
    name = {"baseline": "the baseline", "same head": "the same-head feature"}.get(name, name)
    return f"{name} ({details})" if details else name


def _difference(row: Row) -> str:
    return _bounded(row["difference"], row["low"], row["high"], "+.3f")


def _bounded(value: float, low: float | None, high: float | None, spec: str) -> str:
    return number(value, spec) + (
        "" if low is None or high is None else f" [{number(low, spec)}, {number(high, spec)}]"
    )


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
