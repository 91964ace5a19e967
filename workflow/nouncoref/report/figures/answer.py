"""The planned test, and the gain by cluster size."""

from textwrap import fill, wrap
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator
from matplotlib.transforms import blended_transform_factory

from nouncoref.report.figures.marks import beside, column
from nouncoref.report.rows import Row, grouped
from nouncoref.report.source_names import source_name
from nouncoref.report.style import COLUMN_WIDTH, GREY, PAGE_WIDTH, legend_below, new_figure, series
from nouncoref.report.verdicts import ROLES, WORDS, planned_in_order, role

_LOOKS: dict[str | None, Row] = {
    "higher": {"color": series(0)["color"], "marker": "o"},
    "lower": {"color": series(1)["color"], "marker": "s"},
    "undecided": {"color": GREY, "marker": "o", "markerfacecolor": "white"},
    None: {"color": GREY, "marker": "x"},
}
_LABELS = {"people": "labelled by people", "model": "model-labelled"}
_LEARNERS = {"boosted": "trees, average precision", "memory": "thesis's learner + same head, F"}
_COLUMNS = 3


def answer(rows: list[Row]) -> Figure:
    """The study's main figure: a line for each source, below lines that say what its corpus is."""
    figure, axes = new_figure()
    across, y, ticks, part = blended_transform_factory(figure.transFigure, axes.transData), 0.0, {}, None

    def heading(text: str, **look: Any) -> None:
        nonlocal y
        for line in wrap(text, 54, break_on_hyphens=False):
            axes.text(0.015, y, line, transform=across, va="center", fontsize=7, in_layout=False, **look)
            y += 1

    for own in grouped(planned_in_order(rows), "corpus").values():
        if part != (part := role(own[0])):
            heading(ROLES[part], style="italic", color=GREY)
        heading(own[0]["title"], weight="bold")
        heading(f"{own[0]['about']}, {_LABELS[own[0]['labels']]}")
        axes.vlines(0, y - 0.5, y + len(own) - 0.5, color="black", linewidth=0.6)
        axes.axhspan(y - 0.5, y + len(own) - 0.5, color="#f1f1f1", linewidth=0, zorder=0)
        for row in own:
            look, label = _LOOKS[row["verdict"]], WORDS[row["verdict"]].effect if row["verdict"] else "no verdict"
            axes.hlines(y, column([row], "low"), column([row], "high"), color=look["color"], linewidth=1)
            axes.plot(column([row], "gain"), y, markersize=4, linestyle="", label=label, **look)
            ticks[y], y = source_name(row), y + 1
        y += 0.5
    figure.set_figheight(0.85 + 0.125 * y)
    axes.set_yticks(list(ticks), list(ticks.values()))
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(color="white", axis="x", linewidth=0.8)
    axes.grid(False, axis="y")
    axes.locator_params(axis="x", nbins=4)
    axes.set(ylim=(y - 0.9, -0.6), xlabel="Gain in average precision")
    legend_below(figure, 3)
    return figure


def sizes(rows: list[Row]) -> Figure:
    """A panel per learner and corpus, on the real sizes."""
    panels = sorted(grouped(rows, "learner", "corpus").items(), key=lambda panel: panel[0][0])
    sources, ncols = list(grouped(rows, "source")), min(len(panels), _COLUMNS)
    nrows, width = -(-len(panels) // ncols), PAGE_WIDTH if ncols > 1 else COLUMN_WIDTH
    figure, grid = new_figure(width, 0.5 + 1.8 * nrows, nrows=nrows, ncols=ncols, squeeze=False, sharey=True)
    for axes in grid.flat[len(panels) :]:
        axes.remove()
    for axes, ((learner, corpus), own) in zip(grid.flat, panels, strict=False):
        axes.axhline(0, color="black", linewidth=0.6)
        for source, line in grouped(own, "source").items():
            look = series(sources.index(source) % 7)
            x = beside(column(line, "average_size"), sources.index(source), len(sources))
            axes.vlines(x, column(line, "low"), column(line, "high"), color=look["color"], linewidth=0.6, alpha=0.55)
            axes.plot(x, column(line, "gain"), label=source_name(line[0]), **look)
        lines = (fill(text, 32) for text in (corpus, own[0]["about"], _LEARNERS[learner]))
        axes.set_title("\n".join(lines), fontsize=7, fontweight="normal")
        axes.set(xscale="log", xlabel="Words a cluster")
        low, high = axes.get_xlim()
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high < 100 * low else (1,)))
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.xaxis.set_minor_formatter("")
    for axes in grid[:, 0]:
        axes.set_ylabel("Gain")
    legend_below(figure, 4)
    return figure


FIGURES = {"answer": answer, "knowledge_sizes": sizes}
