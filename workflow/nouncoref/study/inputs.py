"""The three places that data comes from: the table of sources, the bundled resources and the user's own paths."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from nouncoref.errors import InputError
from nouncoref.study.layout import RESOURCES, SHARED
from nouncoref.tsv import read_tsv

PLACES = frozenset({"path", "source", "bundled"})


@cache
def sources() -> dict[str, dict[str, str]]:
    """The rows of the table of sources, by the path to which each is fetched."""
    return {f"{SHARED}/sources/{row['path']}": row for row in read_tsv(RESOURCES / "sources.tsv")}


def source_files(source: str) -> list[str]:
    return [path for path, row in sources().items() if row["source"] == source]


def digest(value: Any) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def content_stamp(*paths: Path) -> str:
    """Changes with the content of these files and folders, and not when they move."""
    files = [file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
    return digest([hashlib.sha256(file.read_bytes()).hexdigest() for file in files if file.is_file()])


@dataclass(frozen=True)
class Files:
    """What one job reads.

    Only fetched files are inputs of its rule. Snakemake would miss edits inside a folder, take long over thousands of
    files and rerun when an installation moves, so the others count through a stamp.
    """

    paths: tuple[Path, ...] = ()
    origin: str = "path"  # the key that named them: path, source or bundled

    @property
    def inputs(self) -> list[str]:
        return [str(path) for path in self.paths] if self.origin == "source" else []

    @property
    def stamp(self) -> str:
        if self.origin == "path":
            return digest([(str(path), (status := path.stat()).st_size, status.st_mtime_ns) for path in self.paths])
        return content_stamp(*self.paths) if self.origin == "bundled" else ""

    def subset(self, paths: Iterable[Path]) -> "Files":
        return Files(tuple(paths), self.origin)


def check_place(entry: dict[str, Any], setting: str) -> None:
    if len(PLACES.intersection(entry)) != 1:
        raise InputError(f"The setting `{setting}` needs exactly one of `path`, `source` and `bundled`.")


def locate(entry: dict[str, Any], setting: str) -> Files:
    """The files or folders that an entry of the settings names."""
    if "source" in entry:
        return Files(tuple(map(Path, source_files(entry["source"]))), "source")
    if "bundled" in entry:
        files = Files((RESOURCES / entry["bundled"],), "bundled")
    else:
        names = [entry["path"]] if isinstance(entry["path"], str) else entry["path"]
        files = Files(tuple(Path(name).expanduser() for name in names))
    for path in files.paths:
        if not path.exists():
            raise InputError(f"The setting `{setting}` names {path}, which does not exist.")
    return files
