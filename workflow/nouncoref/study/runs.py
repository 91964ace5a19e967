"""Which cross-validations each target asks for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from nouncoref.pairs.conditions import FEATURE_SETS, Condition, Run

SPLITS = ("document", "group", "contiguous", "shuffled")
_MAIN = ("baseline", "same_head", "clusters", "clusters_same_head", "shuffled_clusters")


class Runs:
    def __init__(self, settings: dict[str, Any], own: Sequence[str] = ()) -> None:
        """`own` names the plugins' conditions."""
        self.settings, self.own = settings, own
        self.split = settings["folds"]["split"]
        self.main_size = self.nearest_size(settings["main_size"])

    def nearest_size(self, size: int) -> int:
        return min(self.settings["sizes"], key=lambda other: (abs(other - size), other))

    def conditions(self, features: str, size: int | None = None) -> list[Condition]:
        """A feature set at one size: one condition, or one per shuffle or ready file."""
        seed, feature_set = self.settings["seed"], FEATURE_SETS[features]
        match = 1 if "same_cluster" in feature_set.features else None
        if feature_set.clusters is None:
            return [Condition(features, same_on_match=match)]
        if feature_set.clusters == "ready":
            return [Condition(features, None, match, cluster_file=f["name"]) for f in self.settings["ready_clusters"]]
        seeds = self.settings["statistics"]["shuffles"] if feature_set.clusters == "shuffled" else 1
        return [Condition(features, size or self.main_size, match, seed + n) for n in range(seeds)]

    def grid(self, split: str | None = None, sizes: list[int] | None = None) -> list[Run]:
        """The thesis's: the baseline, and every size with sameCluster 1 and 0 on exact matches."""
        clusters = [self.conditions("clusters", size)[0] for size in sizes or self.settings["sizes"]]
        both = [replace(condition, same_on_match=match) for condition in clusters for match in (1, 0)]
        return [Run(condition, split or self.split) for condition in [Condition("baseline"), *both]]

    def audited(self) -> list[Run]:
        return self.grid(sizes=[self.main_size])

    def default(self) -> list[Run]:
        names = [name for contrast in self.settings["contrasts"] for name in contrast]
        names += [*self.own, "same_head"] if self.own else []  # against which most of them are set
        conditions = [c for name in [*names, "ready_clusters", "ready_same_head"] for c in self.conditions(name)]
        return list(dict.fromkeys([*self.grid(), *(Run(condition, self.split) for condition in conditions)]))

    def extended(self, possible: set[str], background_percents: list[int]) -> list[Run]:
        """The default runs and all others. `possible` holds the feature sets that the study has the resources for."""
        settings = self.settings["extended"]
        sizes = [self.main_size, *map(self.nearest_size, settings["sizes"])]
        conditions = [
            condition
            for name in FEATURE_SETS
            if name in possible
            for size in {"clusters_same_head": self.settings["sizes"], "shuffled_same_head": sizes[:1]}.get(name, sizes)
            for condition in self.conditions(name, size)
        ]
        conditions += [
            replace(self.conditions("clusters", size)[0], seed=self.settings["seed"] + n)
            for size in self.settings["sizes"]
            for n in range(1, settings["clustering_seeds"])
        ]
        conditions += [
            replace(self.conditions(name)[0], background_percent=percent)
            for name in ("clusters", "clusters_same_head")
            for percent in background_percents
        ]
        main = [self.conditions(name)[0] for name in _MAIN]
        runs = [*self.default(), *(Run(condition, self.split) for condition in conditions), *self.grid("contiguous")]
        runs += [Run(condition, split) for split in SPLITS for condition in main]
        runs += [Run(condition, self.split, percent) for percent in settings["training_percents"] for condition in main]
        return list(dict.fromkeys(runs))
