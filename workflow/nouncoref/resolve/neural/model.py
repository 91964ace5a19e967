"""A trained model with two small scorers on a frozen encoder's vectors: one for spans, one for antecedents."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.errors import InputError
from nouncoref.learn.network import Network
from nouncoref.resolve.chains import with_chains
from nouncoref.resolve.mentions.detector import train_network, with_spans
from nouncoref.resolve.mentions.span_features import Proposals, propose
from nouncoref.resolve.mentions.span_network import SpanNetwork
from nouncoref.resolve.model import Model
from nouncoref.resolve.model_folder import read_about, write_variant
from nouncoref.resolve.neural.antecedents import mention_vectors, rescored, train_scorer
from nouncoref.resolve.neural.encoder import Encoder
from nouncoref.resolve.neural.projection import Projection
from nouncoref.resolve.pooling import repeats
from nouncoref.resolve.systems.ranker.cues import find_cues
from nouncoref.resolve.systems.ranker.entities import entity_chains
from nouncoref.resolve.systems.ranker.linker import unseen_links
from nouncoref.resolve.systems.ranker.ranking import ranking_examples

_SPANS, _ANTECEDENTS = "mentions.npz", "antecedents.npz"
_SPAN_DIMENSIONS, _SPAN_EPOCHS, _SPAN_SHARE = 192, 3, 0.8


@dataclass(frozen=True)
class NeuralModel:
    base: Model
    encoder_name: str
    layer: int
    projection: Projection
    spans: SpanNetwork
    antecedents: Network

    @classmethod
    def train(
        cls,
        base: Model,
        documents: list[Document],
        vectors: Sequence[np.ndarray],
        encoder_name: str,
        layer: int,
        rounds: int,
        seed: int,
        corpora: Sequence[int] = (),
    ) -> "NeuralModel":
        """`base` has learned from the same documents, and `vectors` holds the encoder's for each."""
        projection, weights = Projection.learn(vectors), repeats(documents, corpora)
        short = [projection(own) for own in vectors]
        proposals = _with_vectors(propose(documents, (), base.lexicon, corpora), short)
        spans = train_network(proposals, np.ones(len(documents), bool), _SPAN_EPOCHS, seed)
        c = find_cues(documents, base.clusters, (), base.lexicon)
        every = np.ones(len(c.m), bool)
        links = unseen_links(c, ranking_examples(c, every, seed, weights), every, rounds, seed)
        antecedents = train_scorer(c, mention_vectors(c, short), links, weights, seed)
        return cls(base, encoder_name, layer, projection, spans, antecedents)

    @cached_property
    def encoder(self) -> Encoder:
        encoder = Encoder(self.encoder_name, self.layer)
        if encoder.width != len(self.projection.centre):
            raise InputError(f"{self.encoder_name} is not the encoder on which this model was trained.")
        return encoder

    def resolve(self, parsed: Document, vectors: np.ndarray | None = None) -> Document:
        """As `Model.resolve`. `vectors` are the encoder's, if the caller has them."""
        vectors, trees = self.encoder.encode(parsed) if vectors is None else vectors, [Tree(parsed)]
        proposals = _with_vectors(self.base.propose(parsed, trees), [self.projection(vectors)])
        detector = replace(self.base.detector, network=self.spans, network_share=_SPAN_SHARE)
        (spans,) = detector.detect(proposals, np.ones(1, bool))
        return self.link(with_spans(parsed, spans), vectors, trees)

    def link(self, parsed: Document, vectors: np.ndarray | None = None, trees: Sequence[Tree] = ()) -> Document:
        if not parsed.mentions:
            return parsed
        short = self.projection(self.encoder.encode(parsed) if vectors is None else vectors)
        c, linker = find_cues([parsed], self.base.clusters, trees, self.base.lexicon), self.base.linker
        links = linker.ranker.links(c, np.ones(len(c.m), bool))
        links = rescored(self.antecedents, c, mention_vectors(c, [short]), links)
        return with_chains(parsed, entity_chains(linker.entities, c, links))

    def save(self, folder: Path) -> None:
        """To a new folder within that of `base`. The encoder is named, not saved."""
        folder.mkdir()
        self.spans.save(folder / _SPANS)
        np.savez(folder / _ANTECEDENTS, **self.projection._asdict(), **self.antecedents._asdict())
        write_variant(folder, {"encoder": self.encoder_name, "layer": self.layer})

    @classmethod
    def load(cls, folder: Path, base: Model) -> "NeuralModel":
        about = read_about(folder, [_SPANS, _ANTECEDENTS], ["encoder", "layer"])
        with np.load(folder / _ANTECEDENTS) as file:
            projection = Projection(*(file[name] for name in Projection._fields))
            antecedents = Network(*(file[name] for name in Network._fields))
        return cls(base, about["encoder"], about["layer"], projection, SpanNetwork.load(folder / _SPANS), antecedents)


def _with_vectors(proposals: Proposals, documents: list[np.ndarray]) -> Proposals:
    padded = [np.pad(0.4 * vectors[:, :_SPAN_DIMENSIONS], ((1, 1), (0, 0))) for vectors in documents]
    return replace(proposals, tokens=np.concatenate(padded, dtype=np.float16))
