"""What the settings say of a study's corpora: what each is used for, who labelled it, and how it is called."""

from collections.abc import Iterable, Mapping
from textwrap import shorten
from typing import Any

from nouncoref.corpus.labelled.catalogue import CORPORA as LABELLED
from nouncoref.language.codes import language_in, language_name

SCORING = ("resolver", "knowledge", "grid")  # the uses besides training
Names = Mapping[str, dict[str, Any]]  # as `corpus_names` gives them
NO_NAMES: Names = {}
_GENRE_WIDTH = 45  # characters; the page's list of corpora has the whole of a longer description


def used_for(settings: dict[str, Any], *uses: str) -> list[str]:
    """The corpora with any of these uses."""
    return [entry["name"] for entry in settings["corpora"] if set(uses).intersection(entry.get("use", uses))]


def labels_of(entry: dict[str, Any]) -> str:
    """people or model."""
    return entry.get("labels", "model" if "bundled" in entry or entry.get("source") in LABELLED else "people")


def model_labelled(settings: dict[str, Any]) -> list[str]:
    """But for the sample, which has a note of its own."""
    return [entry["name"] for entry in settings["corpora"] if labels_of(entry) == "model" and "bundled" not in entry]


def corpus_names(settings: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """By name, the cells that `with_names` gives a row. `corpus` is the short form, and `introduced` the long one."""
    entries, names = settings["corpora"], {}
    titles = [" ".join(entry.get("title", entry["name"]).split()) or entry["name"] for entry in entries]
    for entry, title in zip(entries, titles, strict=True):
        name, language, by_model = entry["name"], language_in(entry), labels_of(entry) == "model"
        title += f" [{name}]" * (titles.count(title) > 1)
        genre = shorten(entry.get("description", "text").rstrip(". "), _GENRE_WIDTH, placeholder=" …")
        about = genre + f" in {language_name(language)}" * (language_name(language) not in genre)
        names[name] = {
            "title": title,
            "about": about,
            "corpus": title + " (model-labelled)" * by_model,
            "introduced": f"{title} ({about}{', model-labelled' * by_model})",
            "language": language,
            "replication": entry.get("replication", False),
        }
    return names


def with_names(rows: Iterable[dict[str, Any]], names: Names) -> list[dict[str, Any]]:
    """The rows as a reader sees them: each corpus by its title, and marked if it is model-labelled."""
    short = {name: own["corpus"] for name, own in names.items()}
    return [
        row
        | {key: " + ".join(short.get(n, n) for n in row[key].split("+")) for key in ("test", "train") if row.get(key)}
        | names.get(row.get("corpus", ""), {})
        for row in rows
    ]


def introduced(row: dict[str, Any]) -> str:
    return row.get("introduced") or row["corpus"]


def corpora_in(rows: Iterable[dict[str, Any]]) -> set[str]:
    """Those that a table's rows were scored or trained on."""
    return {name for row in rows for key in ("corpus", "test", "train") for name in (row.get(key) or "").split("+")}
