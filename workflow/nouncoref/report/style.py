"""The one style of all figures. Series differ in marker and dashes as well as colour, so greyscale loses nothing."""

from io import BytesIO
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

from nouncoref.report.sample import SAMPLE_NOTE

COLUMN_WIDTH, PAGE_WIDTH = 3.4, 6.3  # inches
GREY = "#666666"
_DPI = 250
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#000000", "#E69F00", "#56B4E9")  # Okabe and Ito's
_MARKERS = ("o", "s", "^", "D", "v", "P", "X")
_DASHES = ("-", (0, (4, 1.5)), (0, (1, 1.2)), (0, (5, 1.2, 1, 1.2)), (0, (8, 2)), (0, (2, 2)), (0, (3, 1, 1, 1, 1, 1)))
_SETTINGS: dict[Any, Any] = {
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.linewidth": 0.6,
    "grid.color": "#e8e8e8",
    "grid.linewidth": 0.5,
    "lines.linewidth": 1.1,
    "lines.markersize": 3.5,
    "legend.frameon": False,
    "legend.fontsize": 7,
    "legend.handlelength": 2.8,
    "legend.columnspacing": 1,
    "xtick.labelsize": 7,
    "ytick.labelsize": 7,
    "text.parse_math": False,  # a name may hold dollar signs
    "pdf.fonttype": 42,  # printers refuse Type 3 fonts
}


def new_figure(width: float = COLUMN_WIDTH, height: float = 2.8, **subplots: Any) -> tuple[Figure, Any]:
    """A figure and its axes, as from `Figure.subplots`. A user's own matplotlibrc has no effect."""
    matplotlib.rcdefaults()
    matplotlib.rcParams.update(_SETTINGS)
    figure = Figure((width, height), layout="constrained")
    return figure, figure.subplots(**subplots)


def series(number: int) -> dict[str, Any]:
    """Arguments for `plot` or `errorbar` that set a series apart; there are seven."""
    return {"color": _COLOURS[number], "marker": _MARKERS[number], "linestyle": _DASHES[number]}


def wrapped_title(axes: Axes, text: str) -> None:
    """Matplotlib's wrapping reads dollar signs as mathematics whatever the settings say, so they are escaped."""
    axes.set_title(text.replace("$", r"\$"), wrap=True, parse_math=True)


def legend_below(figure: Figure, columns: int = 2) -> None:
    """One legend, in which each label of any of the axes stands once."""
    entries = {label: h for axes in figure.axes for h, label in zip(*axes.get_legend_handles_labels(), strict=True)}
    if entries:
        figure.legend(entries.values(), entries.keys(), loc="outside lower center", ncols=columns)


def save(figure: Figure, pdf: Path, png: Path, sample: bool) -> None:
    """Write both formats without dates or versions, so that equal data give equal bytes."""
    if sample:
        figure.suptitle(SAMPLE_NOTE, fontsize=7, color=GREY, style="italic")
    figure.savefig(pixels := BytesIO(), format="png", dpi=_DPI, pil_kwargs={"compress_level": 0})
    Image.open(pixels).convert("RGB").quantize().save(png, "png", dpi=(_DPI, _DPI))  # a palette halves the file
    figure.set_layout_engine("none")  # the layout is settled
    figure.savefig(pdf, format="pdf", metadata={"Creator": None, "Producer": None, "CreationDate": None})
