"""Reading a coreference corpus in any of the known formats, from files and folders."""

import gzip
import os
import re
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from os import PathLike
from pathlib import Path

from nouncoref.corpus.document import Document
from nouncoref.corpus.readers.columns import split_cells
from nouncoref.corpus.readers.conll2012 import read_clin26, read_conll2012
from nouncoref.corpus.readers.corefud import read_corefud
from nouncoref.corpus.readers.draft import LINK_TYPES, Draft
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

Paths = Iterable[str | PathLike[str]] | str | PathLike[str]

FORMATS: dict[str, Callable[[Path, str, Skipped], Iterator[Draft]]] = {
    "corefud": read_corefud,
    "conll2012": read_conll2012,
    "clin26": read_clin26,
}

_SNIFFED_BYTES = 65_536
_BEGIN = re.compile(r"#\s*begin\s+document\b\s*(\(?)", re.IGNORECASE)
_CONLLU = re.compile(r"(1|0\.1|1-[0-9]+)(\t[^\t]*){9}$|#\s*(newdoc\b|global\.Entity\s*=|sent_id\s*=)")
_SUFFIXES = {".conllu": "corefud", ".conll": "conll2012"}


def detect_format(path: Path) -> str | None:
    """The format that the start of the file shows, or else its suffix. None for anything else, such as plain text."""
    text = _start_of(path)
    lines = [line.strip() for line in re.split("[\r\n]+", text) if line.strip()]
    for n, line in enumerate(lines):
        if begin := _BEGIN.match(line):
            cells = next((split_cells(line) for line in lines[n:] if line[0] != "#"), ["-"])
            if not begin[1] and cells[0].isdigit():
                return "semeval"
            return "clin26" if len(cells) == 4 else "conll2012"
        if _CONLLU.match(line):
            return "corefud"
    return _SUFFIXES.get(path.suffix.lower())


def _start_of(path: Path) -> str:
    """Only the ASCII in it counts, so that a file in the wrong encoding reaches its reader, which names the line."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            start = file.read(_SNIFFED_BYTES)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"the gzip data is truncated or damaged ({error})", path, 1) from error
    except OSError as error:
        raise InputError(error.strerror or str(error), path) from error
    return start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").decode("ascii", "replace")


def corpus_files(paths: Paths) -> list[Path]:
    """The given files, and those under the given folders in sorted order, hidden ones excepted. Each comes once."""
    return [path for path, _ in _expand(paths)]


def _expand(paths: Paths) -> list[tuple[Path, Path | None]]:
    """Each file, with the given folder in which it was found."""
    found: dict[Path, tuple[Path, Path | None]] = {}
    for path in map(Path, [paths] if isinstance(paths, str | PathLike) else paths):
        if not path.exists():
            raise InputError("no such file or folder", path)
        for file, folder in [(file, path) for file in sorted(_walk(path, ()))] if path.is_dir() else [(path, None)]:
            found.setdefault(Path(os.path.abspath(file)), (file, folder))
    return list(found.values())


def _walk(folder: Path, parents: tuple[Path, ...]) -> Iterator[Path]:
    if (real := folder.resolve()) not in parents:  # links are followed, but not in a circle
        for path in folder.iterdir():
            if not path.name.startswith("."):
                yield from _walk(path, (*parents, real)) if path.is_dir() else [path]


def read_corpus(
    paths: Paths,
    format: str = "auto",
    encoding: str = "utf-8",
    links: Collection[str] = ("ident",),
    skipped: Skipped | None = None,
) -> list[Document]:
    """Every document under `paths`, with a unique name. `links` are the link types that make a chain.

    Whatever is left out or repaired is counted in `skipped`.
    """
    skipped = Skipped() if skipped is None else skipped
    if "ident" not in links:
        raise InputError("the link types that make a chain must include ident")
    documents = []
    link_types = set(LINK_TYPES)
    for path, group, name in select_files(paths, format, skipped):
        for draft in FORMATS[name](path, encoding, skipped):
            if not draft.size:
                draft.warn("document without tokens, left out")
                continue
            draft.group = draft.group or group
            link_types.update(kind for markable in draft.markables for kind, _ in markable.references)
            documents.append((draft.finish(links), path))
    if unknown := sorted(set(links) - link_types):
        raise InputError(f"unknown link type {unknown[0]!r}; choose from {', '.join(sorted(link_types))}")
    _make_names_unique(documents, skipped)
    return [document for document, _ in documents]


def select_files(paths: Paths, format: str, skipped: Skipped) -> list[tuple[Path, str, str]]:
    """(file, group, format) of the files to read. A folder may hold other files too; those are counted."""
    if format != "auto" and format not in FORMATS:
        raise InputError(f"unknown format {format!r}; choose from auto, {', '.join(FORMATS)}")
    choices = f"the formats are {', '.join(FORMATS)}"
    paths = [paths] if isinstance(paths, str | PathLike) else list(paths)
    selected = []
    for path, folder in _expand(paths):
        detected = detect_format(path)
        if detected or (format != "auto" and not folder):
            parts = path.relative_to(folder).parts if folder else ()
            selected.append((path, parts[0] if len(parts) > 1 else "", detected if format == "auto" else format))
        elif folder:
            skipped.add("file in no known format, left out", path)
        elif _start_of(path).strip():
            raise InputError(f"the format is not recognised; {choices}", path)
        else:
            skipped.add("empty file, left out", path)
    for folder in filter(Path.is_dir, map(Path, paths)):
        if not any(Path(os.path.abspath(path)).is_relative_to(os.path.abspath(folder)) for path, _, _ in selected):
            raise InputError(f"the folder holds no corpus file; {choices}", folder)
    return selected


def _make_names_unique(documents: list[tuple[Document, Path]], skipped: Skipped) -> None:
    taken = {document.name for document, _ in documents}
    uses: Counter[str] = Counter()
    for document, path in documents:
        name = document.name
        uses[name] += 1
        if uses[name] > 1:
            while f"{name}~{uses[name]}" in taken:
                uses[name] += 1
            document.name = f"{name}~{uses[name]}"
            skipped.add("document with the name of an earlier one, renamed NAME~2, NAME~3, ...", path)
