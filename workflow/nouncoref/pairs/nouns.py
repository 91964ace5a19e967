"""What is known of the mentions' head nouns from outside the corpus."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.pairs.features import KnownMentions
from nouncoref.pairs.mentions import Mentions

if TYPE_CHECKING:
    from nouncoref.clusters.contexts.noun_matrix import NounMatrix
    from nouncoref.clusters.sources.wordnet import Wordnet


@dataclass
class Nouns(KnownMentions):
    """The mentions, with whichever resources the features use."""

    mentions: Mentions
    clusters: dict[str, int] | None = None  # None makes each noun its own cluster
    same_on_match: bool = True  # whether a noun is in the same cluster as itself
    matrix: "NounMatrix | None" = None
    wordnet: "Wordnet | None" = None

    @cached_property
    def cluster(self) -> np.ndarray:
        """Per mention: its head's cluster, or -1 outside the vocabulary."""
        return self.key if self.clusters is None else self.look_up(self.clusters)

    def look_up(self, numbers: dict[str, int]) -> np.ndarray:
        return np.array([numbers.get(key, -1) for key in self.mentions.key.labels()], np.int64)[self.key]


def load_nouns(
    mentions: Mentions, same_on_match: bool, clusters: Path | None, matrix: Path | None, wordnet: Path | None
) -> Nouns:
    """Most conditions need neither matrix nor wordnet, and so do not wait for their imports."""
    nouns = Nouns(mentions, read_clusters(clusters, "utf-8") if clusters else None, same_on_match)
    if matrix:
        from nouncoref.clusters.contexts.noun_matrix import NounMatrix

        nouns.matrix = NounMatrix.load(matrix)
    if wordnet:
        from nouncoref.clusters.sources.wordnet import Wordnet

        nouns.wordnet = Wordnet.load(wordnet)
    return nouns
