"""What `nouncoref resolve` uses: a mention detector and the boosted system, in one folder."""

import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.mentions.detector import Detector, with_spans
from nouncoref.resolve.mentions.span_features import Proposals, propose
from nouncoref.resolve.mentions.span_network import SpanNetwork
from nouncoref.resolve.model_folder import read_about, write_about
from nouncoref.resolve.model_format import FORMAT as FORMAT
from nouncoref.resolve.systems.ranker.linker import Linker
from nouncoref.resolve.systems.ranker.system import Boosted
from nouncoref.resolve.tree_files import one_word, read_trees, write_trees

_RATES, _NETWORK = "word_rates.json.gz", "mentions.npz"


@dataclass(frozen=True)
class Model:
    detector: Detector
    linker: Linker
    clusters: dict[str, int]
    trained_on: list[str]  # the documents' names
    lexicon: Lexicon = field(default_factory=Lexicon)
    corpus: int = 0  # the training corpus whose conventions for mentions it follows

    @classmethod
    def train(
        cls,
        documents: list[Document],
        clusters: dict[str, int],
        rounds: int,
        seed: int,
        lexicon: Lexicon | None = None,
        corpora: Sequence[int] = (),
    ) -> "Model":
        """The documents are parsed, and hold their gold chains. `corpora` numbers each one's corpus, from 0."""
        lexicon = lexicon or Lexicon()
        proposals = propose(documents, (), lexicon, corpora)
        detector = Detector.train(proposals, np.ones(len(documents), bool), rounds, seed)
        linker = Boosted(clusters, rounds, seed, lexicon=lexicon, corpora=corpora).fit(documents).linker
        return cls(detector, linker, clusters, [document.name for document in documents], lexicon)

    @property
    def system(self) -> Boosted:
        """The part that links mentions."""
        return Boosted(self.clusters, linker=self.linker, lexicon=self.lexicon)

    def resolve(self, parsed: Document) -> Document:
        """The document with detected mentions and their chains, in place of any that it had."""
        trees = [Tree(parsed)]
        (spans,) = self.detector.detect(self.propose(parsed, trees), np.ones(1, bool))
        return self.system.predict(with_spans(parsed, spans), trees)

    def link(self, parsed: Document) -> Document:
        """The document with its own mentions in the model's chains."""
        return self.system.predict(parsed)

    def propose(self, parsed: Document, trees: Sequence[Tree]) -> Proposals:
        return propose([parsed], trees, self.lexicon, [self.corpus])

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        (folder / _RATES).write_bytes(gzip.compress(json.dumps(self.detector.tables).encode(), mtime=0))
        if self.detector.network:
            self.detector.network.save(folder / _NETWORK)
        about = self.system.write_files(folder)
        about["features"] |= write_trees(folder, {"mentions": self.detector.trees})
        write_about(folder, {"trained_on": self.trained_on, "corpus": self.corpus} | about)

    @classmethod
    def load(cls, folder: Path) -> "Model":
        about, system = read_about(folder, ["mentions.txt", _RATES], ["trained_on"]), Boosted.load(folder)
        proposals = propose([one_word()])
        conventions = [f"corpus_{n}" for n in range(len(about["trained_on"]))]
        trees = read_trees(folder, about, "mentions", [*proposals.numbers, *proposals.words, *conventions])
        network = SpanNetwork.load(folder / _NETWORK) if _NETWORK in about["sha256"] else None
        detector = Detector(trees, json.loads(gzip.decompress((folder / _RATES).read_bytes())), network)
        clusters, lexicon = system.clusters or {}, system.lexicon or Lexicon()
        return cls(detector, system.linker, clusters, about["trained_on"], lexicon, about.get("corpus", 0))
