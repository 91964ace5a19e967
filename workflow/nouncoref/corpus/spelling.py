"""Old Dutch spelling to modern, word by word."""

import csv
import re
from pathlib import Path

from nouncoref.corpus.characters import plain, visible
from nouncoref.dutch.orthography import SPELLING_HEADINGS
from nouncoref.errors import InputError
from nouncoref.files import Warnings, read_lines

_SEPARATOR = re.compile("[\t;,]")


def read_spelling(path: Path, encoding: str = "auto", skipped: Warnings | None = None) -> dict[str, str]:
    """Read lines of `old new`, or a spreadsheet's columns. Of alternatives, `~first~second`, the first is taken."""
    spelling: dict[str, str] = {}
    for number, line in read_lines(path, encoding, skipped):
        try:
            fields = _fields(visible(line).strip())
        except csv.Error as error:
            raise InputError(f"this is no list of spellings ({error})", path, number) from error
        if not fields or fields[0].startswith("#") or fields[0] == "sep=":
            continue
        if not spelling and SPELLING_HEADINGS.issuperset(map(str.lower, fields)):
            continue
        if len(fields) != 2 or not fields[1].strip("~"):
            problem = "expected two words, the old spelling and the new; start a title or remark with #"
            raise InputError(problem, path, number)
        spelling[plain(fields[0])] = plain(fields[1].strip("~").split("~")[0])
    return spelling


def _fields(line: str) -> list[str]:
    """Two words with a space between them may hold a comma; in any other line it parts the columns."""
    words = line.split()
    if len(words) == 2 and not _SEPARATOR.match(words[0][-1]) and '"' not in line and not line.endswith((",", ";")):
        return words
    separator = match[0] if (match := _SEPARATOR.search(line)) else " "
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [word for cell in cells for word in cell.split()]


def modernise(form: str, spelling: dict[str, str]) -> str:
    """A token in plain characters and modern spelling, keeping its capitals."""
    form = plain(form)
    if form in spelling:
        return spelling[form]
    modern = spelling.get(form.lower())
    if modern is None:
        return form
    return modern.upper() if form.isupper() else modern[0].upper() + modern[1:]
