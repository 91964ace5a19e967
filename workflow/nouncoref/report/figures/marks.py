"""What several figures draw alike."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from nouncoref.report.rows import Row
from nouncoref.report.style import GREY, series

# A condition looks the same in every figure.
LOOKS = {
    "clusters": series(0),
    "clusters_same_head": series(2),
    "shuffled_clusters": series(1),
    "same_head": series(4),
    "baseline": series(6) | {"color": GREY, "linestyle": "-", "marker": "x"},
}
MATCH_0 = series(3) | {"markerfacecolor": "white"}


def column(rows: Sequence[Row], name: str) -> np.ndarray:
    """Empty cells are NaN, which is not drawn."""
    return np.array([row.get(name) for row in rows], float)


def with_intervals(axes: Axes, x: Any, rows: Sequence[Row], score: str, label: str, look: dict[str, Any]) -> None:
    """Points with the intervals in the columns SCORE_low and SCORE_high."""
    if rows:
        low, high = column(rows, f"{score}_low"), column(rows, f"{score}_high")
        axes.vlines(x, low, high, color=look["color"], linewidth=0.6, alpha=0.55)
        axes.plot(x, column(rows, score), label=label, **look)


def log_axis(axes: Axes, ticks: Sequence[int], label: str) -> None:
    axes.set_xscale("log")
    axes.set_xticks(sorted(set(ticks)), list(map(str, sorted(set(ticks)))))
    axes.set_xticks([], minor=True)
    axes.set_xlabel(label)


def size_axis(axes: Axes, rows: Sequence[Row]) -> None:
    log_axis(axes, [row["size"] for row in rows if row["size"]], "Average cluster size")


def beside(values: np.ndarray, place: int, places: int) -> np.ndarray:
    """Moves series on a logarithmic axis a little apart, so that their intervals do not hide each other."""
    return values * 1.04 ** (place - (places - 1) / 2)
