"""What `nouncoref resolve` uses: a mention detector and the boosted system, in one folder."""

import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.evaluate.splits import Fold, Split
from nouncoref.resolve.confidence import Calibration, Linked
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.mentions.detector import Detector, with_spans
from nouncoref.resolve.mentions.span_features import Proposals, propose
from nouncoref.resolve.mentions.span_network import SpanNetwork
from nouncoref.resolve.model_folder import read_about, write_about
from nouncoref.resolve.model_format import FORMAT as FORMAT
from nouncoref.resolve.system import Answer, System, Variant
from nouncoref.resolve.systems.ranker.cues import find_cues
from nouncoref.resolve.systems.ranker.entities import decide
from nouncoref.resolve.systems.ranker.linker import Linker
from nouncoref.resolve.systems.ranker.system import Boosted
from nouncoref.resolve.tree_files import one_word, read_trees, write_trees

_RATES, _NETWORK = "word_rates.json.gz", "mentions.npz"
_HELD_OUT = 4  # one document in so many calibrates the confidence


@dataclass(frozen=True)
class Model(System):
    detector: Detector
    linker: Linker
    clusters: dict[str, int]
    trained_on: list[str]  # the documents' names
    lexicon: Lexicon = field(default_factory=Lexicon)
    corpus: int = 0  # the training corpus whose conventions for mentions it follows
    calibration: Calibration = field(default_factory=Calibration)

    @classmethod
    def train(
        cls,
        documents: list[Document],
        clusters: dict[str, int],
        rounds: int,
        seed: int,
        lexicon: Lexicon | None = None,
        corpora: Sequence[int] = (),
        calibrate: bool = True,
    ) -> "Model":
        """The documents are parsed, and hold their gold chains. `corpora` numbers each one's conventions, from 0.

        To `calibrate` its confidence, a second model learns from a part of them and resolves the others.
        """
        lexicon, corpora = lexicon or Lexicon(), list(corpora or [0] * len(documents))
        parts = Split.transfer(len(documents), 0).folds + _for_calibration(documents) * calibrate
        with threadpool_limits(1):  # or the sums, and so the model, depend on the number of threads
            proposals = propose(documents, (), lexicon, corpora)
            systems = Boosted(clusters, rounds, seed, lexicon=lexicon, corpora=corpora)
            model, *trials = (
                cls(Detector.train(proposals, part.train, rounds, seed), system.linker, clusters, [], lexicon)
                for part, system in zip(parts, systems.fit_folds(documents, Split("model", parts)), strict=True)
            )
            held_out = [
                (linked, key)
                for trial in trials
                for key, corpus in parts[-1].tested(list(zip(documents, corpora, strict=True)))
                for linked in (replace(trial, corpus=corpus).linked(key, detect) for detect in (True, False))
                if linked
            ]
            calibration = Calibration.learn(held_out)
        return replace(model, trained_on=[document.name for document in documents], calibration=calibration)

    def fit(self, documents: list[Document]) -> "Model":
        """A new model with this one's clusters and lexicon."""
        return self.train(documents, self.clusters, Boosted.rounds, Boosted.seed, self.lexicon)

    @property
    def system(self) -> Boosted:
        """The part that links mentions."""
        return Boosted(self.clusters, linker=self.linker, lexicon=self.lexicon)

    def resolve(self, parsed: Document, min_confidence: float = 0) -> Document:
        """The document with detected mentions and their chains, in place of any that it had."""
        linked = self.linked(parsed, detect=True)
        return self.calibration.chains(linked, min_confidence) if linked else with_spans(parsed, ())

    def link(self, parsed: Document, min_confidence: float = 0) -> Document:
        """The document with its own mentions in the model's chains."""
        linked = self.linked(parsed, detect=False)
        return self.calibration.chains(linked, min_confidence) if linked else parsed

    def predict(self, document: Document) -> Document:
        return self.link(document)

    def answer_unmarked(self, document: Document, corpus: int = 0) -> Answer:
        return Answer({Variant(): replace(self, corpus=corpus).resolve(document)})

    def linked(self, parsed: Document, detect: bool) -> Linked | None:
        """The links between its own or detected mentions; None if there are no mentions."""
        trees, spans = [Tree(parsed)], {}
        if detect:
            (spans,) = self.detector.chances(self.propose(parsed, trees), np.ones(1, bool))
            parsed = with_spans(parsed, spans)
        if not parsed.mentions:
            return None
        c = find_cues([parsed], self.clusters, trees, self.lexicon)
        links = self.linker.ranker.links(c, np.ones(len(c.m), bool))
        return Linked.of(parsed, c, decide(self.linker.entities, c, links), spans)

    def propose(self, parsed: Document, trees: Sequence[Tree]) -> Proposals:
        return propose([parsed], trees, self.lexicon, [self.corpus])

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        (folder / _RATES).write_bytes(gzip.compress(json.dumps(self.detector.tables).encode(), mtime=0))
        if self.detector.network:
            self.detector.network.save(folder / _NETWORK)
        about = self.system.write_files(folder)
        about["features"] |= write_trees(folder, {"mentions": self.detector.trees})
        write_about(
            folder,
            {"trained_on": self.trained_on, "corpus": self.corpus, "calibration": self.calibration.weights} | about,
        )

    @classmethod
    def load(cls, folder: Path) -> "Model":
        about, system = read_about(folder, ["mentions.txt", _RATES], ["trained_on"]), Boosted.load(folder)
        proposals = propose([one_word()])
        conventions = [f"corpus_{n}" for n in range(len(about["trained_on"]))]
        trees = read_trees(folder, about, "mentions", [*proposals.numbers, *proposals.words, *conventions])
        network = SpanNetwork.load(folder / _NETWORK) if _NETWORK in about["sha256"] else None
        detector = Detector(trees, json.loads(gzip.decompress((folder / _RATES).read_bytes())), network)
        clusters, lexicon = system.clusters or {}, system.lexicon or Lexicon()
        calibration = Calibration(about["calibration"]) if "calibration" in about else Calibration()
        return cls(detector, system.linker, clusters, about["trained_on"], lexicon, about.get("corpus", 0), calibration)


def _for_calibration(documents: list[Document]) -> list[Fold]:
    """One fold that tests every so many of the documents, if there are enough."""
    tested = np.arange(len(documents)) % _HELD_OUT == _HELD_OUT - 1
    return [Fold(~tested, tested)] if tested.any() else []
