"""A trained model with two small scorers on a frozen encoder's vectors: one for spans, one for antecedents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.errors import InputError
from nouncoref.learn.network import Network
from nouncoref.resolve.confidence import Linked
from nouncoref.resolve.mentions.detector import train_network, with_spans
from nouncoref.resolve.mentions.span_features import Proposals, propose
from nouncoref.resolve.mentions.span_network import SpanNetwork
from nouncoref.resolve.model import Model
from nouncoref.resolve.model_folder import base_of, read_about, write_variant
from nouncoref.resolve.neural.antecedents import mention_vectors, rescored, train_scorer
from nouncoref.resolve.neural.encoder import Encoder
from nouncoref.resolve.neural.projection import Projection
from nouncoref.resolve.pooling import repeats
from nouncoref.resolve.system import System
from nouncoref.resolve.systems.ranker.cues import find_cues
from nouncoref.resolve.systems.ranker.entities import decide
from nouncoref.resolve.systems.ranker.linker import unseen_links
from nouncoref.resolve.systems.ranker.passages import with_passages
from nouncoref.resolve.systems.ranker.ranking import Links, ranking_examples
from nouncoref.resolve.systems.ranker.system import Boosted

_SPANS, _ANTECEDENTS = "mentions.npz", "antecedents.npz"
_SPAN_DIMENSIONS, _SPAN_EPOCHS, _SPAN_SHARE = 192, 3, 0.8


@dataclass(frozen=True)
class NeuralModel(System):
    base: Model
    encoder_name: str
    layer: int
    projection: Projection
    spans: SpanNetwork
    antecedents: Network
    revision: str | None = None  # of the encoder on the hub; None takes its latest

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
        revision: str | None = None,
    ) -> "NeuralModel":
        """`base` has learned from the same documents, and `vectors` holds the encoder's for each."""
        texts, source = with_passages(documents, seed)
        weights, c = repeats(documents, corpora), find_cues(texts, base.clusters, (), base.lexicon)
        every, whole = np.ones(len(c.m), bool), c.m.document < len(documents)  # the encoder has not read the passages
        with threadpool_limits(1):
            projection = Projection.learn(vectors)
            short = [projection(own) for own in vectors]
            proposals = _with_vectors(propose(documents, (), base.lexicon, corpora), short)
            spans = train_network(proposals, np.ones(len(documents), bool), _SPAN_EPOCHS, seed)
            links = unseen_links(c, ranking_examples(c, every, seed, weights[source]), every, rounds, seed)
            links = Links(*(column[whole[links.j]] for column in links))
            antecedents = train_scorer(c, mention_vectors(c, short), links, weights, seed)
        return cls(base, encoder_name, layer, projection, spans, antecedents, revision)

    def fit(self, documents: list[Document]) -> "NeuralModel":
        """A new model on this one's encoder."""
        vectors, settings = list(map(self.encoder.encode, documents)), (Boosted.rounds, Boosted.seed, (), self.revision)
        return self.train(self.base.fit(documents), documents, vectors, self.encoder_name, self.layer, *settings)

    @cached_property
    def encoder(self) -> Encoder:
        encoder = Encoder(self.encoder_name, self.layer, self.revision)
        if encoder.width != len(self.projection.centre):
            raise InputError(f"{self.encoder_name} is not the encoder on which this model was trained.")
        return encoder

    def resolve(self, parsed: Document, vectors: np.ndarray | None = None, min_confidence: float = 0) -> Document:
        """As `Model.resolve`. `vectors` are the encoder's, if the caller has them."""
        short, trees = self._short(parsed, vectors), [Tree(parsed)]
        detector = replace(self.base.detector, network=self.spans, network_share=_SPAN_SHARE)
        (spans,) = detector.chances(_with_vectors(self.base.propose(parsed, trees), [short]), np.ones(1, bool))
        return self._chains(with_spans(parsed, spans), short, trees, spans, min_confidence)

    def link(
        self, parsed: Document, vectors: np.ndarray | None = None, trees: Sequence[Tree] = (), min_confidence: float = 0
    ) -> Document:
        return self._chains(parsed, self._short(parsed, vectors), trees, {}, min_confidence)

    def predict(self, document: Document) -> Document:
        return self.link(document)

    def _short(self, parsed: Document, vectors: np.ndarray | None) -> np.ndarray:
        return self.projection(self.encoder.encode(parsed) if vectors is None else vectors)

    def _chains(
        self,
        parsed: Document,
        short: np.ndarray,
        trees: Sequence[Tree],
        detected: Mapping[tuple[int, int], float],
        min_confidence: float,
    ) -> Document:
        if not parsed.mentions:
            return parsed
        c, linker = find_cues([parsed], self.base.clusters, trees, self.base.lexicon), self.base.linker
        links = linker.ranker.links(c, np.ones(len(c.m), bool))
        links = rescored(self.antecedents, c, mention_vectors(c, [short]), links)
        linked = Linked.of(parsed, c, decide(linker.entities, c, links), detected)
        return self.base.calibration.chains(linked, min_confidence)

    def save(self, folder: Path) -> None:
        """To a new folder within that of `base`. The encoder is named, not saved."""
        folder.mkdir()
        self.spans.save(folder / _SPANS)
        np.savez(folder / _ANTECEDENTS, **self.projection._asdict(), **self.antecedents._asdict())
        write_variant(folder, {"encoder": self.encoder_name, "layer": self.layer, "revision": self.revision})

    @classmethod
    def load(cls, folder: Path, base: Model | None = None) -> "NeuralModel":
        about = read_about(folder, [_SPANS, _ANTECEDENTS], ["encoder", "layer"])
        with np.load(folder / _ANTECEDENTS) as file:
            projection = Projection(*(file[name] for name in Projection._fields))
            antecedents = Network(*(file[name] for name in Network._fields))
        scorers = projection, SpanNetwork.load(folder / _SPANS), antecedents
        base = base or Model.load(base_of(folder, about))
        return cls(base, about["encoder"], about["layer"], *scorers, about.get("revision"))


def _with_vectors(proposals: Proposals, documents: list[np.ndarray]) -> Proposals:
    padded = [np.pad(0.4 * vectors[:, :_SPAN_DIMENSIONS], ((1, 1), (0, 0))) for vectors in documents]
    return replace(proposals, tokens=np.concatenate(padded, dtype=np.float16))
