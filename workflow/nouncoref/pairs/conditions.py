"""Conditions: the baseline plus a list of features from `pairs.meaning`."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class FeatureSet:
    label: str
    features: tuple[str, ...] = ()
    clusters: str | None = None  # their origin: dependency, shuffled, topic, joined, vectors or ready
    needs: str | None = None  # matrix or wordnet


_THESIS = ("same_cluster", "cluster_pair")
_BOTH = ("same_head", *_THESIS)
_HOSTE = ("same_head", "same_cluster", "cluster_i", "cluster_j")
_WORDNET = ("synonym", "hypernym")

FEATURE_SETS = {
    "baseline": FeatureSet("baseline"),
    "clusters": FeatureSet("clusters", _THESIS, "dependency"),
    # Controls
    "same_head": FeatureSet("same head", ("same_head",)),
    "clusters_same_head": FeatureSet("clusters + same head", _BOTH, "dependency"),
    "shuffled_clusters": FeatureSet("shuffled clusters", _THESIS, "shuffled"),
    "shuffled_same_head": FeatureSet("shuffled clusters + same head", _BOTH, "shuffled"),
    "own_cluster": FeatureSet("each noun its own cluster", _THESIS),
    "same_cluster_only": FeatureSet("sameCluster alone", ("same_cluster",), "dependency"),
    "cluster_pair_only": FeatureSet("cluster pair alone", ("cluster_pair",), "dependency"),
    # Other ways to use meaning, each on top of the same head
    "hoste_encoding": FeatureSet("Hoste's three features", _HOSTE, "dependency"),
    "within_cluster_rate": FeatureSet("rate within the cluster", ("same_head", "within_cluster_rate"), "dependency"),
    "cluster_pair_rate": FeatureSet("rate of the cluster pair", ("same_head", "cluster_pair_rate"), "dependency"),
    "topic_clusters": FeatureSet("topic clusters", _BOTH, "topic"),
    "joined_clusters": FeatureSet("topic and dependency clusters", _BOTH, "joined"),
    "vector_clusters": FeatureSet("word-vector clusters", _BOTH, "vectors"),
    "cosine": FeatureSet("cosine", ("same_head", "cosine"), needs="matrix"),
    "wordnet": FeatureSet("wordnet", ("same_head", *_WORDNET), needs="wordnet"),
    "wordnet_clusters": FeatureSet("wordnet + clusters", (*_BOTH, *_WORDNET), "dependency", "wordnet"),
    # A user's own cluster file
    "ready_clusters": FeatureSet("ready clusters", _THESIS, "ready"),
    "ready_same_head": FeatureSet("ready clusters + same head", _BOTH, "ready"),
}


@dataclass(frozen=True)
class Condition:
    features: str
    size: int | None = None
    same_on_match: int | None = None
    seed: int | None = None  # of the clustering or, for shuffled clusters, of the shuffle
    background_percent: int | None = None  # where the clusters come from part of the background
    cluster_file: str | None = None  # the name of a ready cluster file

    @property
    def name(self) -> str:
        """For files and columns, such as clusters-size10-match1-seed1."""
        parts = {"size": self.size, "match": self.same_on_match, "seed": self.seed}
        parts["background"] = self.background_percent
        numbers = [f"{word}{value}" for word, value in parts.items() if value is not None]
        return "-".join([self.features, *filter(None, [self.cluster_file]), *numbers])


@dataclass(frozen=True)
class Run:
    """One cross-validation."""

    condition: Condition
    split: str
    training_percent: int | None = None  # where only part of the training documents is used

    @property
    def name(self) -> str:
        return f"{self.split}/{self.condition.name}" + (
            f"-train{self.training_percent}" if self.training_percent else ""
        )

    def cells(self) -> dict[str, Any]:
        """The columns that name this run in every table."""
        rest = {"split": self.split, **vars(self.condition), "training_percent": self.training_percent}
        return {"run": self.name, **rest}
