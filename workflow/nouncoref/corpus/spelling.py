"""Old Dutch spelling to modern, word by word."""

from pathlib import Path

from nouncoref.errors import InputError
from nouncoref.files import read_lines


def read_spelling(path: Path) -> dict[str, str]:
    """Read lines of `old new`. Of alternatives, written `~first~second`, the first is taken."""
    spelling = {}
    for number, line in read_lines(path):
        fields = line.split()
        if not fields or line.startswith("#"):
            continue
        if len(fields) != 2 or not fields[1].strip("~"):
            raise InputError("expected two words, the old spelling and the new", path, number)
        spelling[fields[0]] = fields[1].strip("~").split("~")[0]
    return spelling


def modernise(form: str, spelling: dict[str, str]) -> str:
    """The modern spelling of a token, keeping its capitals."""
    if form in spelling:
        return spelling[form]
    modern = spelling.get(form.lower())
    if modern is None:
        return form
    return modern.upper() if form.isupper() else modern[0].upper() + modern[1:]
