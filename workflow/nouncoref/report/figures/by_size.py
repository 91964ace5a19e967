"""Scores against the average cluster size."""

from matplotlib.figure import Figure

from nouncoref.report.figures.marks import LOOKS, MATCH_0, beside, column, size_axis, with_intervals
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.style import GREY, legend_below, new_figure, series

_FEATURES = {
    "same_cluster": "sameCluster",
    "cluster_pair": "cluster pair",
    "cluster_i": "antecedent's cluster",
    "cluster_j": "anaphor's cluster",
}


def clusters_and_controls(intervals: list[Row]) -> Figure:
    """Only the clusters have their interval here; `score_by_size` has every condition's."""
    rows = select(intervals, varies="nothing", pairs="all")
    figure, axes = new_figure(height=2.6)
    real = select(rows, features="clusters", same_on_match=1)
    bounds = column(real, "f1_low"), column(real, "f1_high")
    axes.fill_between(column(real, "size"), *bounds, color=LOOKS["clusters"]["color"], alpha=0.12, linewidth=0)
    for features in ("clusters", "shuffled_clusters"):
        if line := select(rows, features=features, same_on_match=1):
            axes.plot(column(line, "size"), column(line, "f1"), label=features.replace("_", " "), **LOOKS[features])
    for features in ("baseline", "same_head"):
        for row in select(rows, features=features):
            axes.axhline(row["f1"], label=row["condition"], **LOOKS[features] | {"marker": ""})
    size_axis(axes, rows)
    axes.set_ylabel("F")
    legend_below(figure)
    return figure


def score_by_size(intervals: list[Row], score: str) -> Figure:
    rows = select(intervals, varies="nothing", pairs="all")
    figure, axes = new_figure(height=3.2)
    for features in ("baseline", "same_head"):
        for row in select(rows, features=features):
            axes.axhline(row[score], label=row["condition"], **LOOKS[features] | {"marker": ""})
            if features == "baseline" and row[f"{score}_low"] is not None:
                axes.axhspan(row[f"{score}_low"], row[f"{score}_high"], color=GREY, alpha=0.12, linewidth=0)
    lines = [
        ("clusters", 1, "clusters", LOOKS["clusters"]),
        ("clusters", 0, "clusters, match 0", MATCH_0),
        ("clusters_same_head", 1, "clusters + same head", LOOKS["clusters_same_head"]),
        ("shuffled_clusters", 1, "shuffled clusters", LOOKS["shuffled_clusters"]),
    ]
    for place, (features, match, label, look) in enumerate(lines):
        line = select(rows, features=features, same_on_match=match)
        with_intervals(axes, beside(column(line, "size"), place, len(lines)), line, score, label, look)
    size_axis(axes, rows)
    axes.set_ylabel("F" if score == "f1" else score.capitalize())
    legend_below(figure)
    return figure


def gain_ratio_by_size(match_1: list[Row], match_0: list[Row]) -> Figure:
    """From Tables 8 and 9. Only sameCluster differs between them."""
    figure, axes = new_figure()
    for number, (feature, label) in enumerate(item for item in _FEATURES.items() if item[0] in match_1[0]):
        axes.plot(column(match_1, "size"), column(match_1, feature), label=label, **series(number))
    axes.plot(column(match_0, "size"), column(match_0, "same_cluster"), label="sameCluster, match 0", **MATCH_0)
    size_axis(axes, match_1)
    axes.set_yscale("symlog", linthresh=0.001, linscale=0.4, subs=range(2, 10))  # logarithmic, but with room for 0
    axes.yaxis.set_major_formatter("{x:g}")
    axes.set(ylabel="Gain ratio", ylim=(0, 1))
    legend_below(figure)
    return figure


def same_cluster_rates(rates: list[Row]) -> Figure:
    figure, axes = new_figure()
    lines = {
        "inside": ("in one cluster", LOOKS["clusters"]),
        "shuffled": ("in one shuffled cluster", LOOKS["shuffled_clusters"]),
        "outside": ("in different clusters", LOOKS["baseline"]),
    }
    for number, (place, (label, look)) in enumerate(lines.items()):
        with_intervals(axes, beside(column(rates, "size"), number, len(lines)), rates, f"{place}_rate", label, look)
    size_axis(axes, rates)
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
    axes.set(ylabel="Different heads that corefer", ylim=(0, None))
    legend_below(figure)
    return figure


def seed_spread(intervals: list[Row]) -> Figure:
    rows = select(intervals, features="clusters", same_on_match=1, pairs="all")
    seeds = grouped((row for row in rows if row["varies"] in ("nothing", "seed")), "seed")
    figure, axes = new_figure()
    for number, (seed, line) in enumerate(sorted(seeds.items())):
        axes.plot(column(line, "size"), column(line, "f1"), label=f"seed {seed}", **series(number % 7))
    for row in select(intervals, features="baseline", varies="nothing", pairs="all"):
        axes.axhline(row["f1"], label="baseline", **LOOKS["baseline"] | {"marker": ""})
    size_axis(axes, rows)
    axes.set_ylabel("F of the clusters")
    legend_below(figure, 3)
    return figure


def beside_thesis(rows: list[Row]) -> Figure:
    figure, axes = new_figure(height=3)
    line, (baseline,) = select(rows, same_on_match=1), select(rows, features="baseline")
    with_intervals(axes, column(line, "size"), line, "f1", "clusters", LOOKS["clusters"])
    axes.axhline(baseline["f1"], label="baseline", **LOOKS["baseline"] | {"marker": ""})
    theirs = series(5) | {"markerfacecolor": "white"}
    axes.plot(column(line, "size"), column(line, "thesis_f1"), label="thesis's clusters (other data)", **theirs)
    axes.axhline(baseline["thesis_f1"], label="thesis's baseline (other data)", color=theirs["color"], linestyle=":")
    size_axis(axes, line)
    axes.set_ylabel("F under contiguous folds")
    legend_below(figure)
    return figure
