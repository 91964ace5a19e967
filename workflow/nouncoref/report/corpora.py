"""What the settings say of a study's corpora: what each is used for, and who labelled it."""

from collections.abc import Collection, Iterable
from typing import Any

from nouncoref.corpus.labelled.catalogue import CORPORA as LABELLED

SCORING = ("resolver", "knowledge", "grid")  # the uses besides training


def used_for(settings: dict[str, Any], *uses: str) -> list[str]:
    """The corpora with any of these uses."""
    return [entry["name"] for entry in settings["corpora"] if set(uses).intersection(entry.get("use", uses))]


def labels_of(entry: dict[str, Any]) -> str:
    """people or model."""
    return entry.get("labels", "model" if "bundled" in entry or entry.get("source") in LABELLED else "people")


def model_labelled(settings: dict[str, Any]) -> list[str]:
    """But for the sample, which has a note of its own."""
    return [entry["name"] for entry in settings["corpora"] if labels_of(entry) == "model" and "bundled" not in entry]


def marked(corpus: str, model_labelled: Collection[str]) -> str:
    """As a figure or a finding names it."""
    return corpus + " (model-labelled)" * (corpus in model_labelled)


def corpora_in(rows: Iterable[dict[str, Any]]) -> set[str]:
    """Those that a table's rows were scored or trained on."""
    return {name for row in rows for key in ("corpus", "test", "train") for name in (row.get(key) or "").split("+")}
