"""The sources of knowledge, side by side. The oracle is left out, since its scale would hide the others."""

from textwrap import fill

import numpy as np
from matplotlib.figure import Figure

from nouncoref.report.corpora import introduced
from nouncoref.report.figures.marks import column
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.source_names import source_name
from nouncoref.report.style import GREY, PAGE_WIDTH, legend_below, new_figure, series, wrapped_title

_STATUSES = {
    "planned": {"label": "planned test", "color": series(0)["color"]},
    "exploratory": {"label": "exploratory", "color": GREY, "markerfacecolor": "white"},
}
_LINKS = ("same_head", "synonym", "hypernym", "name_to_noun", "other")


def differences(rows: list[Row]) -> Figure:
    """The trees on different heads, with a panel per corpus on one scale."""
    rows = select(rows, planned_split="yes", learner="boosted", pairs="different_heads")
    rows = [row for row in rows if row["kind"] not in ("none", "oracle")]
    corpora = grouped(rows, "corpus")
    panels = max(len(corpora), 1)
    figure, grid = new_figure(height=0.9 + 0.5 * panels + 0.17 * len(rows), nrows=panels, squeeze=False, sharex=True)
    for axes, own in zip(grid[:, 0], corpora.values(), strict=False):
        own = sorted(own, key=lambda row: row["status"] != "planned")
        axes.axvline(0, color="black", linewidth=0.6)
        for status, look in _STATUSES.items():
            if found := select(own, status=status):
                y = list(map(own.index, found))
                axes.hlines(y, column(found, "low"), column(found, "high"), color=look["color"], linewidth=1)
                axes.plot(column(found, "difference"), y, "o", markersize=4, **look)
        axes.set_yticks(range(len(own)), list(map(source_name, own)))
        axes.set_ylim(len(own) - 0.5, -0.5)
        wrapped_title(axes, introduced(own[0]))
        axes.grid(False, axis="y")
        axes.locator_params(axis="x", nbins=4)
    grid[-1, 0].set_xlabel("F, real less shuffled")
    legend_below(figure)
    return figure


def reach(rows: list[Row]) -> Figure:
    rows = [row for row in rows if row["kind"] != "oracle"]
    corpora, sources = grouped(rows, "corpus"), list(grouped(rows, "source"))
    links = [link for link in _LINKS if select(rows, link=link)]
    nrows, ncols = max(len(corpora), 1), max(len(links), 1)
    height = 0.7 + nrows * (0.6 + 0.17 * len(sources))
    figure, grid = new_figure(PAGE_WIDTH, height, nrows=nrows, ncols=ncols, squeeze=False, sharex=True, sharey=True)
    for line, own in zip(grid, corpora.values(), strict=False):
        for axes, link in zip(line, links, strict=True):
            found, y = select(own, link=link), np.arange(len(sources))
            axes.barh(y, 100 * column(found, "share"), 0.65, color="#9ecae1", label="source")
            axes.hlines(y, 100 * column(found, "low"), 100 * column(found, "high"), series(0)["color"], linewidth=0.8)
            axes.plot(100 * column(found, "control_share"), y, "x", color=GREY, label="shuffled", clip_on=False)
            axes.set_title(f"{link.replace('_', ' ')}\n{found[0]['links']:,} links", fontweight="normal", fontsize=7)
            axes.set_yticks(y, sources)
            axes.set(xlim=(0, 100), ylim=(len(sources) - 0.5, -0.5), xticks=[0, 50, 100])
            axes.grid(False, axis="y")
        line[0].set_ylabel(fill(introduced(own[0]), 22), fontweight="bold")
    grid[-1, len(links) // 2].set_xlabel("Links matched (%)")
    legend_below(figure)
    return figure
