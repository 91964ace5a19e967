"""What must be known of a gold corpus to plan its jobs."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nouncoref.corpus.annotation import missing_layers, standardise
from nouncoref.corpus.formats import FORMATS, corpus_files
from nouncoref.corpus.gold import group_name, read_gold
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import KINDS
from nouncoref.files import atomic
from nouncoref.study.code import code_digest
from nouncoref.study.inputs import Files, digest, locate
from nouncoref.study.layout import SHARED
from nouncoref.study.schema import suggestion

MAX_AUTO_FOLDS = 10


@dataclass(frozen=True)
class GoldCorpus:
    name: str
    paths: tuple[Path, ...]  # as the reader gets them
    files: Files
    reading: dict[str, Any]  # format, encoding, links, group_by
    documents: int
    groups: int
    needs_parser: bool

    def fold_count(self, asked: int | str, split: str) -> int:
        count = MAX_AUTO_FOLDS if asked == "auto" else int(asked)
        return min(count, self._units(split) or count)

    def check_folds(self, asked: int | str, split: str) -> None:
        needed, units = 2 if asked == "auto" else int(asked), self._units(split)
        if units is not None and units < needed:
            raise InputError(f"The corpus `{self.name}` has too few {KINDS[split].unit} for {needed} folds: {units}.")

    def _units(self, split: str) -> int | None:
        return {"documents": self.documents, "groups": self.groups}.get(KINDS[split].unit)


def check_format(format: str, setting: str) -> None:
    if format not in (formats := ["auto", *FORMATS]):
        raise InputError(f"The setting `{setting}.format` cannot be {format!r}; {suggestion(format, formats)}")


def gold_corpus(entry: dict[str, Any], setting: str) -> GoldCorpus:
    check_format(entry["format"], setting)
    reading = {key: entry[key] for key in ("format", "encoding", "links", "group_by")}
    named = locate(entry, setting)
    if named.origin == "source":  # not fetched yet; each file is one document, without dependencies
        folder = Path(SHARED, "sources", entry["source"])
        folders = ["".join(path.relative_to(folder).parts[:-1]) for path in named.paths]
        groups = {group_name(p.stem, f, entry["group_by"]) for p, f in zip(named.paths, folders, strict=True)}
        return GoldCorpus(entry["name"], (folder,), named, reading, len(named.paths), len(groups), True)
    within = (file for path in named.paths for file in sorted(path.rglob("*")) if file.is_file())
    files = named.subset(dict.fromkeys([*corpus_files(named.paths), *within]))
    return GoldCorpus(entry["name"], named.paths, files, reading, *_survey(named.paths, files.stamp, reading))


def _survey(paths: tuple[Path, ...], stamp: str, reading: dict[str, Any]) -> tuple[int, int, bool]:
    """Reads the corpus once, and remembers the answer until it changes."""
    note = Path(".snakemake/nouncoref", digest([stamp, reading, code_digest("annotate")]) + ".json")
    if not note.exists():
        documents = read_gold(paths, **reading)
        for document in documents:
            standardise(document, {})
        answer = [len(documents), len({d.group for d in documents}), any(map(missing_layers, documents))]
        with atomic(note) as scratch:
            scratch.write_text(json.dumps(answer))
    return tuple(json.loads(note.read_text()))
