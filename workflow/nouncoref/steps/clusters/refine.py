from pathlib import Path

from nouncoref.clusters.clusterer.refinement import refine
from nouncoref.clusters.clusterer.tree import UNCLUSTERED, Tree
from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.sources.cluster_file import write_clusters
from nouncoref.errors import InputError
from nouncoref.steps import Output


def main(matrix: Path, tree: Path, size: int, seed: int, threads: int, out: Output) -> None:
    """Cut the tree into clusters of an average size, refine them, and write them with frequent nouns first."""
    nouns, splits = NounMatrix.load(matrix), Tree.load(tree)
    if splits.rows != len(nouns.nouns):
        raise InputError(f"this tree was not made from {matrix}", tree)
    vocabulary = len(splits.order)
    if not 1 <= size <= vocabulary:
        raise InputError(
            f"The cluster size {size} is impossible with a vocabulary of {vocabulary} nouns: "
            f"choose sizes from 1 to {vocabulary}."
        )
    labels = refine(nouns.rows, splits.labels(round(vocabulary / size)), seed, threads)
    numbers: dict[int, int] = {}
    clustered = (
        (noun, label) for noun, label in zip(nouns.nouns, labels.tolist(), strict=True) if label != UNCLUSTERED
    )
    write_clusters(out, {noun: numbers.setdefault(label, len(numbers)) for noun, label in clustered})
