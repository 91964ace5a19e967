"""Hoste's All: one classifier for every anaphor."""

from nouncoref.resolve.pair_system import PairSystem

USES = (
    "clusters", "wordnet", "window", "filters", "training_pairs", "distant_positives", "engine", "options", "seed",
)  # fmt: skip


class All(PairSystem):
    model = "all"
