"""A trained resolver, and its folder of text files."""

import gzip
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nouncoref.clusters.sources.cluster_file import read_clusters, write_clusters
from nouncoref.corpus.document import Document
from nouncoref.errors import InputError
from nouncoref.learn.boosting import Trees
from nouncoref.resolve.chains import with_chains
from nouncoref.resolve.mentions.detector import Detector, with_spans
from nouncoref.resolve.mentions.span_features import propose
from nouncoref.resolve.model_format import FORMAT
from nouncoref.resolve.systems.ranker.cues import find_cues
from nouncoref.resolve.systems.ranker.linker import Linker
from nouncoref.resolve.systems.ranker.ranking import KINDS, Ranker, ranking_examples

_TREES = ("mentions", *KINDS, "entities")
_FILES = (*(f"{name}.txt" for name in _TREES), "word_rates.json.gz", "clusters.tsv")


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
        c = find_cues(documents, clusters)
        every = np.ones(len(c.m), bool)
        linker = Linker.train(c, ranking_examples(c, every, seed), every, rounds, seed)
        return cls(detector, linker, clusters, [document.name for document in documents])

    def resolve(self, parsed: Document) -> Document:
        """The document with detected mentions and their chains, in place of any that it had."""
        document = with_spans(parsed, self.detector.detect(propose([parsed]), np.ones(1, bool))[0])
        if not document.mentions:
            return document
        c = find_cues([document], self.clusters)
        return with_chains(document, self.linker.chains(c, np.ones(len(c.m), bool))["entity"])

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        trees = {"mentions": self.detector.trees, **self.linker.ranker.trees, "entities": self.linker.entities}
        for name in _TREES:
            (folder / f"{name}.txt").write_bytes(trees[name].text.encode())
        (folder / "word_rates.json.gz").write_bytes(gzip.compress(json.dumps(self.detector.tables).encode(), mtime=0))
        write_clusters(folder / "clusters.tsv", self.clusters)
        checksums = {name: _checksum(folder / name) for name in _FILES}
        about = {"format": FORMAT, "trained_on": self.trained_on, "sha256": checksums}
        (folder / "model.json").write_text(json.dumps(about, indent=2) + "\n")

    @classmethod
    def load(cls, folder: Path) -> "Model":
        trained_on = _checked(folder)
        trees = {name: Trees((folder / f"{name}.txt").read_bytes().decode()) for name in _TREES}
        tables = json.loads(gzip.decompress((folder / "word_rates.json.gz").read_bytes()))
        linker = Linker(Ranker({kind: trees[kind] for kind in KINDS}), trees["entities"])
        return cls(Detector(trees["mentions"], tables), linker, read_clusters(folder / "clusters.tsv"), trained_on)


def _checked(folder: Path) -> list[str]:
    """The training documents' names. LightGBM may crash on a damaged file, so each is compared with its checksum."""
    try:
        about = json.loads((folder / "model.json").read_bytes())
        if about["format"] != FORMAT:
            raise InputError(f"the model has format {about['format']} instead of {FORMAT}; train it again", folder)
        for name in _FILES:
            if _checksum(folder / name) != about["sha256"][name]:
                raise InputError("the file has changed since the model was trained", folder / name)
        return about["trained_on"]
    except OSError as error:
        raise InputError(f"this is no complete model ({error.strerror})", error.filename) from error
    except (ValueError, KeyError, TypeError) as error:
        raise InputError("this does not describe a model", folder / "model.json") from error


def _checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
