"""Tables and macros for pdfLaTeX, with the packages array, booktabs and longtable, and T1 fonts."""

import re
import unicodedata
from collections.abc import Mapping
from textwrap import wrap

from nouncoref.report.layout import Table

_ESCAPES = {c: "\\" + c for c in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "[": "{[}",  # these two would be read as options of a preceding \\
    "*": "{*}",
    "−": "$-$",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    "\u200b": r"\allowbreak{}",
}
_PRINTABLE = re.compile("[ -~\xa0-\xff–—‘’“”„…€ĲĳŒœŠšŽžŸČčĆćŁłŃńŘřŚśĘęĄąĞğİıŞşŐőŰű]")
_LINE = 88  # characters of \small text across a page; a wider table is set smaller and wraps its text
_SMALL_LINE = 100
_GAP = 2  # characters between columns
_LONG = 38  # lines; a longer table runs over pages
_DIGITS = ("Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")


def escape(text: str) -> str:
    """Text that prints as itself. A character that pdfLaTeX lacks prints as its code point."""
    characters = unicodedata.normalize("NFC", " ".join(text.split()))
    escaped = "".join(_ESCAPES.get(c) or (c if _PRINTABLE.match(c) else f"(U+{ord(c):04X})") for c in characters)
    return re.sub(r"([-,'])(?=\1)", r"\1{}", escaped)  # no ligatures


def latex_table(name: str, table: Table, note: str = "") -> str:
    """A float with the label tab:NAME, or a longtable."""
    size, columns, wrapped = _columns(table)
    headings = [_heading(text, numeric) for text, numeric in zip(table.headings, table.numeric, strict=True)]
    head = [r"\toprule", " & ".join(headings) + r" \\", r"\midrule"]
    body: list[str] = []
    height = 0.0  # in lines
    for title, rows in table.groups.items():
        if title:
            body += [r"\addlinespace"] * bool(body)
            for line in wrap(title, _LINE - 10):
                body.append(rf"\multicolumn{{{len(headings)}}}{{@{{}}l}}{{\textit{{{escape(line)}}}}} \\*")
        for row in rows:
            cells = (_breakable(cell, wrapped[n]) if n in wrapped else cell for n, cell in enumerate(row))
            tall = max([1, *(len(row[n]) // width + 1 for n, width in wrapped.items())])
            body.append(" & ".join(map(escape, cells)) + r" \\" + r"\addlinespace[3pt]" * (tall > 2))
            height += tall
    caption = rf"\caption{{{escape(f'{table.caption} {note}')}}}\label{{tab:{name}}}"
    setup = rf"{size}\setlength{{\tabcolsep}}{{4pt}}"
    if height > _LONG:
        opening = [rf"\begingroup{setup}", rf"\begin{{longtable}}{{{columns}}}", caption + r"\\"]
        lines = [*opening, *head, r"\endfirsthead", *head, r"\endhead", *body, r"\bottomrule", r"\end{longtable}"]
        return "\n".join([*lines, r"\endgroup", ""])
    opening = [r"\begin{table}[htbp]", caption, r"\medskip", rf"\centering{setup}", rf"\begin{{tabular}}{{{columns}}}"]
    return "\n".join([*opening, *head, *body, r"\bottomrule", r"\end{tabular}", r"\end{table}", ""])


def _breakable(text: str, width: float) -> str:
    """A word that may not fit its column, such as a checksum, can break after every eighth character."""
    return " ".join("\u200b".join(re.findall(".{1,8}", w)) if len(w) > 0.8 * width else w for w in text.split())


def _heading_lines(text: str, numeric: bool) -> list[str]:
    """A long heading above numbers is broken at the space nearest to its middle."""
    spaces = [n for n, character in enumerate(text) if character == " "]
    if not (numeric and spaces and len(text) > 8):
        return [text]
    middle = min(spaces, key=lambda n: abs(2 * n - len(text)))
    return [text[:middle], text[middle + 1 :]]


def _heading(text: str, numeric: bool) -> str:
    first, *second = map(escape, _heading_lines(text, numeric))
    return rf"\begin{{tabular}}[b]{{@{{}}r@{{}}}}{first}\\{second[0]}\end{{tabular}}" if second else first


def _columns(table: Table) -> tuple[str, str, dict[int, float]]:
    """The font size, the column types, and the widths of the columns that wrap. Text shares what numbers leave."""
    rows = [row for group in table.groups.values() for row in group]
    widths = [
        max(map(len, [*_heading_lines(heading, numeric), *(row[n] for row in rows)]))
        for n, (heading, numeric) in enumerate(zip(table.headings, table.numeric, strict=True))
    ]
    gaps = _GAP * (len(widths) - 1)
    text = [n for n, numeric in enumerate(table.numeric) if not numeric]
    room: float = max(_SMALL_LINE - gaps - sum(w for n, w in enumerate(widths) if n not in text), 14 * len(text))
    wrapped = {}
    for place, n in enumerate(sorted(text, key=widths.__getitem__)):
        if widths[n] > (share := room / (len(text) - place)):
            wrapped[n] = share
        room -= min(widths[n], share)
    types = [
        rf">{{\raggedright\arraybackslash}}p{{{wrapped[n] / _SMALL_LINE:.2f}\linewidth}}"
        if n in wrapped
        else "lr"[numeric]
        for n, numeric in enumerate(table.numeric)
    ]
    return r"\small" if sum(widths) + gaps <= _LINE else r"\footnotesize", "@{}" + "".join(types) + "@{}", wrapped


def macro_name(*words: str) -> str:
    """Letters only, as TeX demands: `knack-2002`, `baseline_f` gives KnackTwoZeroZeroTwoBaselineF."""
    parts = re.findall(r"[A-Za-z]+|\d", " ".join(words))
    return "".join(_DIGITS[int(part)] if part.isdigit() else part[0].upper() + part[1:] for part in parts)


def latex_macros(values: Mapping[tuple[str, ...], str]) -> str:
    """Words that would give a name already taken get an X after it."""
    macros: dict[str, str] = {}
    for words, value in values.items():
        name = macro_name(*words)
        while name in macros:
            name += "X"
        macros[name] = value
    return "".join(rf"\newcommand{{\{name}}}{{{escape(value)}}}" + "\n" for name, value in macros.items())
