from pathlib import Path

from nouncoref.clusters.clusterer.bisection import bisect
from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.steps import Output


def main(matrix: Path, trials: int, seed: int, threads: int, out: Output) -> None:
    """Make the bisection tree from which every number of clusters is cut."""
    bisect(NounMatrix.load(matrix).rows, trials, seed, threads).save(out)
