"""What `nouncoref resolve` uses: a mention detector and the boosted system, in one folder of text files."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.resolve.mentions.detector import Detector, with_spans
from nouncoref.resolve.mentions.span_features import propose
from nouncoref.resolve.model_folder import read_about, write_about
from nouncoref.resolve.model_format import FORMAT as FORMAT
from nouncoref.resolve.systems.ranker.linker import Linker
from nouncoref.resolve.systems.ranker.system import Boosted
from nouncoref.resolve.tree_files import one_word, read_trees, write_trees

_RATES = "word_rates.json.gz"


@dataclass(frozen=True)
class Model:
    detector: Detector
    linker: Linker
    clusters: dict[str, int]
    trained_on: list[str]  # the documents' names

    @classmethod
    def train(cls, documents: list[Document], clusters: dict[str, int], rounds: int, seed: int) -> "Model":
        """The documents are parsed, and hold their gold chains."""
        detector = Detector.train(propose(documents), np.ones(len(documents), bool), rounds, seed)
        linker = Boosted(clusters, rounds, seed).fit(documents).linker
        return cls(detector, linker, clusters, [document.name for document in documents])

    @property
    def system(self) -> Boosted:
        """The part that links mentions."""
        return Boosted(self.clusters, linker=self.linker)

    def resolve(self, parsed: Document) -> Document:
        """The document with detected mentions and their chains, in place of any that it had."""
        trees = [Tree(parsed)]
        (spans,) = self.detector.detect(propose([parsed], trees), np.ones(1, bool))
        return self.system.predict(with_spans(parsed, spans), trees)

    def link(self, parsed: Document) -> Document:
        """The document with its own mentions in the model's chains."""
        return self.system.predict(parsed)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        (folder / _RATES).write_bytes(gzip.compress(json.dumps(self.detector.tables).encode(), mtime=0))
        about = self.system.write_files(folder)
        about["features"] |= write_trees(folder, {"mentions": self.detector.trees})
        write_about(folder, {"trained_on": self.trained_on} | about)

    @classmethod
    def load(cls, folder: Path) -> "Model":
        about, system = read_about(folder, ["mentions.txt", _RATES], ["trained_on"]), Boosted.load(folder)
        proposals = propose([one_word()])
        trees = read_trees(folder, about, "mentions", [*proposals.numbers, *proposals.words])
        detector = Detector(trees, json.loads(gzip.decompress((folder / _RATES).read_bytes())))
        return cls(detector, system.linker, system.clusters or {}, about["trained_on"])
