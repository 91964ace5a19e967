import shutil
from pathlib import Path

import numpy as np

from nouncoref.resolve.model import Model
from nouncoref.resolve.model_folder import write_conventions
from nouncoref.resolve.neural.model import NeuralModel
from nouncoref.steps import Output
from nouncoref.steps.resolver._pooled import read_pooled


def main(
    model: Path,
    corpora: list[Path],
    vectors: list[Path],
    pool: str,
    encoder: str,
    layer: int,
    rounds: int,
    seed: int,
    out: Output,
) -> None:
    """Write a copy of a trained model, with scorers on the encoder in its subfolder `neural`.

    `pool` joins the corpora's conventions by +.
    """
    conventions = pool.split("+")
    documents, numbers = read_pooled(corpora, conventions=conventions)
    encoded = [own for file in vectors for own in np.load(file).values()]
    shutil.copytree(model, out, ignore=shutil.ignore_patterns(".*"))
    NeuralModel.train(Model.load(model), documents, encoded, encoder, layer, rounds, seed, numbers).save(out / "neural")
    write_conventions(out / "neural", list(dict.fromkeys(conventions)))
