"""Which files make up a background corpus, and of what kind each is. Light: the Snakefile imports it."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from nouncoref.errors import InputError

CONLLU = (".conllu", ".conllu.gz")
ALPINO_COMPACT = (".dz", ".data")
ALPINO_XML = (".xml", ".xml.gz", *ALPINO_COMPACT)
ARCHIVES = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
DACT = ".dact"
DACT_ADVICE = (
    "a .dact file is a database that cannot be read here; use the corpus's COMPACT folder, "
    "or convert the file with `alto in.dact -o out.data.dz`"
)
_PARSED = (*CONLLU, *ALPINO_XML, *ARCHIVES, DACT)
_TEXT = (".txt", ".txt.gz")
_DOCUMENTATION = re.compile(r"(readme|leesmij|licen[cs]e|copying|copyright)(?![a-z])", re.IGNORECASE)


def background_files(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """The files to read, each once: those named, and what the named folders hold at any depth, in sorted order."""
    files: dict[str, str] = {}
    for path in [os.fspath(path) for path in paths]:
        if os.path.isdir(path):
            found = _corpus_files(path)
        elif os.path.exists(path):
            found = [] if path.lower().endswith(".index") else [path]
        else:
            raise InputError("there is no such file or folder", path)
        for file in found:
            if file.lower().endswith(DACT):
                raise InputError(DACT_ADVICE, file)
            files.setdefault(os.path.abspath(file), file)
    return [Path(file) for file in files.values()]


def is_plain_text(path: Path) -> bool:
    """Whether the file must be parsed before its contexts can be counted."""
    return not path.name.lower().endswith((*_PARSED, ".parquet"))


def _corpus_files(folder: str) -> list[str]:
    files = list(_walk(folder, set()))
    compact = {_stem(file) for file in files if file.lower().endswith(ALPINO_COMPACT)}
    if compact:  # a distribution such as Lassy Large: its text is documentation, and a database repeats a compact file
        files = [
            file
            for file in files
            if not file.lower().endswith(_TEXT) and not (file.lower().endswith(DACT) and _stem(file) in compact)
        ]
    if not files:
        raise InputError("the folder holds no plain text (.txt), CoNLL-U (.conllu) or Alpino files", folder)
    return files


def _stem(file: str) -> str:
    return os.path.basename(file).removesuffix(".dz").rpartition(".")[0]


def _walk(folder: str, seen: set[str]) -> Iterator[str]:
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        raise InputError(error.strerror or str(error), folder) from error
    copies = ("DACT", "SUITES") if any(entry.name == "COMPACT" for entry in entries) else ()
    for entry in entries:
        if entry.name.startswith(".") or entry.name in copies:
            continue
        if entry.is_dir():
            yield from _walk(entry.path, seen)
        elif (name := entry.name.lower()).endswith(_PARSED) or (
            name.endswith(_TEXT) and not _DOCUMENTATION.match(name)
        ):
            yield entry.path
