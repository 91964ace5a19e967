"""Hoste's PPC: a classifier each for pronouns, proper nouns and common nouns."""

from nouncoref.resolve.pair_system import PairSystem

USES = (
    "clusters", "wordnet", "window", "filters", "training_pairs", "distant_positives", "engine", "options", "seed",
)  # fmt: skip


class Ppc(PairSystem):
    model = "ppc"
