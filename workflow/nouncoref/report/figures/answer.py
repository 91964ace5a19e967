"""The planned test, and the gain by cluster size."""

from matplotlib.figure import Figure

from nouncoref.report.figures.marks import beside, column
from nouncoref.report.rows import Row, grouped
from nouncoref.report.style import COLUMN_WIDTH, GREY, PAGE_WIDTH, legend_below, new_figure, series
from nouncoref.report.verdicts import WORDS, planned_in_order

_LOOKS: dict[str | None, Row] = {
    "higher": {"color": series(0)["color"], "marker": "o"},
    "lower": {"color": series(1)["color"], "marker": "s"},
    "undecided": {"color": GREY, "marker": "o", "markerfacecolor": "white"},
    None: {"color": GREY, "marker": "x"},
}
_ROLES = {"confirmatory": "tests the idea", "suggestive": "suggested the idea"}
_LEARNERS = {"boosted": ("trees", "average precision"), "memory": ("thesis's learner", "F")}
_COLUMNS = 3


def answer(rows: list[Row]) -> Figure:
    """The study's main figure, with a panel per corpus on one scale."""
    corpora = grouped(planned_in_order(rows), "corpus")
    height = 0.9 + sum(0.3 + 0.15 * len(own) for own in corpora.values())
    ratios = list(map(len, corpora.values()))
    figure, grid = new_figure(height=height, nrows=len(corpora), squeeze=False, sharex=True, height_ratios=ratios)
    for axes, (corpus, own) in zip(grid[:, 0], corpora.items(), strict=True):
        axes.axvline(0, color="black", linewidth=0.6)
        for y, row in enumerate(own):
            look, label = _LOOKS[row["verdict"]], WORDS[row["verdict"]].effect if row["verdict"] else "no verdict"
            axes.hlines(y, column([row], "low"), column([row], "high"), color=look["color"], linewidth=1)
            axes.plot(column([row], "gain"), y, markersize=4, linestyle="", label=label, **look)
        axes.set_yticks(range(len(own)), list(map(_with_size, own)))
        axes.set_ylim(len(own) - 0.5, -0.5)
        axes.set_title(": ".join(filter(None, [corpus, _ROLES.get(own[0]["role"])])), loc="right", fontsize=7)
        axes.grid(False, axis="y")
        axes.locator_params(axis="x", nbins=4)
    grid[-1, 0].set_xlabel("Gain in average precision")
    legend_below(figure, 3)
    return figure


def sizes(rows: list[Row]) -> Figure:
    """A panel per learner and corpus, on the real sizes."""
    panels = sorted(grouped(rows, "learner", "corpus").items(), key=lambda panel: panel[0][0])
    sources, ncols = list(grouped(rows, "source")), min(len(panels), _COLUMNS)
    nrows, width = -(-len(panels) // ncols), PAGE_WIDTH if ncols > 1 else COLUMN_WIDTH
    figure, grid = new_figure(width, 0.6 + 1.7 * nrows, nrows=nrows, ncols=ncols, squeeze=False, sharey=True)
    for axes in grid.flat[len(panels) :]:
        axes.remove()
    for axes, ((learner, corpus), own) in zip(grid.flat, panels, strict=False):
        axes.axhline(0, color="black", linewidth=0.6)
        for source, line in grouped(own, "source").items():
            look = series(sources.index(source) % 7)
            x = beside(column(line, "average_size"), sources.index(source), len(sources))
            axes.vlines(x, column(line, "low"), column(line, "high"), color=look["color"], linewidth=0.6, alpha=0.55)
            axes.plot(x, column(line, "gain"), label=source, **look)
        axes.set_title("{}\n{}, {}".format(corpus, *_LEARNERS[learner]), fontsize=7)
        axes.set(xscale="log", xlabel="Words a cluster")
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.xaxis.set_minor_formatter("")
    for axes in grid[:, 0]:
        axes.set_ylabel("Gain")
    legend_below(figure, 4)
    return figure


FIGURES = {"answer": answer, "knowledge_sizes": sizes}


def _with_size(row: Row) -> str:
    return row["source"] + (f" (size {row['average_size']:,.0f})" if row["average_size"] else "")
