from pathlib import Path

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.model import Model
from nouncoref.resolve.model_folder import write_conventions
from nouncoref.steps import Output
from nouncoref.steps.resolver._pooled import learning_from, read_pooled


def main(
    corpus: list[Path],
    clusters: Path,
    rounds: int,
    seed: int,
    out: Output,
    lexicon: Path | None = None,
    pool: str = "",
    set_aside: list[str] = [],  # noqa: B006
) -> None:
    """Train the model of `nouncoref resolve` on one or more corpora, whose conventions `pool` joins by +."""
    conventions = pool.split("+") if pool else []
    documents, numbers = read_pooled(corpus, conventions=conventions)
    part = learning_from(documents, set_aside)
    known = Lexicon.load(lexicon) if lexicon else None
    Model.train(part.training(documents), read_clusters(clusters), rounds, seed, known, part.training(numbers)).save(
        out
    )
    write_conventions(out, list(dict.fromkeys(conventions)))
