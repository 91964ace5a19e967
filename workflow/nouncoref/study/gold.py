"""What must be known of a gold corpus to plan its jobs."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nouncoref.corpus.annotation import missing_layers, prepare
from nouncoref.corpus.formats import FORMATS, corpus_files
from nouncoref.corpus.gold import group_name, read_gold
from nouncoref.corpus.labelled.catalogue import CORPORA as LABELLED
from nouncoref.corpus.parser_model import DEFAULT_MODEL
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import KINDS
from nouncoref.files import atomic
from nouncoref.language.codes import language_in
from nouncoref.study.code import code_digest
from nouncoref.study.inputs import Files, content_stamp, digest, locate, sources
from nouncoref.study.layout import RESOURCES, SHARED
from nouncoref.study.schema import suggestion

MAX_AUTO_FOLDS = 10
LABELLED_CORPUS = f"{SHARED}/labelled/{{name}}.conllu"


@dataclass(frozen=True)
class GoldCorpus:
    name: str
    paths: tuple[Path, ...]  # as the reader gets them
    files: Files
    reading: dict[str, Any]  # format, encoding, links, group_by
    documents: int
    groups: int
    needs_parser: bool
    text_stamp: str = ""  # changes with its sentences, and not with its labels
    set_aside: Sequence[str] = ()  # documents by which nobody chooses a setting, and whose errors nobody reads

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


def gold_corpus(entry: dict[str, Any], setting: str, parser: str = DEFAULT_MODEL) -> GoldCorpus:
    check_format(entry["format"], setting)
    reading = {key: entry[key] for key in ("format", "encoding", "links", "group_by")}
    if (source := entry.get("source", "")) in LABELLED:
        built = Files((Path(LABELLED_CORPUS.format(name=source)),), "source")
        return GoldCorpus(entry["name"], built.paths, built, reading, **_survey_labels(source, entry["group_by"]))
    named = locate(entry, setting)
    if named.origin == "source":  # not fetched yet; the files of one name are a document, which lacks some layer
        folder = Path(SHARED, "sources", entry["source"])
        folders = ["".join(path.relative_to(folder).parts[:-1]) for path in named.paths]
        groups = {group_name(p.stem, f, entry["group_by"]) for p, f in zip(named.paths, folders, strict=True)}
        stamp = digest([reading["encoding"], *(sources()[file]["sha256"] for file in named.inputs)])
        documents = len({path.with_suffix("") for path in named.paths})
        return GoldCorpus(entry["name"], (folder,), named, reading, documents, len(groups), True, stamp)
    within = (file for path in named.paths for file in sorted(path.rglob("*")) if file.is_file())
    files = named.subset(dict.fromkeys([*corpus_files(named.paths), *within]))
    survey = _survey(named.paths, files.stamp, reading, language_in(entry), bool(parser))
    return GoldCorpus(entry["name"], named.paths, files, reading, **survey)


def labels_stamp(source: str) -> str:
    """Changes with the label files of one of the project's own corpora, and with their names."""
    files = LABELLED[source].files(RESOURCES)
    return digest([[file.name for file in files], content_stamp(*files)])


def _survey(
    paths: tuple[Path, ...], stamp: str, reading: dict[str, Any], language: str, parses: bool
) -> dict[str, Any]:
    def read() -> dict[str, Any]:
        documents = read_gold(paths, **reading)
        prepare(documents, language, {}, parses, paths[0])
        return {
            "documents": len(documents),
            "groups": len({document.group for document in documents}),
            "needs_parser": parses and any(map(missing_layers, documents)),
            "text_stamp": digest([[[t.form for t in s.tokens] for s in d.sentences] for d in documents]),
        }

    return _remembered(read, stamp, reading, language, parses, code_digest("annotate"))


def _survey_labels(source: str, group_by: str) -> dict[str, Any]:
    def read() -> dict[str, Any]:
        headers = LABELLED[source].headers(RESOURCES)
        return {
            "documents": len(headers),
            "groups": len({group_name(name, header.group, group_by) for name, header in headers.items()}),
            "needs_parser": True,
            "text_stamp": digest(LABELLED[source].text_marks(RESOURCES)),
            "set_aside": [name for name, header in headers.items() if header.set_aside],
        }

    return _remembered(read, labels_stamp(source), group_by, code_digest("labelled_corpus"))


def _remembered(read: Callable[[], dict[str, Any]], *stamps: Any) -> dict[str, Any]:
    """A corpus is read once, and again only when it changes."""
    note = Path(".snakemake/nouncoref", f"corpus-{digest(stamps)}.json")
    if not note.exists():
        answer = read()
        with atomic(note) as scratch:
            scratch.write_text(json.dumps(answer))
    return json.loads(note.read_text())
