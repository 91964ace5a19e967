"""Measures of the clusters themselves, which need no coreference corpus."""

from collections.abc import Mapping

import numpy as np
from scipy.sparse import csr_array

from nouncoref.clusters.clusterer.tree import UNCLUSTERED
from nouncoref.clusters.sources.cluster_file import members
from nouncoref.clusters.sources.wordnet import Wordnet

MATES = 3  # the most that a noun is compared with


def summed_rows(rows: csr_array, labels: np.ndarray) -> csr_array:
    """A row for each cluster: the sum of its members."""
    inside = np.flatnonzero(labels != UNCLUSTERED)
    return csr_array((np.ones(len(inside)), (labels[inside], inside)), (labels.max() + 1, len(labels))) @ rows


def i2(rows: csr_array, labels: np.ndarray) -> float:
    """CLUTO's criterion: the sum of the lengths of the clusters' sums."""
    return float(np.sqrt(summed_rows(rows, labels).power(2).sum(axis=1)).sum())


def coherence(clusters: Mapping[str, int], wordnet: Wordnet, seed: int) -> tuple[float | None, int]:
    """A noun's Wu-Palmer similarity to others in its cluster, averaged over nouns, and the number of those nouns.

    Only nouns in the wordnet count. Weighing nouns equally keeps the many pairs of a large cluster from deciding.
    """
    random = np.random.default_rng(seed)
    means = []
    for nouns in members({noun: clusters[noun] for noun in sorted(clusters) if wordnet.synsets(noun)}).values():
        ring = [nouns[n] for n in random.permutation(len(nouns))]
        for n, noun in enumerate(ring):
            if mates := [ring[n - step] for step in range(1, min(MATES + 1, len(ring)))]:
                means.append(sum(wordnet.wu_palmer(noun, mate) or 0.0 for mate in mates) / len(mates))
    return (sum(means) / len(means) if means else None), len(means)
