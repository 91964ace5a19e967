"""Two studies side by side: what was set otherwise, and what that did to the scores."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from nouncoref.errors import InputError
from nouncoref.evaluate.chain_tables import CONLL_COUNTS, conll
from nouncoref.evaluate.significance import compare
from nouncoref.report.estimates import SCORES, gather
from nouncoref.report.knowledge_tables import stacked
from nouncoref.report.own_conditions import own_conditions
from nouncoref.report.rows import Row, grouped, read_checked_rows, select

Key = tuple[str, str, str]  # table, corpus and what was scored
_CELL = ("corpus", "split", "source", "pairs")
_PAIR_COUNTS: dict[str, type] = dict.fromkeys(("tp", "fp", "fn"), int)
_TABLES: dict[str, tuple[tuple[str, ...], dict[str, type]]] = {  # the columns that tell rows apart, and others needed
    "settings": (("setting",), {"value": str}),
    "versions": (("software",), {"version": str}),
    "inputs": ((), {"role": str, "name": str, "sha256": str}),
    "answer": (("corpus", "group", "source"), {"gain": str}),
    "scores": (("corpus", "run", "pairs"), {"distinct_values": float}),
    "document_scores": (("corpus", "run", "pairs", "document"), _PAIR_COUNTS),
    "knowledge": ((), dict.fromkeys((*_CELL, "learner", "planned_split", "status"), str)),
    "knowledge_documents": ((*_CELL, "learner", "shuffle", "document"), _PAIR_COUNTS),
    "resolver": (("corpus", "system", "mentions", "document"), {"conll": float}),
    "resolver_documents": (
        ("corpus", "system", "mentions", "document"),
        dict.fromkeys(CONLL_COUNTS, float) | {"muc_key": int},
    ),
}


class Score(NamedTuple):
    value: float
    counts: np.ndarray | None = None  # documents by shuffles by tp, fp and fn
    links: dict[str, int] = {}  # per document: its gold links, which tell whether two studies scored the same pairs


class Results:
    def __init__(self, folder: Path) -> None:
        self.tables = folder if folder.name == "tables" else folder / "tables"
        if not (self.tables / "settings.tsv").is_file():
            raise InputError(
                "this is no finished study's folder, such as results/open: it lacks tables/settings.tsv", folder
            )
        try:
            self.settings = {row["setting"]: _as_written(row["value"]) for row in self._rows("settings")}
            self.provenance = self.settings | dict(self._software_and_inputs())
            with own_conditions(self.settings):
                self.scores = dict([*self._answer(), *self._knowledge(), *self._conditions(), *self._resolvers()])
            self.resampling = {
                "resamples": int(self.settings["statistics.resamples"]),
                "seed": int(self.settings["seed"]),
            }
            self.level = float(self.settings["statistics.level"])
        except (KeyError, IndexError, TypeError, ValueError) as error:
            raise InputError(f"a table is not as the workflow wrote it ({error!r})", self.tables) from error

    def _rows(self, name: str) -> list[Row]:
        """Documents come in one order, however the table was sorted."""
        if not (file := self.tables / f"{name}.tsv").is_file():
            return []
        identity, others = _TABLES[name]
        rows = read_checked_rows(file, dict.fromkeys(identity, str) | others, identity)
        return sorted(rows, key=lambda row: row["document"]) if name.endswith(("_documents", "_scores")) else rows

    def _software_and_inputs(self) -> Iterator[tuple[str, str]]:
        for row in self._rows("versions"):
            yield f"version of {row['software']}", row["version"]
        for row in self._rows("inputs"):
            yield f"checksum of {row['role']} {row['name']}", row["sha256"][:12]

    def _answer(self) -> Iterator[tuple[Key, Score]]:
        for row in select(self._rows("answer"), group="all"):
            if gain := row["gain"].replace(",", "."):
                yield ("gain in average precision", row["corpus"], row["source"]), Score(float(gain))

    def _conditions(self) -> Iterator[tuple[Key, Score]]:
        documents = self._rows("document_scores")
        of_run = grouped(documents, "corpus", "run", "pairs")
        for found in gather(self._rows("scores"), documents, self.settings["folds.split"], int(self.settings["seed"])):
            if (cells := found.cells)["varies"] == "nothing" and cells["pairs"] == "all":
                own = of_run[cells["corpus"], cells["run"], "all"]
                yield ("pair F", cells["corpus"], cells["condition"]), _score(found.counts, own)

    def _knowledge(self) -> Iterator[tuple[Key, Score]]:
        counts = grouped(select(self._rows("knowledge_documents"), shuffle="", learner="boosted"), *_CELL)
        for row in select(self._rows("knowledge"), learner="boosted", planned_split="yes"):
            if own := counts.get(tuple(row[name] for name in _CELL)):
                what = f"{row['source']}, {row['pairs'].replace('_', ' ')}" + " (a ceiling)" * (
                    row["status"] == "ceiling"
                )
                yield ("pair F with a source and boosted trees", row["corpus"], what), _score(stacked(own), own)

    def _resolvers(self) -> Iterator[tuple[Key, Score]]:
        counts = grouped(self._rows("resolver_documents"), "corpus", "system", "mentions")
        for row in select(self._rows("resolver"), document="all"):
            own = counts.get((row["corpus"], row["system"], row["mentions"]), [])
            matrix = np.array([[document[name] for name in CONLL_COUNTS] for document in own]) if own else None
            links = {document["document"]: document["muc_key"] for document in own}
            what = f"{row['system']}, {row['mentions']} mentions"
            yield ("CoNLL", row["corpus"], what), Score(row["conll"], matrix, links)


def _as_written(setting: str) -> str:
    """Undo what a spreadsheet does to 0.05 and to true."""
    if re.fullmatch("-?[0-9]+,[0-9]+", setting):
        return setting.replace(",", ".")
    return setting.lower() if setting.lower() in ("true", "false") else setting


def differing_settings(a: Results, b: Results) -> list[tuple[str, str | None, str | None]]:
    """With the software and the inputs' checksums. None stands for what one study lacks."""
    sides = ((name, a.provenance.get(name), b.provenance.get(name)) for name in a.provenance | b.provenance)
    return [(name, first, second) for name, first, second in sides if first != second and name != "name"]


def score_changes(a: Results, b: Results) -> Iterator[dict[str, Any]]:
    """`b` less `a`. The interval is paired, so it needs the same documents with the same gold links."""
    for key in a.scores | b.scores:
        first, second = a.scores.get(key), b.scores.get(key)
        row: Row = dict(zip(("score", "corpus", "of"), key, strict=True))
        row |= {"a": first and first.value, "b": second and second.value} | dict.fromkeys(("difference", "low", "high"))
        if first and second:
            row["difference"] = second.value - first.value
            if (
                first.counts is not None
                and second.counts is not None
                and [*first.links.items()] == [*second.links.items()]
            ):
                row["low"], row["high"] = _paired(second.counts, first.counts, a)
        yield row


def _paired(second: np.ndarray, first: np.ndarray, settings: Results) -> tuple[float, float]:
    if np.array_equal(first, second):
        return 0.0, 0.0
    statistic = SCORES["f1"] if first.ndim == 3 else conll
    if first.shape != second.shape:  # other numbers of shuffles: repeating each equally often keeps the means
        first, second = first.repeat(second.shape[1], axis=1), second.repeat(first.shape[1], axis=1)
    return compare(second, first, statistic, level=settings.level, **settings.resampling)[1:3]


def _score(counts: np.ndarray, documents: list[Row]) -> Score:
    links = {row["document"]: row["tp"] + row["fn"] for row in documents}
    return Score(float(SCORES["f1"](counts.sum(axis=0))), counts, links)
