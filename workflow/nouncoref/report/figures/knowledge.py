"""The sources of knowledge, side by side. The oracle is left out, since its scale would hide the others."""

import numpy as np
from matplotlib.figure import Figure

from nouncoref.report.figures.marks import column
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.style import GREY, PAGE_WIDTH, legend_below, new_figure, series

_LEARNERS = {"boosted": "boosted trees", "memory": "memory-based", "rule": "rule"}
_SUBSETS = {"different_heads": "different heads", "all": "all pairs"}
_LINKS = ("same_head", "synonym", "hypernym", "name_to_noun", "other")


def differences(rows: list[Row]) -> Figure:
    rows = [row for row in select(rows, planned_split="yes") if row["kind"] not in ("none", "oracle")]
    corpora, sources = grouped(rows, "corpus"), list(grouped(rows, "source"))
    height = 0.7 + max(len(corpora), 1) * (0.55 + 0.3 * len(sources))
    figure, grid = new_figure(PAGE_WIDTH, height, nrows=max(len(corpora), 1), ncols=2, squeeze=False, sharey=True)
    for line, (corpus, own) in zip(grid, corpora.items(), strict=False):
        for axes, (subset, words) in zip(line, _SUBSETS.items(), strict=True):
            axes.axvline(0, color="black", linewidth=0.6)
            for number, (learner, label) in enumerate(_LEARNERS.items()):
                found, look = select(own, pairs=subset, learner=learner), series(number) | {"linestyle": "none"}
                y = np.array([sources.index(row["source"]) for row in found]) + 0.25 * (number - 1)
                axes.hlines(y, column(found, "low"), column(found, "high"), color=look["color"], linewidth=0.9)
                axes.plot(column(found, "difference"), y, label=label, **look)
                if (planned := np.array([row["status"] == "planned" for row in found])).any():
                    ring = {"markersize": 7, "markerfacecolor": "none", "markeredgewidth": 0.7, "color": "black"}
                    axes.plot(column(found, "difference")[planned], y[planned], "o", label="planned", **ring)
            axes.set_yticks(range(len(sources)), sources)
            axes.set(ylim=(len(sources) - 0.5, -0.5), title=f"{corpus} by {own[0]['split']}, {words}")
            axes.grid(False, axis="y")
            axes.locator_params(axis="x", nbins=6)
    for axes in grid[-1]:
        axes.set_xlabel("F with the source less F with it shuffled")
    legend_below(figure, 4)
    return figure


def reach(rows: list[Row]) -> Figure:
    rows = [row for row in rows if row["kind"] != "oracle"]
    corpora, sources = grouped(rows, "corpus"), list(grouped(rows, "source"))
    links = [link for link in _LINKS if select(rows, link=link)]
    nrows, ncols = max(len(corpora), 1), max(len(links), 1)
    height = 0.7 + nrows * (0.6 + 0.17 * len(sources))
    figure, grid = new_figure(PAGE_WIDTH, height, nrows=nrows, ncols=ncols, squeeze=False, sharex=True, sharey=True)
    for line, (corpus, own) in zip(grid, corpora.items(), strict=False):
        for axes, link in zip(line, links, strict=True):
            found, y = select(own, link=link), np.arange(len(sources))
            axes.barh(y, 100 * column(found, "share"), 0.65, color="#9ecae1", label="source")
            axes.hlines(y, 100 * column(found, "low"), 100 * column(found, "high"), series(0)["color"], linewidth=0.8)
            axes.plot(100 * column(found, "control_share"), y, "x", color=GREY, label="shuffled", clip_on=False)
            axes.set_title(f"{link.replace('_', ' ')}\n{found[0]['links']:,} links", fontweight="normal", fontsize=7)
            axes.set_yticks(y, sources)
            axes.set(xlim=(0, 100), ylim=(len(sources) - 0.5, -0.5), xticks=[0, 50, 100])
            axes.grid(False, axis="y")
        line[0].set_ylabel(corpus, fontweight="bold")
    grid[-1, len(links) // 2].set_xlabel("Links matched (%)")
    legend_below(figure)
    return figure
