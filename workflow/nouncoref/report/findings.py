"""Sentences worded from one corpus's exploratory numbers. The planned ones are in verdicts.py."""

from statistics import fmean

from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report.layout import number
from nouncoref.report.phrases import bounded, difference, listed, named, score
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.verdicts import MEANING_CONTRASTS, answer, beside_encoder, contrast, resolver_clusters  # noqa: F401

_FEW_PAIRS = 50  # within one cluster; a rate of fewer is not put into words


def different_heads(contrasts: list[Row], main_size: int) -> list[str]:
    rows = select(contrasts, pairs="different_heads", features="clusters", size=main_size, same_on_match=1)
    others = [
        f"{row['reference_f1']:.3f} with {named(FEATURE_SETS[row['reference_features']].label)} "
        f"(a difference of {difference(row)})"
        for row in rows
    ]
    return [
        f"On the pairs with different heads, where meaning would have to show, F is {row['f1']:.3f} with the clusters, "
        f"against {listed(others)}."
        for row in rows[:1]
    ]


def best_size(contrasts: list[Row], main_size: int) -> list[str]:
    if not (rows := select(contrasts, question="size", pairs="all", same_on_match=1)):
        return []
    scores = {main_size: rows[0]["reference_f1"]} | {row["size"]: row["f1"] for row in rows}
    best, worst = max(scores, key=scores.__getitem__), min(scores, key=scores.__getitem__)
    if scores[best] == scores[worst]:
        return [f"Every size gives F = {scores[best]:.3f}."]
    extremes = [f"{difference(row)} at size {size}" for size in (worst, best) for row in select(rows, size=size)]
    return [
        f"F runs from {scores[worst]:.3f} at size {worst} to {scores[best]:.3f} at size {best}.",
        f"Against size {main_size} that is {listed(extremes)}; the extremes were picked after seeing the scores.",
    ]


def seeds(spread: list[Row]) -> list[str]:
    if len(spread) < 2 or spread[0]["seeds"] < 2:
        return []
    winners = [str(row["size"]) for row in spread if row["best_for_seeds"]]
    means = [row["f1_mean"] for row in spread]
    return [
        f"Size {winners[0]} is best with each of the {spread[0]['seeds']} clustering seeds."
        if len(winners) == 1
        else f"No single size is best with all {spread[0]['seeds']} clustering seeds: sizes {listed(winners)} each "
        "score highest with some seed.",
        f"At one size the seeds lie {fmean(row['f1_max'] - row['f1_min'] for row in spread):.3f} apart on average, "
        f"and the sizes' means lie {max(means) - min(means):.3f} apart.",
    ]


def leaks(splits: list[Row]) -> list[str]:
    rows = {row["features"]: row for row in splits}
    kinds = [
        split
        for split in ("group", "document", "contiguous", "shuffled")
        if rows["clusters"].get(f"{split}_f1") is not None
    ]
    extremes = [f"{score(rows['clusters'], f'{split}_f1')} under {split} folds" for split in (kinds[0], kinds[-1])]
    changes = [
        f"The {FEATURE_SETS[features].label} change the baseline's F by "
        + listed(
            [
                f"{number(rows[features][f'{split}_f1'] - rows['baseline'][f'{split}_f1'], '+.3f')} under {split} folds"
                for split in kinds
            ]
        )
        + "."
        for features in ("clusters", "shuffled_clusters")
    ]
    return [*changes, f"With the clusters, F is {listed(extremes)}."]


def best_chance(contrasts: list[Row]) -> list[str]:
    rows = select(contrasts, question="gain", pairs="all", reference_features="same_head")
    if not (rows := [row for row in rows if FEATURE_SETS[row["features"]].clusters != "shuffled"]):
        return []
    best = max(rows, key=lambda row: row["difference"])
    above, below = sum((row["low"] or 0) > 0 for row in rows), sum((row["high"] or 0) < 0 for row in rows)
    return [
        f"Of {len(rows)} ways to add meaning to the same-head feature, the uncorrected interval lies above zero for "
        f"{above} and below zero for {below}.",
        f"The highest, picked after seeing the scores, is {named(best['condition'])}, at {difference(best)}.",
    ]


def more_data(curves: list[Row]) -> list[str]:
    words = {"training": "training documents", "background": "background text"}
    return [
        f"From {line[0]['percent']}% to all of the {words[data]}, F with {named(condition)} goes from "
        f"{score(line[0], 'f1')} to {score(line[-1], 'f1')}."
        for (data, condition), line in grouped(curves, "data", "condition").items()
        if line[0]["features"] in ("baseline", "clusters")
    ]


def without_classifier(rates: list[Row], main_size: int) -> list[str]:
    (row,) = select(rates, size=main_size)
    if row["inside_pairs"] < _FEW_PAIRS or row["excess"] is None or not row["outside_pairs"]:
        return [f"Size {main_size} gives too few pairs to compare rates ({row['inside_pairs']:,} in one cluster)."]
    excess, low, high = (row[name] and 100 * row[name] for name in ("excess", "excess_low", "excess_high"))
    return [
        f"At size {main_size}, different heads corefer in {row['inside_rate']:.1%} of the {row['inside_pairs']:,} "
        f"pairs within one cluster, in {row['shuffled_rate']:.1%} within one shuffled cluster and in "
        f"{row['outside_rate']:.1%} across clusters.",
        f"Real and shuffled clusters differ by {bounded(excess, low, high, '+.1f')} percentage points.",
        f"The pairs within one cluster hold {row['inside_links']:,} of the "
        f"{row['inside_links'] + row['outside_links']:,} links between such heads.",
    ]


def mended_and_broken(changes: list[Row]) -> list[str]:
    found, dropped, lost, made = changes  # in the order of `examples.CHANGES`
    return [
        f"The clusters find {found['all']:,} of the links that the baseline misses ({found['same_head']:,} with the "
        f"same head), and lose {lost['all']:,}.",
        f"They drop {dropped['all']:,} of its false links, and make {made['all']:,} of their own "
        f"({made['different_heads']:,} with different heads).",
    ]


def held_out_documents(learners: list[Row], documents: list[Row]) -> int:
    """Of Hoste's experiments. Their names stand between spaces, and may hold spaces themselves."""
    held_out = f" {learners[0]['held_out']} "
    spaces = sum(name.count(" ") for name in grouped(documents, "document") if f" {name} " in held_out)
    return len(held_out.split()) - spaces
