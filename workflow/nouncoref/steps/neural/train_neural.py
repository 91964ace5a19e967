import json
import shutil
from pathlib import Path

from nouncoref.resolve.model import Model
from nouncoref.resolve.model_folder import write_conventions
from nouncoref.resolve.neural.model import NeuralModel
from nouncoref.steps import Output
from nouncoref.steps.resolver._pooled import learning_from, read_pooled, read_vectors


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
    commit: Path | None = None,
    set_aside: list[str] = [],  # noqa: B006
) -> None:
    """Write a copy of a trained model, with scorers on the encoder in its subfolder `neural`.

    `pool` joins the corpora's conventions by +. `commit` is what `fetch_encoder` wrote.
    """
    conventions = pool.split("+")
    documents, numbers = read_pooled(corpora, conventions=conventions)
    part = learning_from(documents, set_aside)
    documents, numbers, encoded = part.training(documents), part.training(numbers), part.training(read_vectors(vectors))
    revision = json.loads(commit.read_bytes()) if commit else None
    shutil.copytree(model, out, ignore=shutil.ignore_patterns(".*"))
    trained = NeuralModel.train(Model.load(model), documents, encoded, encoder, layer, rounds, seed, numbers, revision)
    trained.save(out / "neural")
    write_conventions(out / "neural", list(dict.fromkeys(conventions)))
