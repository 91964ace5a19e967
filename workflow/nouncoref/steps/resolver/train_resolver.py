from pathlib import Path

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.model import Model
from nouncoref.resolve.model_folder import write_conventions
from nouncoref.steps import Output
from nouncoref.steps.resolver._pooled import read_pooled


def main(
    corpus: list[Path],
    clusters: Path,
    rounds: int,
    seed: int,
    out: Output,
    lexicon: Path | None = None,
    pool: str = "",
) -> None:
    """Train the model of `nouncoref resolve` on all of one or more corpora, whose conventions `pool` joins by +."""
    conventions = pool.split("+") if pool else []
    documents, numbers = read_pooled(corpus, conventions=conventions)
    known = Lexicon.load(lexicon) if lexicon else None
    Model.train(documents, read_clusters(clusters), rounds, seed, known, numbers).save(out)
    write_conventions(out, list(dict.fromkeys(conventions)))
