"""A subfolder of a model holds a variant of it: another corpus's conventions, or scorers on an encoder."""

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from nouncoref.resolve.model import Model
from nouncoref.resolve.model_folder import base_of, read_about
from nouncoref.resolve.neural.model import NeuralModel

M = TypeVar("M", bound=Model | NeuralModel)


def load_model(folder: Path) -> Model | NeuralModel:
    about = read_about(folder)
    if "base" not in about:
        return Model.load(folder)
    base = load_model(base_of(folder, about))
    if "encoder" in about:
        return NeuralModel.load(folder, base if isinstance(base, Model) else base.base)
    return following(base, about["corpus"])


def following(model: M, corpus: int) -> M:
    """The model with the conventions of that one of its corpora."""
    if isinstance(model, Model):
        return replace(model, corpus=corpus)
    return replace(model, base=replace(model.base, corpus=corpus))
