"""The figures of Hoste's experiments. Each function is named as its figure."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report.experiment_tables import in_words
from nouncoref.report.figures.marks import LOOKS, column, size_axis, with_intervals
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.style import GREY, PAGE_WIDTH, legend_below, new_figure, series

_LEARNERS = {"memory": series(0), "ripper": series(1), "maxent": series(2)}
_POINTS = {"linestyle": "none"}


def parameter_spread(trials: list[Row]) -> Figure:
    """Every setting tried, as a column of points per learner and NP type."""
    figure, axes = new_figure(height=3)
    np_types = grouped(trials, "np_type")
    for place, rows in enumerate(np_types.values()):
        for shift, (learner, own) in zip((-0.2, 0.2), grouped(rows, "learner").items(), strict=True):
            x = place + shift + 0.2 * (column(own, "evaluation") * 0.618 % 1 - 0.5)  # evenly scattered
            look = _LEARNERS[learner] | _POINTS | {"markersize": 2, "alpha": 0.6, "markeredgewidth": 0}
            axes.plot(x, column(own, "inner_f1"), label=in_words(learner), **look)
            defaults = column(select(own, evaluation=1), "inner_f1")
            axes.hlines(defaults, place + shift - 0.16, place + shift + 0.16, "black", linewidth=0.9, label="default")
    axes.set_xticks(range(len(np_types)), map(in_words, np_types))
    axes.grid(False, axis="x")
    axes.set_ylabel("F on the inner folds")
    legend_below(figure, 3)
    return figure


def genetic_progress(trials: list[Row]) -> Figure:
    """Each generation's new candidates, and the best so far."""
    np_types = grouped(trials, "np_type")
    figure, grid = new_figure(PAGE_WIDTH, 2.3, ncols=len(np_types), sharey=True)
    for axes, (np_type, rows) in zip(grid, np_types.items(), strict=True):
        for (learner, _), own in grouped(rows, "learner", "fold").items():
            look, generations = _LEARNERS[learner], grouped(own, "round")
            best = np.maximum.accumulate([column(new, "inner_f1").max() for new in generations.values()])
            faint = look | _POINTS | {"markersize": 2, "alpha": 0.35, "markeredgewidth": 0}
            axes.plot(column(own, "round") + (0.12 if learner == "ripper" else -0.12), column(own, "inner_f1"), **faint)
            axes.plot(list(generations), best, label=f"{in_words(learner)}, best so far", **look)
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
        axes.set(title=in_words(np_type), xlabel="Generation")
    grid[0].set_ylabel("F on the inner folds")
    legend_below(figure)
    return figure


def downsampling(rows: list[Row]) -> Figure:
    """From all negatives to the fewest. Positive selection is no point on that scale, and has no line."""
    figure, grid = new_figure(PAGE_WIDTH, 2.5, ncols=3, sharey=True)
    special = {"default": "all", "one_antecedent": "one\nante-\ncedent"}
    ticks = [special.get(name, name.removesuffix(" to 1")) for name in grouped(rows, "condition")]
    for axes, (score, label) in zip(
        grid, {"precision": "Precision", "recall": "Recall", "f1": "F"}.items(), strict=True
    ):
        for learner, own in grouped(rows, "learner").items():
            *sampled, selected = column(own, score)
            if score == "f1":
                bounds = column(own, "f1_low"), column(own, "f1_high")
                x = np.arange(len(own)) + 0.08 * (list(_LEARNERS).index(learner) - 1)
                axes.vlines(x, *bounds, color=_LEARNERS[learner]["color"], linewidth=0.6, alpha=0.55)
            axes.plot(sampled, label=in_words(learner), **_LEARNERS[learner])
            axes.plot(len(sampled), selected, **_LEARNERS[learner])
        axes.set_xticks(range(len(ticks)), ticks)
        axes.set(title=label, xlabel="Negatives per positive")
    legend_below(figure, 3)
    return figure


def tuned_clusters(rows: list[Row]) -> Figure:
    """F against size under either kind of options, with the controls."""
    figure, grid = new_figure(PAGE_WIDTH, 2.7, ncols=2, sharey=True)
    for axes, (options, own) in zip(grid, grouped(rows, "options").items(), strict=True):
        for features, line in grouped(own, "features").items():
            look, label = LOOKS[features], FEATURE_SETS[features].label
            if features == "clusters":
                line = sorted(line, key=lambda row: row["size"])
                with_intervals(axes, column(line, "size"), line, "f1", label, look)
            elif line[0]["size"]:
                axes.plot(line[0]["size"], line[0]["f1"], label=label, **look | _POINTS)
            else:
                axes.axhline(line[0]["f1"], label=label, **look | {"marker": ""})
        size_axis(axes, own)
        axes.set_title({"default": "overlap, k = 1", "tuned": "MVDM, tuned k"}[options])
    grid[0].set_ylabel("F on held-out documents")
    legend_below(figure, 5)
    return figure


def optimism(rows: list[Row]) -> Figure:
    """What each search gained over the default where it searched, and where it did not."""
    figure, axes = new_figure(height=3.2)
    searches = [row for row in rows if row["condition"] != "default" and row["np_type"] != "ppc"]
    axes.axhline(0, color="black", linewidth=0.6)
    axes.axline((0, 0), slope=1, color=GREY, linewidth=0.6, linestyle="--", label="equal gains")
    for learner, own in grouped(searches, "learner").items():
        axes.plot(
            column(own, "inner_gain"), column(own, "gain"), label=in_words(learner), **_LEARNERS[learner] | _POINTS
        )
    axes.set(xlabel="Gain in F on the inner folds", ylabel="Gain in F on held-out documents")
    legend_below(figure, 3)
    return figure
