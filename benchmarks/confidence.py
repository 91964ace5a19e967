"""Precision and recall of a model's links at each `--min-confidence`, on the documents that are set aside.

Usage: python benchmarks/confidence.py FOLDER [MODEL]

FOLDER is what `nouncoref corpora` wrote. Mentions are detected.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from nouncoref import Model, Resolver, read_corpus
from nouncoref.corpus.document import Document
from nouncoref.resolve.parsing import reparsed
from nouncoref.tsv import read_tsv

THRESHOLDS = (0, 0.5, 0.7, 0.9)


def show(corpus: str, model: Model, keys: Iterable[Document]) -> None:
    """A link is right if the key has both its mentions in one chain. A chain of n mentions needs n - 1 links."""
    sure, right, needed = np.zeros(0), np.zeros(0, bool), 0
    for key in keys:
        needed += len(key.mentions) - len({mention.entity for mention in key.mentions})
        if linked := model.linked(key, detect=True):
            sure, right = np.append(sure, model.calibration.of(linked)), np.append(right, linked.right(key))
    for least in THRESHOLDS:
        kept = right[sure >= least]
        shares = len(kept) / len(right), kept.mean(), kept.sum() / needed
        print(corpus, least, len(kept), *(f"{share:.2f}" for share in shares), sep="\t")


if __name__ == "__main__":
    folder, resolver = Path(sys.argv[1]), Resolver(*sys.argv[2:3])
    aside = {row["document"] for row in read_tsv(folder / "documents.tsv") if row["set_aside"] == "yes"}
    print("corpus", "at least", "links", "share", "precision", "recall", sep="\t")
    for corpus in ("ntrex", "wikipedia"):
        documents = [document for document in read_corpus(folder / f"{corpus}.conllu") if document.name in aside]
        show(corpus, resolver.model, (reparsed(document, resolver.parser) for document in documents))
