"""The clusters themselves."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import FormatStrFormatter, LogLocator, NullFormatter

from nouncoref.report.figures.marks import LOOKS, column, size_axis
from nouncoref.report.rows import Row, grouped
from nouncoref.report.style import legend_below, new_figure


def cluster_quality(quality: list[Row]) -> Figure:
    measures = {"i2": "I2"} | ({"coherence": "Wu-Palmer coherence"} if any(r["coherence"] for r in quality) else {})
    figure, grid = new_figure(height=0.8 + 1.7 * len(measures), nrows=len(measures), squeeze=False)
    for axes, (measure, name) in zip(grid[:, 0], measures.items(), strict=True):
        x = column(quality, "size")
        axes.plot(x, column(quality, measure), label="clusters", **LOOKS["clusters"])
        axes.plot(x, column(quality, f"{measure}_shuffled"), label="shuffled clusters", **LOOKS["shuffled_clusters"])
        size_axis(axes, quality)
        axes.set_ylabel(name)
    legend_below(figure)
    return figure


def cluster_sizes(distribution: list[Row]) -> Figure:
    """A box per average size, with whiskers to the smallest and the largest cluster."""
    sizes = dict(sorted(grouped(distribution, "size").items()))
    members = [np.repeat([r["members"] for r in rows], [r["clusters"] for r in rows]) for rows in sizes.values()]
    figure, axes = new_figure(height=2.4)
    median = {"color": LOOKS["clusters"]["color"], "linewidth": 1.5}
    axes.boxplot(members, tick_labels=list(map(str, sizes)), whis=(0, 100), medianprops=median)
    axes.set(yscale="log", xlabel="Average cluster size", ylabel="Nouns in a cluster")
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.yaxis.set_major_formatter(FormatStrFormatter("%g"))
    axes.yaxis.set_minor_formatter(NullFormatter())
    return figure
