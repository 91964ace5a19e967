"""Which files of a distribution to read. Its folders also hold manuals, other languages and companion files."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nouncoref.corpus.readers.brat import text_file
from nouncoref.corpus.readers.detection import detect_format, start_of
from nouncoref.corpus.readers.mmax2 import name_and_role
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_lines

_NOT_DUTCH = re.compile(r"(ca|de|en|es|it)\.\w+\.")  # SemEval names its files nl.train.txt, en.train.txt, ...
_MANUAL = re.compile(r"read_?me|licen[cs]e|copying|lees_?mij", re.IGNORECASE)
_BRAT_SETTINGS = ("annotation.conf", "visual.conf", "tools.conf", "kb_shortcuts.conf")


@dataclass(frozen=True, slots=True)
class CorpusFile:
    path: Path
    format: str
    group: str


def expand(paths: list[Path]) -> list[tuple[Path, Path | None]]:
    """Each file once, with the given folder in which it was found."""
    found: dict[str, tuple[Path, Path | None]] = {}
    for path in paths:
        if not path.exists():
            raise InputError("no such file or folder", path)
        if path.is_dir():
            for file in sorted(_walk(path, ())):
                found.setdefault(os.path.abspath(file), (file, path))
        elif path.is_file():
            found.setdefault(os.path.abspath(path), (path, None))
        else:
            raise InputError("this is a pipe or a device; save it as a file first", path)
    return list(found.values())


def _walk(folder: Path, parents: tuple[Path, ...]) -> Iterator[Path]:
    if (real := folder.resolve()) in parents:  # links are followed, but not in a circle
        return
    for path in folder.iterdir():
        if path.name.startswith("."):
            continue
        if path.is_dir():
            yield from _walk(path, (*parents, real))
        elif path.is_file() or path.is_symlink():  # a broken link must be reported
            yield path


def _without_brat_companions(found: list[tuple[Path, Path | None]]) -> list[tuple[Path, Path | None]]:
    """A .txt stands for the .ann beside it, and brat's settings are no documents."""
    kept: dict[Path, Path | None] = {}
    for path, folder in found:
        annotations = path.with_suffix(".ANN" if path.suffix.isupper() else ".ann")
        kept.setdefault(annotations if path == text_file(annotations) and annotations.is_file() else path, folder)
    is_brat = any(path.suffix.lower() == ".ann" for path in kept)
    return [(path, folder) for path, folder in kept.items() if not (is_brat and path.name in _BRAT_SETTINGS)]


def select_files(paths: list[Path], format: str, skipped: Skipped) -> list[CorpusFile]:
    """A file named outright must be readable. One found in a folder is counted and left out if it is not corpus."""
    found = _without_brat_companions(expand(paths))
    files = [(path, folder, detect_format(path)) for path, folder in found]
    roles = {name_and_role(path) for path, _, detected in files if detected == "mmax2"}
    knack_suffixes = {path.suffix for path, _, detected in files if detected == "knack"}
    selected = []
    used_folders: set[Path] = set()
    for path, folder, detected in files:
        name, role = name_and_role(path)
        if detected == "mmax2" and role.endswith("_level") and (name, "words") in roles:
            continue  # read together with its words
        if format == "knack" and path.suffix in knack_suffixes and not _MANUAL.match(path.name):
            detected = "knack"  # a document without mentions has no markup to be known by
        if not detected and not start_of(path).strip():
            skipped.add("empty file, left out", path)
        elif not detected and not folder and format == "auto":
            next(read_lines(path, "auto", Skipped()), None)  # refuses a file that is not text
            raise InputError("the format is not recognised; name it, or see docs/formats.md", path)
        elif folder and (not detected or _MANUAL.match(path.name)):
            skipped.add("file in no known format, left out", path)
        elif folder and detected == "semeval" and _NOT_DUTCH.match(path.name):
            skipped.add("SemEval file of another language, left out", path)
        elif folder and detected == "mmax2" and role == "inline" and (name, "words") in roles:
            skipped.add("inline copy of an MMAX2 document, left out", path)
        elif folder and detected == "mmax2" and role not in ("words", "inline") and "<markables" in start_of(path):
            skipped.add("markables file of another level or without its words file, left out", path)
        else:
            subfolders = path.relative_to(folder).parts[:-1] if folder else ()
            group = subfolders[0] if subfolders and subfolders[0].lower() != "basedata" else ""
            selected.append(CorpusFile(path, detected if detected and format == "auto" else format, group))
            used_folders.update(Path(os.path.abspath(path)).parents)
    for folder in filter(Path.is_dir, paths):
        if Path(os.path.abspath(folder)) not in used_folders and folder.name.lower() != "markables":
            raise InputError("the folder holds no corpus file in a known format", folder)
    return selected
