"""The ranker and the entity-level model, trained together."""

from dataclasses import dataclass

import numpy as np

from nouncoref.learn.boosting import Choices, Trees
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.entities import entity_chains, train_entity_model
from nouncoref.resolve.systems.ranker.ranking import Links, Ranker


@dataclass(frozen=True)
class Linker:
    ranker: Ranker
    entities: Trees

    @classmethod
    def train(cls, c: Cues, examples: dict[str, Choices], mentions: np.ndarray, rounds: int, seed: int) -> "Linker":
        """Learn from the documents of `mentions`."""
        links = unseen_links(c, examples, mentions, rounds, seed)
        return cls(Ranker.train(examples, mentions, rounds, seed), train_entity_model(c, links, rounds // 2 + 1, seed))

    def chains(self, c: Cues, mentions: np.ndarray) -> dict[str, np.ndarray]:
        """By model: a chain number per mention. Those that `mentions` does not mark stay alone."""
        links = self.ranker.links(c, mentions)
        return {"ranker": links.chains(len(c.m)), "entity": entity_chains(self.entities, c, links)}


def unseen_links(c: Cues, examples: dict[str, Choices], mentions: np.ndarray, rounds: int, seed: int) -> Links:
    """Each half of the documents gets its links from a ranker of the other half. A single document gets none.

    A passage has its document's name, and so its half.
    """
    half = np.zeros(len(mentions), bool)
    half[mentions] = np.unique(c.m.documents.codes[c.m.document[mentions]], return_inverse=True)[1] % 2
    if not half.any():
        return Links(np.zeros(0, int), np.zeros(0, int), np.zeros(0))
    halves = (half, mentions & ~half)
    parts = [Ranker.train(examples, a, rounds // 2 + 1, seed).links(c, b) for a, b in (halves, halves[::-1])]
    return Links(*map(np.concatenate, zip(*parts, strict=True)))
