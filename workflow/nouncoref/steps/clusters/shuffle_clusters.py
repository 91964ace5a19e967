from pathlib import Path

from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.sources.cluster_file import read_clusters, write_clusters
from nouncoref.clusters.sources.shuffling import shuffle_clusters
from nouncoref.steps import Output


def main(clusters: Path, matrix: Path, seed: int, out: Output) -> None:
    """Shuffle nouns among the clusters, within frequency bands and within names or common nouns."""
    write_clusters(out, shuffle_clusters(read_clusters(clusters), NounMatrix.load(matrix).nouns, seed))
