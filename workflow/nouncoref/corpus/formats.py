"""Reading a coreference corpus in any of the known formats, from files and folders."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path

from nouncoref.corpus.document import Document
from nouncoref.corpus.readers.brat import read_brat
from nouncoref.corpus.readers.conll2012 import read_clin26, read_conll2012
from nouncoref.corpus.readers.corefud import read_corefud
from nouncoref.corpus.readers.detection import detect_format
from nouncoref.corpus.readers.draft import LINK_TYPES, Draft
from nouncoref.corpus.readers.jsonlines import read_jsonlines
from nouncoref.corpus.readers.knack import read_knack
from nouncoref.corpus.readers.mmax2 import read_mmax2
from nouncoref.corpus.readers.selection import expand, select_files
from nouncoref.corpus.readers.semeval import read_semeval
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

__all__ = ["FORMATS", "Source", "corpus_files", "detect_format", "read_corpus", "read_sources"]

Paths = Iterable[str | PathLike[str]] | str | PathLike[str]

FORMATS: dict[str, Callable[[Path, str, Skipped], Iterator[Draft]]] = {
    "corefud": read_corefud,
    "conll2012": read_conll2012,
    "clin26": read_clin26,
    "semeval": read_semeval,
    "knack": read_knack,
    "mmax2": read_mmax2,
    "brat": read_brat,
    "jsonlines": read_jsonlines,
}


@dataclass(frozen=True, slots=True)
class Source:
    """A document and where it stands, for messages."""

    document: Document
    path: Path
    format: str
    lines: list[int | None]  # of each token


def corpus_files(paths: Paths) -> list[Path]:
    """The given files, and those under the given folders in sorted order, hidden ones excepted."""
    return [path for path, _ in expand(_as_list(paths))]


def read_corpus(
    paths: Paths,
    format: str = "auto",
    encoding: str = "auto",
    links: Collection[str] = ("ident",),
    skipped: Skipped | None = None,
    gold: bool = False,
) -> list[Document]:
    """Every document under `paths`, with a unique name. `links` are the link types that make a chain.

    Whatever is left out or repaired is counted in `skipped`. Of a file that holds both a system's chains and the gold
    ones, the system's are read unless `gold`.
    """
    return [source.document for source in read_sources(paths, format, encoding, links, skipped or Skipped(), gold)]


def read_sources(
    paths: Paths, format: str, encoding: str, links: Collection[str], skipped: Skipped, gold: bool = False
) -> list[Source]:
    if format != "auto" and format not in FORMATS:
        raise InputError(f"unknown format {format!r}; choose from auto, {', '.join(FORMATS)}")
    readers = FORMATS | {"jsonlines": partial(read_jsonlines, gold=gold)}
    sources = []
    link_types = set(LINK_TYPES)
    for file in select_files(_as_list(paths), format, skipped):
        for draft in readers[file.format](file.path, encoding, skipped):
            if not draft.size:
                draft.warn("document without tokens, left out")
                continue
            draft.group = draft.group or file.group
            link_types.update(kind for markable in draft.markables for kind, _ in markable.references)
            sources.append(Source(draft.finish(links), draft.path, file.format, draft.lines))
    if unknown := sorted(set(links) - link_types):
        raise InputError(f"unknown link type {unknown[0]!r}; choose from {', '.join(sorted(link_types))}")
    if "ident" not in links:
        raise InputError("the link types that make a chain must include ident")
    _make_names_unique(sources, skipped)
    return sources


def _as_list(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | PathLike) else [Path(path) for path in paths]


def _make_names_unique(sources: list[Source], skipped: Skipped) -> None:
    taken = {source.document.name for source in sources}
    uses: Counter[str] = Counter()
    for source in sources:
        name = source.document.name
        uses[name] += 1
        if uses[name] > 1:
            while f"{name}~{uses[name]}" in taken:
                uses[name] += 1
            source.document.name = f"{name}~{uses[name]}"
            skipped.add("document with the name of an earlier one, renamed NAME~2, NAME~3, ...", source.path)
