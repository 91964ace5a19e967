"""The features that conditions add to the baseline. Each describes antecedents `i` and anaphors `j` in one column."""

from collections.abc import Callable

import numpy as np

from nouncoref.pairs.coded import Coded
from nouncoref.pairs.features import feature
from nouncoref.pairs.nouns import Nouns


@feature("string_match", 4)
def same_head(n: Nouns, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: the heads have one cluster key, in the vocabulary or not."""
    return n.key[i] == n.key[j]


@feature("clusters", 3)
def same_cluster(n: Nouns, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """1, 0: the heads are in one cluster. Nouns outside the vocabulary never are."""
    shared = (n.cluster[i] == n.cluster[j]) & (n.cluster[j] >= 0)
    return (shared if n.same_on_match else shared & ~same_head(n, i, j)).astype(np.int32)


@feature("clusters", 1)
def cluster_i(n: Nouns, i: np.ndarray, j: np.ndarray) -> Coded:
    """A number, or NA: the antecedent's cluster."""
    return Coded(n.cluster[i], str).where(n.cluster[i] >= 0, "NA")


@feature("clusters", 2)
def cluster_j(n: Nouns, i: np.ndarray, j: np.ndarray) -> Coded:
    """A number, or NA: the anaphor's cluster."""
    return cluster_i(n, j, i)


@feature("meaning")
def cluster_pair(n: Nouns, i: np.ndarray, j: np.ndarray) -> Coded:
    """Such as 12,7 or NA,7: both clusters, in order."""
    return cluster_i(n, i, j).joined(cluster_j(n, i, j))


@feature("meaning")
def within_cluster_rate(n: Nouns, i: np.ndarray, j: np.ndarray) -> Coded:
    """Learned: how often different nouns of the heads' one cluster corefer; NA for other pairs."""
    return Coded(n.cluster[j], str).where((same_cluster(n, i, j) == 1) & ~same_head(n, i, j), "NA")


@feature("meaning")
def cluster_pair_rate(n: Nouns, i: np.ndarray, j: np.ndarray) -> Coded:
    """Learned: how often different nouns of the heads' two clusters corefer; NA for other pairs."""
    return cluster_pair(n, i, j).where((n.cluster[i] >= 0) & (n.cluster[j] >= 0) & ~same_head(n, i, j), "NA")


@feature("meaning")
def cosine(n: Nouns, i: np.ndarray, j: np.ndarray) -> Coded:
    """0 to 9, or NA: the cosine of the heads' context vectors, in bins of 0.1."""
    assert n.matrix is not None
    row = n.look_up({noun: number for number, noun in enumerate(n.matrix.nouns)})
    known = (row[i] >= 0) & (row[j] >= 0)
    pairs, back = np.unique(np.stack([row[i], row[j]], axis=1)[known], axis=0, return_inverse=True)
    chunks = np.array_split(pairs, len(pairs) // 5_000 + 1)  # bounds memory
    cosines = np.concatenate([(n.matrix.rows[c[:, 0]] * n.matrix.rows[c[:, 1]]).sum(axis=1) for c in chunks])
    bins = np.zeros(len(i), np.int32)
    bins[known] = np.clip(cosines * 10, 0, 9)[back]
    return Coded(bins, str).where(known, "NA")


@feature("wordnet")
def synonym(n: Nouns, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: different heads share a synset."""
    assert n.wordnet is not None
    synsets = [n.wordnet.synsets(key) for key in n.mentions.key.labels()]
    return _per_pair_of_keys(n, i, j, lambda a, b: a != b and not synsets[a].isdisjoint(synsets[b]))


@feature("wordnet")
def hypernym(n: Nouns, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """yes, no: a sense of one head lies above a sense of the other."""
    assert n.wordnet is not None
    synsets = [n.wordnet.synsets(key) for key in n.mentions.key.labels()]
    above = [n.wordnet.ancestors(key) - own for key, own in zip(n.mentions.key.labels(), synsets, strict=True)]
    return _per_pair_of_keys(n, i, j, lambda a, b: bool(synsets[a] & above[b] or synsets[b] & above[a]))


def _per_pair_of_keys(n: Nouns, i: np.ndarray, j: np.ndarray, holds: Callable[[int, int], bool]) -> np.ndarray:
    width = int(n.key.max(initial=0)) + 1
    pairs, back = np.unique(n.key[i].astype(np.int64) * width + n.key[j], return_inverse=True)
    return np.array([holds(*divmod(pair, width)) for pair in pairs.tolist()], bool)[back]


LEARNED = (within_cluster_rate, cluster_pair_rate)  # these give the key whose rate each fold then learns
