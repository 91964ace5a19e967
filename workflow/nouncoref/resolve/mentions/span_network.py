"""The detector's network: it reads a span's features, and the vectors and tags of the tokens at its edges and head."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nouncoref.corpus.document import Token
from nouncoref.learn.boosting import Features
from nouncoref.learn.logistic import expit, logit
from nouncoref.learn.network import Network
from nouncoref.pairs.coded import Coded
from nouncoref.resolve.lexicon import Lexicon

_DIMENSIONS = 48  # of the lexicon's vectors
# A model depends on their order.
_TAGS = "NOUN PROPN PRON DET ADJ VERB AUX ADP ADV NUM CCONJ SCONJ PUNCT SYM X"
_LABELS = """root nsubj nsubj:pass obj iobj obl nmod nmod:poss appos conj flat fixed det amod nummod advmod case mark cc
acl acl:relcl xcomp parataxis compound:prt cop"""


def token_inputs(tokens: Sequence[Token], lexicon: Lexicon) -> np.ndarray:
    """Tokens by inputs, with an empty row at either end."""
    words = Coded.of(token.word for token in tokens)
    vectors = 4 * np.nan_to_num(lexicon.vectors_of([lexicon.row(word) for word in words.labels()])[:, :_DIMENSIONS])
    columns = [vectors[words.codes]]
    for own, known in ((Coded.of(t.upos for t in tokens), _TAGS), (Coded.of(t.deprel for t in tokens), _LABELS)):
        columns.append(2 * np.equal.outer(np.array(own.labels(), str), known.split())[own.codes])
    return np.pad(np.hstack(columns, dtype=np.float16, casting="unsafe"), ((1, 1), (0, 0)))


@dataclass(frozen=True)
class SpanNetwork:
    names: list[str]  # of its features
    is_rate: np.ndarray
    mean: np.ndarray
    spread: np.ndarray
    network: Network

    @classmethod
    def train(
        cls,
        features: Features,
        rates: Sequence[str],
        tokens: np.ndarray,
        places: np.ndarray,
        label: np.ndarray,
        repeats: np.ndarray,
        epochs: int,
        seed: int,
    ) -> "SpanNetwork":
        """Each span has a row of `places` in `tokens`. `rates` names the features that are probabilities."""
        is_rate = np.isin(list(features), rates)
        x = _squashed(list(features.values()), is_rate)
        mean, spread = x.mean(axis=0), x.std(axis=0) + np.float32(1e-3)
        inputs = _inputs((x - mean) / spread, tokens, places)

        def batch(rows: np.ndarray) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
            return inputs(rows), lambda scores: expit(scores) - label[rows]

        examples = np.repeat(np.arange(len(label)), repeats)
        network = Network.train(inputs(examples[:1]).shape[1], examples, batch, 128, epochs, seed)
        return cls(list(features), is_rate, mean, spread, network)

    def scores(self, features: Features, tokens: np.ndarray, places: np.ndarray) -> np.ndarray:
        x = (_squashed([features[name] for name in self.names], self.is_rate) - self.mean) / self.spread
        return self.network.scores(np.arange(len(x)), _inputs(x, tokens, places))

    def save(self, path: Path) -> None:
        own = {"names": self.names, "is_rate": self.is_rate, "mean": self.mean, "spread": self.spread}
        np.savez(path, **own, **self.network._asdict())  # type: ignore[arg-type]

    @classmethod
    def load(cls, path: Path) -> "SpanNetwork":
        with np.load(path) as file:
            network = Network(*(file[name] for name in Network._fields))
            return cls(file["names"].tolist(), file["is_rate"], file["mean"], file["spread"], network)


def _squashed(columns: list[np.ndarray], is_rate: np.ndarray) -> np.ndarray:
    pairs = zip(columns, is_rate, strict=True)
    squashed = [logit(column.clip(1e-4, 1 - 1e-4)) if rate else np.arcsinh(column) for column, rate in pairs]
    return np.nan_to_num(np.stack(squashed, axis=1, dtype=np.float32))


def _inputs(x: np.ndarray, tokens: np.ndarray, places: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    width = places.shape[1] * tokens.shape[1]
    return lambda rows: np.hstack([x[rows].clip(-4, 4), tokens[places[rows]].reshape(-1, width)], dtype=np.float32)
