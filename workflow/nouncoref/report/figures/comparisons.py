"""Conditions set against each other."""

from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report.figures.marks import LOOKS, beside, column, log_axis, with_intervals
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.style import legend_below, new_figure, series

_SPLITS = ("group", "document", "contiguous", "shuffled")  # from the least to the most that training shares with test
_DATA = {"training": "Training documents (%)", "background": "Background text (%)"}


def planned_contrasts(contrasts: list[Row]) -> Figure:
    rows = select(contrasts, status="planned")
    figure, axes = new_figure(height=0.9 + 0.5 * len(rows))
    _differences(axes, np.arange(len(rows)), rows, series(0))
    for y, row in enumerate(rows):
        text = " against ".join(FEATURE_SETS[row[side]].label for side in ("features", "reference_features"))
        box = {"facecolor": "white", "edgecolor": "none", "pad": 1}
        axes.text(0.01, y - 0.22, text, transform=axes.get_yaxis_transform(), fontsize=7, bbox=box, in_layout=False)
    at_size = next((f" at size {row['size']}" for row in rows if row["size"]), "")
    axes.set(yticks=[], ylim=(len(rows) - 0.6, -0.6), xlabel="Difference in F" + at_size)
    axes.spines["left"].set_visible(False)
    return figure


def gains(contrasts: list[Row], sizes: list[int]) -> Figure:
    """What each feature set adds to the baseline or to the same head, at a few sizes."""
    rows = select(contrasts, question="gain", pairs="all")
    rows = [row for row in rows if row["same_on_match"] != 0 and row["size"] in (None, *sizes)]
    panels = {
        reference: grouped((row | {"name": row["condition"].split(", size")[0]} for row in group), "name")
        for reference, group in grouped(rows, "reference").items()
    }
    heights = [len(names) for names in panels.values()]
    figure, grid = new_figure(height=1.4 + 0.25 * sum(heights), nrows=len(panels), squeeze=False, height_ratios=heights)
    for axes, (reference, names) in zip(grid[:, 0], panels.items(), strict=True):
        for number, size in enumerate([*sizes, None]):
            found = {y: row for y, group in enumerate(names.values()) for row in select(group, size=size)}
            shift = 0.7 * ((number + 0.5) / len(sizes) - 0.5) if size else 0
            look = series(number % 4 if size else 4) | {"label": f"size {size}" if size else "no size", "markersize": 3}
            _differences(axes, np.array(list(found)) + shift, list(found.values()), look)
        axes.set_yticks(range(len(names)), [fill(name, 20) for name in names])
        axes.set(ylim=(len(names) - 0.5, -0.5), xlabel=f"Gain in F over {reference}")
        axes.grid(False, axis="y")
        axes.locator_params(axis="x", nbins=4)
    legend_below(figure, 4)
    return figure


def splits(rows: list[Row]) -> Figure:
    names = [split for split in _SPLITS if rows[0].get(f"{split}_f1") is not None]
    figure, axes = new_figure(height=3.1)
    for place, row in enumerate(rows):
        points = [{score: row[f"{split}_{score}"] for score in ("f1", "f1_low", "f1_high")} for split in names]
        x = np.arange(len(names)) + 0.13 * (place - (len(rows) - 1) / 2)
        look = LOOKS[row["features"]] | {"linestyle": "none"}
        with_intervals(axes, x, points, "f1", FEATURE_SETS[row["features"]].label, look)
    axes.set_xticks(range(len(names)), names)
    axes.grid(False, axis="x")
    axes.set(xlabel="Folds", ylabel="F")
    legend_below(figure)
    return figure


def learning_curves(rows: list[Row]) -> Figure:
    kinds = grouped(rows, "data")
    figure, grid = new_figure(height=1 + 1.9 * len(kinds), nrows=max(len(kinds), 1), squeeze=False, sharey=True)
    for axes, (data, group) in zip(grid[:, 0], kinds.items(), strict=False):
        lines = grouped(group, "features")
        for place, (features, line) in enumerate(lines.items()):
            x = beside(column(line, "percent"), place, len(lines))
            with_intervals(axes, x, line, "f1", FEATURE_SETS[features].label, LOOKS[features])
        for row in select(rows, data="training", percent=100) if data == "background" else []:
            if row["features"] in ("baseline", "same_head"):  # these use no background
                axes.axhline(row["f1"], **LOOKS[row["features"]] | {"marker": ""})
        log_axis(axes, [row["percent"] for row in group], _DATA[data])
        axes.set_ylabel("F")
    legend_below(figure)
    return figure


def _differences(axes: Axes, y: np.ndarray, rows: list[Row], look: dict[str, Any]) -> None:
    axes.axvline(0, color="black", linewidth=0.6)
    if rows:
        axes.hlines(y, column(rows, "low"), column(rows, "high"), color=look["color"], linewidth=0.9)
        axes.plot(column(rows, "difference"), y, **look)[0].set_linestyle("none")
