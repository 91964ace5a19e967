"""The entity-level model with scorers on a pretrained encoder. It finds its own mentions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.model import Model
from nouncoref.resolve.model_variants import following
from nouncoref.resolve.neural.encoder import DEFAULT_ENCODER, Encoder, text_key
from nouncoref.resolve.neural.model import NeuralModel
from nouncoref.resolve.system import Answer, FoldwiseSystem, Variant

USES = ("clusters", "lexicon", "corpora", "vectors", "encoder", "layer", "revision", "with_base", "rounds", "seed")


@dataclass
class Neural(FoldwiseSystem):
    """`with_base`, its answers also hold those of the model beneath it, to compare the two in the same folds."""

    clusters: dict[str, int] | None = None
    lexicon: Lexicon | None = None
    corpora: Sequence[int] = ()  # per document: whose conventions for mentions it has
    vectors: Mapping[str, np.ndarray] = field(default_factory=dict)  # the encoder's by `text_key`, if already at hand
    encoder: str = DEFAULT_ENCODER
    layer: int = 9
    revision: str | None = None
    rounds: int = 150
    seed: int = 1
    with_base: bool = True
    trained: NeuralModel | None = None

    def fit_folds(self, documents: list[Document], split: Split) -> Iterator[Self]:
        encoded, corpora = list(map(self._encoded, documents)), self.corpora or [0] * len(documents)
        for fold in split.folds:
            own, vectors, numbers = fold.training(documents), fold.training(encoded), fold.training(corpora)
            base = Model.train(own, self.clusters or {}, self.rounds, self.seed, self.lexicon, numbers, False)
            settings = self.encoder, self.layer, self.rounds, self.seed
            self.trained = NeuralModel.train(base, own, vectors, *settings, numbers, self.revision)
            yield self

    def predict(self, document: Document) -> Document:
        return self._model.link(document, self._encoded(document))

    def answer(self, document: Document) -> Answer:
        base = {Variant("entity"): self._model.base.link(document)} if self.with_base else {}
        return Answer(base | {Variant("neural"): self.predict(document)})

    def answer_unmarked(self, document: Document, corpus: int = 0) -> Answer:
        model = following(self._model, corpus)
        base = {Variant("entity"): model.base.resolve(document)} if self.with_base else {}
        return Answer(base | {Variant("neural"): model.resolve(document, self._encoded(document))})

    def save(self, folder: Path) -> None:
        self._model.base.save(folder)
        self._model.save(folder / "neural")

    @classmethod
    def load(cls, folder: Path) -> Self:
        model = NeuralModel.load(folder / "neural")
        return cls(encoder=model.encoder_name, layer=model.layer, revision=model.revision, trained=model)

    @property
    def _model(self) -> NeuralModel:
        if self.trained is None:
            raise InputError("The system `neural` has learned nothing yet; call `fit` first.")
        return self.trained

    @cached_property
    def _encoder(self) -> Encoder:
        encoder = Encoder(self.encoder, self.layer, self.revision)
        self.revision = encoder.revision  # for the saved model
        return encoder

    def _encoded(self, document: Document) -> np.ndarray:
        known = self.vectors.get(text_key(document))
        return self._encoder.encode(document) if known is None else known
