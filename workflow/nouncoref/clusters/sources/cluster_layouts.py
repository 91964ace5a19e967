"""The layouts in which other people's clusters come, and how to tell them apart. Standard library only."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

LAYOUTS = ("auto", "nouns", "label_nouns", "label_noun", "noun_label", "label_noun_count")  # what a line holds
_SET_LAYOUT = "set its `layout` in `ready_clusters` or `knowledge.sources` to"
NAME_THE_LAYOUT = f"{_SET_LAYOUT} one of {', '.join(LAYOUTS[1:])}"
SEPARATORS = "\t;,|"

_NUMBER = r'"?(?:cluster[ _#-]?|[a-z]+[_#]?)?-?\d+(?:\.\d+)*"?'  # 12, 0010, 1.2, c12, cluster 12
_NUMBER_FIRST = re.compile(rf"(?P<label>{_NUMBER})(?P<gap> *[:,;|\t]|[.)]? )(?P<nouns>.+)", re.IGNORECASE)
_NUMBER_LAST = re.compile(rf"(?P<nouns>.+?)(?P<gap>[:,;|] ?|\s)(?P<label>{_NUMBER})", re.IGNORECASE)
_PLAIN_NUMBER = re.compile(r"(?:(?:cluster|c)[ _#-]?)?(-?\d+)(?:\.0)?", re.IGNORECASE)
_COUNTED = re.compile(r'(?P<label>[^\s,;|]+)(?P<gap>[\s,;|])(?P<nouns>.+)(?P=gap) *"?(?P<count>\d{1,18})"?')
_FIGURE = re.compile(r"(^|[\s,;|:(])-?\d+([.,]\d+)?($|[\s,;|)])")  # a count or a weight beside a noun
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_ABOUT_CLUSTERS = re.compile(r"\bcluster(s|ing)?\b", re.IGNORECASE)
_YEAR = re.compile(r" (19|20)\d\d$")
_TITLE_LINES = 5  # at most, of those that look like a cluster
_TITLE = "line above the first cluster number or cluster, taken for a title or column names"

Lines = list[tuple[int, str]]
Memberships = Iterator[tuple[int, str, str]]  # line, noun, the file's own label of the cluster


class _Row(NamedTuple):
    line: int
    label: str
    gap: str  # what parts the label from the nouns
    nouns: str


def cells(text: str, separator: str, path: Path, line: int) -> list[str]:
    """The cells that are not empty."""
    try:
        found = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise InputError(f"the line cannot be split into nouns ({error})", path, line) from error
    if text.count('"') % 2 and re.search(rf'(^|{re.escape(separator)}) *"[^"]*$', text):
        raise InputError("a quotation mark is opened and not closed on this line", path, line)
    return [cell.strip() for cell in found if cell.strip()]


def read_layout(lines: Lines, layout: str, path: Path, skipped: Skipped) -> tuple[str, Memberships]:
    """The layout, recognised if it is "auto", and the nouns. The lines are neither empty nor comments."""
    lines = [(n, re.sub("[ \xa0]+", " ", line).strip(" " + SEPARATORS)) for n, line in lines]
    lines = [(n, line) for n, line in lines if line != "sep="] or lines  # Excel's note of its separator
    lines = list(zip((n for n, _ in lines), _unwrapped([line for _, line in lines]), strict=True))
    if all(re.fullmatch(r"[-\d.\s,;]+", line) for _, line in lines):
        raise InputError("the file holds only numbers; put the nouns beside them, as in `paste ROW_LABELS THIS`", path)
    if layout == "label_noun_count" or (layout == "auto" and _has_bit_paths(lines)):
        return "label_noun_count", _counted(lines, path, skipped)
    guessed = layout == "auto"
    layout, rows = _recognise(lines, path) if guessed else (layout, _rows(lines, layout))
    rows = _without_title(rows, lines, layout, path, skipped)
    if guessed and layout != "nouns" and _most(_FIGURE.search(row.nouns) for row in rows):
        raise InputError(
            f"most lines hold another number than the cluster's; remove the other columns, or {NAME_THE_LAYOUT}", path
        )
    if guessed and layout == "label_nouns":
        layout = _one_noun_or_several(rows, path)
    return layout, (_several_nouns if layout.endswith("nouns") else _one_noun)(rows, path)


def _has_bit_paths(lines: Lines) -> bool:
    """Brown clusters."""
    paths = [found["label"].strip('"') for _, line in lines if (found := _COUNTED.fullmatch(line))]
    bits = [label for label in paths if not label.strip("01")]
    return 2 * len(bits) > len(lines) >= len(bits) >= len(paths) - 1 and max(map(len, bits)) > 1


def _recognise(lines: Lines, path: Path) -> tuple[str, list[_Row]]:
    first, last = _matching(lines, _NUMBER_FIRST), _matching(lines, _NUMBER_LAST)
    if len(first) == len(last) == len(lines):
        cause = "every line starts and ends with a number; keep only the nouns and their cluster"
        raise InputError(f"{cause}, or {NAME_THE_LAYOUT}", path)
    named = _labelled(lines, ":", first=True)
    if 2 * max(len(first), len(last)) >= len(lines) and max(len(first), len(last)) >= len(named):
        return ("label_nouns", first) if len(first) >= len(last) else ("noun_label", last)
    if 2 * len(named) >= len(lines) and not _most(_FIGURE.match(row.nouns) for row in named):
        return "label_nouns", named
    for separator in SEPARATORS:  # a label in one cell, and the nouns in the other
        rows = _labelled(lines, separator, first=True)
        lists = [row for row in rows if separator not in row.nouns and _is_list(row.nouns.strip('"'))]
        if 2 * len(lists) > len(lines) and not _most(_is_list(row.label) for row in lists):
            return "label_nouns", rows
    for n, line in lines[1:]:
        if re.search(r":(\s|\d|$)", line):
            raise InputError(
                f"a colon suggests a label or a weight, but not every line has a label; {NAME_THE_LAYOUT}", path, n
            )
    if not any(re.search(r"[\s;,|]", line) for _, line in lines):
        raise InputError(f"every line holds one word, so there are no clusters; if meant so, {NAME_THE_LAYOUT}", path)
    return "nouns", _rows(lines, "nouns")


def _rows(lines: Lines, layout: str) -> list[_Row]:
    """The lines that fit a layout that is known, whatever their labels look like."""
    if layout == "nouns":
        return [_Row(n, str(n), "", line) for n, line in lines]
    first = layout != "noun_label"
    numbered = _matching(lines, _NUMBER_FIRST if first else _NUMBER_LAST)
    if 2 * len(numbered) > len(lines) == sum(n < numbered[0].line for n, _ in lines) + len(numbered):  # below a title
        return numbered
    for separator in f"\t:{SEPARATORS[1:]}":
        rows = _labelled(lines, separator, first)
        if 2 * len(rows) > len(lines) and (separator in "\t:" or not first or not _most(" " in r.label for r in rows)):
            return rows
    return _labelled(lines, " ", first)


def _matching(lines: Lines, pattern: re.Pattern[str]) -> list[_Row]:
    return [_row(n, found) for n, line in lines if (found := pattern.fullmatch(line))]


def _labelled(lines: Lines, separator: str, first: bool) -> list[_Row]:
    gap = re.escape(separator)
    label = rf'(?P<label>{_QUOTED.pattern}|[^"{gap}]+)'
    parts = [label, f"(?P<gap>{gap} *+)", "(?P<nouns>.+)"]
    return _matching(lines, re.compile("".join(parts if first else reversed(parts))))


def _row(n: int, found: re.Match[str]) -> _Row:
    label = found["label"].strip('" ')
    number = _PLAIN_NUMBER.fullmatch(label)
    return _Row(n, number[1] if number else label, found["gap"], found["nouns"].strip(" " + SEPARATORS))


def _without_title(rows: list[_Row], lines: Lines, layout: str, path: Path, skipped: Skipped) -> list[_Row]:
    for _ in range(_TITLE_LINES):
        if len(rows) < 2 or not _is_title(rows, layout):
            break
        rows = rows[1:]
    fitting = {row.line for row in rows}
    for n, _ in lines:
        if rows and n < rows[0].line:
            skipped.add(_TITLE, path, n)
        elif n not in fitting:
            most = "most lines hold nouns and a cluster number or label, but this one does not"
            raise InputError(
                f"{most if rows else 'this line does not fit'} (layout {layout}); mend it, or {NAME_THE_LAYOUT}",
                path,
                n,
            )
    return rows


def _is_title(rows: list[_Row], layout: str) -> bool:
    """Whether the first row only looks like a cluster, as `Clusters 2008` and `noun,cluster` do."""
    top, capital = rows[0], rows[0].nouns[:1].isupper()
    about_clusters = bool(_ABOUT_CLUSTERS.search(top.nouns))
    if layout == "nouns":
        separator = _separator([row.nouns for row in rows[1:]])
        phrase = separator and separator not in top.nouns and _is_list(top.nouns)
        return top.nouns.endswith(":") or (capital and bool(about_clusters or phrase or _YEAR.search(top.nouns)))
    others = {row.label for row in rows[1:]}
    numbers = [int(label) for label in others if label.isdecimal() and len(label) < 10]
    if top.label.isdecimal() and len(top.label) < 10 and numbers and int(top.label) > 2 * max(numbers) + len(numbers):
        return capital or about_clusters  # a year or a total
    if layout == "noun_label" and capital and about_clusters:
        return True
    heading = top.label.lower() in ("cluster", "clusters", "label") or (about_clusters and capital)
    return heading and top.label not in others and not top.label.isdecimal()


def _one_noun_or_several(rows: list[_Row], path: Path) -> str:
    """A label that recurs has one noun a line, which may be a name with spaces, or else goes on with several."""
    texts = [row.nouns.strip('"') for row in rows]
    if len({row.label for row in rows}) == len(rows) or _separator([row.nouns for row in rows]):
        return "label_nouns"
    spaced = [(row, text) for row, text in zip(rows, texts, strict=True) if " " in text]
    lists = [row for row, text in spaced if _is_list(text)]
    if not lists and 2 * len(spaced) <= len(rows):
        return "label_noun"
    if 2 * len(lists) >= len(rows) or (len(lists) == len(spaced) and all(row.gap != "\t" for row in lists)):
        return "label_nouns"
    row, text = next(((row, row.nouns) for row in lists), spaced[0])
    raise InputError(
        f"{text[:60]!r} may be one noun or several; {_SET_LAYOUT} label_noun or label_nouns",
        path,
        row.line,
    )


def _several_nouns(rows: list[_Row], path: Path) -> Memberships:
    texts = _unwrapped([row.nouns for row in rows])
    separator = _separator(texts)
    for row, text in zip(rows, texts, strict=True):
        nouns = cells(text if separator else text.replace("\t", " "), separator or " ", path, row.line)
        yield from ((row.line, noun, row.label) for noun in nouns)


def _one_noun(rows: list[_Row], path: Path) -> Memberships:
    for row in rows:
        nouns = cells(row.nouns, row.gap.strip(" .)") or "\t", path, row.line)
        if len(nouns) != 1:
            cause = "the line should hold one noun and its cluster's label; remove the other columns"
            raise InputError(f"{cause}, or {NAME_THE_LAYOUT}", path, row.line)
        yield row.line, nouns[0], row.label


def _counted(lines: Lines, path: Path, skipped: Skipped) -> Memberships:
    """These files list every token of a corpus, so a stray quotation mark is part of a word."""
    found = {n: match for n, line in lines if (match := _COUNTED.fullmatch(line))}
    rows = _without_title([_row(n, match) for n, match in found.items()], lines, "label_noun_count", path, skipped)
    nouns = {}
    for row in rows:
        text = found[row.line]["nouns"].strip()
        quoted = _QUOTED.fullmatch(text) and cells(text, "\t", path, row.line)
        nouns[row] = "_".join((quoted[0] if quoted else text).split())
    highest: Counter[str] = Counter()
    for row, noun in nouns.items():
        highest[noun] = max(highest[noun], int(found[row.line]["count"]))
    for row, noun in nouns.items():
        if highest.get(noun) == int(found[row.line]["count"]):
            del highest[noun]
            yield row.line, noun, row.label
        else:
            skipped.add("noun that is listed again, and stays where its count is highest", path, row.line)


def _unwrapped(texts: list[str]) -> list[str]:
    """A spreadsheet quotes a whole list that stands in one cell. Other quotation marks are around single nouns."""
    if not all(_QUOTED.fullmatch(text) for text in texts if text.startswith('"') or text.endswith('"')):
        return texts
    inside = {text: text[1:-1].replace('""', '"').strip() for text in texts if text.startswith('"')}
    only_names = not any(map(_is_list, inside.values())) and any(" " in text for text in texts if text not in inside)
    return texts if only_names else [inside.get(text, text) for text in texts]


def _separator(texts: Sequence[str]) -> str:
    """The punctuation or tab that parts nouns throughout, if any. Then a noun may hold spaces."""
    several = [text for quoted in texts if re.search(r"[\s;,|]", text := _QUOTED.sub("", quoted))]
    lists = [text for text in several if _is_list(text)]
    return next((s for s in SEPARATORS if _most(s in text for text in lists or several)), "")


def _is_list(text: str) -> bool:
    """Several words that are not one name, which runs from capital to capital."""
    words = text.split()
    return any(s in text for s in SEPARATORS) or (len(words) > 1 and (words[0].islower() or words[-1].islower()))


def _most(tests: Iterable[object]) -> bool:
    results = list(map(bool, tests))
    return 2 * sum(results) > len(results)
