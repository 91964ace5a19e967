"""A released step. The workflow uses `predict` in its place."""

from pathlib import Path

import numpy as np

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.model import Model
from nouncoref.resolve.model_variants import following
from nouncoref.resolve.neural.model import NeuralModel
from nouncoref.resolve.pooling import joint_split
from nouncoref.resolve.predictions import Predictions, unlinked
from nouncoref.resolve.system import Variant
from nouncoref.steps import Output
from nouncoref.steps.resolver._pooled import read_pooled


def main(
    corpora: list[Path],
    vectors: list[Path],
    clusters: Path | None,
    lexicon: Path | None,
    folds: int,
    fold: int,
    rounds: int,
    seed: int,
    out: Output,
) -> None:
    """Train without and with the encoder on one fold, and write both models' predictions in a folder per corpus."""
    documents, numbers = read_pooled(corpora)
    encoded = [own for file in vectors for own in np.load(file).values()]
    part = joint_split(documents, numbers, folds).folds[fold]
    training, corpus_of = part.training(documents), part.training(numbers)
    known = Lexicon.load(lexicon) if lexicon else None
    base = Model.train(training, read_clusters(clusters) if clusters else {}, rounds, seed, known, corpus_of)
    neural = NeuralModel.train(base, training, part.training(encoded), "", 0, rounds, seed, corpus_of)
    found = [Predictions() for _ in corpora]
    for document, own, number in part.tested(list(zip(documents, encoded, numbers, strict=True))):
        model, given = following(neural, number), unlinked(document)
        found[number].about[document.name] = {}
        found[number].add(Variant("entity"), "gold", model.base.link(given))
        found[number].add(Variant("entity"), "detected", model.base.resolve(given))
        found[number].add(Variant("neural"), "gold", model.link(given, own))
        found[number].add(Variant("neural"), "detected", model.resolve(given, own))
    out.mkdir()
    for number, predictions in enumerate(found):
        predictions.save(out / str(number))
