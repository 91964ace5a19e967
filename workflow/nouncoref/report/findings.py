"""Sentences worded from one corpus's numbers. Only a planned contrast gets a verdict, and none is "no effect"."""

from statistics import fmean

from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report.layout import number
from nouncoref.report.rows import Row, grouped, select

_FEW_PAIRS = 50  # within one cluster; a rate of fewer is not put into words
_VERDICTS = {
    "higher": "F is higher with {} than with {}.",
    "lower": "F is lower with {} than with {}.",
    "undecided": "The test cannot tell {} from {}.",
}
MEANING_CONTRASTS = (("clusters", "shuffled_clusters"), ("clusters_same_head", "shuffled_same_head"))
_SIDES = ("features", "reference_features")
_MEANING = {
    "higher": "So the clusters' meaning helps: without it, they do worse.",
    "lower": "So any gain of the clusters cannot be credited to meaning: without it, they do better.",
    "undecided": "So these data neither show nor rule out that the clusters' meaning helps.",
}


def answer(contrasts: list[Row], coverage: Row, level: float) -> list[str]:
    """The verdicts in short, and then each planned contrast."""
    planned = select(contrasts, status="planned")
    sentences = [contrast(row, level) for row in planned]
    if coverage["can_test"] == "no":
        share, needed = coverage["pairs_in_vocabulary"], coverage["min_coverage"]
        return [
            f"This corpus cannot test the clusters: {share:.1%} of its pairs have both heads in the vocabulary, and "
            f"{needed:.1%} are needed. What follows describes the scores, not the clusters.",
            *sentences,
        ]
    verdicts = {row["verdict"] for row in planned if (row["features"], row["reference_features"]) in MEANING_CONTRASTS}
    summary = [
        _VERDICTS[row["verdict"]].format(*(_named(FEATURE_SETS[row[side]].label) for side in _SIDES)) for row in planned
    ]
    return [" ".join(summary + ([_MEANING[verdicts.pop()]] if len(verdicts) == 1 else [])), *sentences]


def contrast(row: Row, level: float) -> str:
    scores = (
        f"F is {row['f1']:.3f} with {_named(row['condition'])} and {row['reference_f1']:.3f} with "
        f"{_named(row['reference'])}, a difference of {_difference(row)}"
    )
    from nouncoref.evaluate.significance import reach  # with scipy, which the Snakefile's closing message can spare

    return scores + _test(row | reach(row["smallest_p_corrected"], level))


def different_heads(contrasts: list[Row], main_size: int) -> list[str]:
    rows = select(contrasts, pairs="different_heads", features="clusters", size=main_size, same_on_match=1)
    others = [
        f"{row['reference_f1']:.3f} with {_named(FEATURE_SETS[row['reference_features']].label)} "
        f"(a difference of {_difference(row)})"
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
    extremes = [f"{_difference(row)} at size {size}" for size in (worst, best) for row in select(rows, size=size)]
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
        f"The highest, picked after seeing the scores, is {_named(best['condition'])}, at {_difference(best)}.",
    ]


def more_data(curves: list[Row]) -> list[str]:
    words = {"training": "training documents", "background": "background text"}
    return [
        f"From {line[0]['percent']}% to all of the {words[data]}, F with {_named(condition)} goes from "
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


def resolver_clusters(contrasts: list[Row], model: str = "entity-level model") -> list[str]:
    """What the clusters do to whole chains: the planned contrasts, and the range of the others."""
    sentences = [
        f"With {row['mentions']} mentions the clusters change the {model}'s CoNLL score by "
        f"{_difference(row)}{_test(row)}"
        for row in select(contrasts, status="planned")
    ]
    if others := [row["difference"] for row in select(contrasts, status="exploratory", question="clusters")]:
        lowest, highest = (number(extreme(others), "+.3f") for extreme in (min, max))
        sentences.append(f"In {len(others)} exploratory comparisons they change it by {lowest} to {highest}.")
    return sentences


def beside_encoder(contrasts: list[Row]) -> list[str]:
    """Whether the clusters still add anything to the neural model, and what its encoder adds."""
    verdicts = grouped(select(contrasts, status="planned"), "verdict")
    words = {"higher": "still help", "lower": "do harm", "undecided": "add nothing that the test can show"}
    short = [
        f"{words[verdict]} with {listed([row['mentions'] for row in rows])} mentions"
        for verdict, rows in verdicts.items()
    ]
    models = [
        f"{_difference(row)} with {row['mentions']} mentions"
        for row in select(contrasts, question="model", system="neural", reference="entity")
    ]
    sentences = [
        short and f"Beside the encoder, the clusters {', and '.join(short)}.",
        *resolver_clusters(select(contrasts, status="planned"), "neural model"),
        models and f"Exploratory: without clusters, neural differs from entity by {listed(models)}.",
    ]
    return [sentence for sentence in sentences if sentence]


def _test(row: Row) -> str:
    """The end of a sentence about a planned contrast."""
    p = f"corrected p = {row['p_corrected']:.4f}, smallest attainable {row['smallest_p_corrected']:.4f}"
    if row["verdict"] != "undecided":
        return f": significantly {row['verdict']} ({p})."
    if row["note"]:
        return f". With so few documents or resamples, no result could have been significant ({p})."
    return f". That is not significant ({p}), which leaves open a real difference."


def _named(condition: str) -> str:
    name, _, details = condition.partition(", ")
    name = {"baseline": "the baseline", "same head": "the same-head feature"}.get(name, name)
    return f"{name} ({details})" if details else name


def _difference(row: Row) -> str:
    return bounded(row["difference"], row["low"], row["high"], "+.3f")


def bounded(value: float, low: float | None, high: float | None, spec: str) -> str:
    return number(value, spec) + (
        "" if low is None or high is None else f" [{number(low, spec)}, {number(high, spec)}]"
    )


def score(row: Row, column: str) -> str:
    """With the interval in COLUMN_low and COLUMN_high, if the row has one."""
    return bounded(row[column], row.get(f"{column}_low"), row.get(f"{column}_high"), ".3f")


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
