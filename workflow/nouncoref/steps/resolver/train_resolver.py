from pathlib import Path

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.corpus.formats import read_corpus
from nouncoref.resolve.model import Model
from nouncoref.steps import Output


def main(corpus: Path, clusters: Path, rounds: int, seed: int, out: Output) -> None:
    """Train the model of `nouncoref resolve` on all of a corpus."""
    Model.train(read_corpus([corpus], "corefud"), read_clusters(clusters), rounds, seed).save(out)
