"""Boosted trees in a model's folder, with a record of what they were given."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from nouncoref.corpus.document import Document, Mention, Sentence, Token
from nouncoref.errors import InputError
from nouncoref.learn.boosting import Trees
from nouncoref.resolve.model_folder import ABOUT, check_features


def write_trees(folder: Path, trees: Mapping[str, Trees]) -> dict[str, list[str]]:
    """Gives the names and order of each one's features, for model.json."""
    for name, own in trees.items():
        (folder / f"{name}.txt").write_bytes(own.text.encode())
    return {name: list(own.names) for name, own in trees.items()}


def read_trees(folder: Path, about: dict[str, Any], name: str, available: Collection[str]) -> Trees:
    """The oldest models have their features in LightGBM's file alone."""
    trees = Trees((folder / f"{name}.txt").read_bytes().decode())
    if about.get("features", {}).get(name, list(trees.names)) != list(trees.names):
        raise InputError(f"its features are not those of {name}.txt, or not in that order", folder / ABOUT)
    check_features(trees.names, available, folder / f"{name}.txt")
    return trees


def one_word() -> Document:
    """The least from which the code computes every feature that it has."""
    return Document("", [Sentence([Token("x", "x", "NOUN", head=0, deprel="root")])], [Mention(0, 1, "x")])
