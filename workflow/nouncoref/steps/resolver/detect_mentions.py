from pathlib import Path

import numpy as np

from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.instances import Pairs
from nouncoref.resolve.held_out import Detection
from nouncoref.steps import Output


def main(corpus: Path, pairs: Path, folds: Path, rounds: int, seed: int, out: Output) -> None:
    """Detect each document's mentions with a model of the other folds, which are those of the thesis's pairs."""
    documents = read_corpus([corpus], "corefud")
    fold = np.zeros(len(documents), int)
    fold[Pairs.load(pairs).document] = np.load(folds)
    Detection.of(documents, fold, rounds, seed).save(out)
