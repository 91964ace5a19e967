"""A corpus's pairs, as the sources are asked about them and the learners get them."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from nouncoref.clusters.sources.source import Question
from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.clusters.sources.wordnet_relations import WordnetRelations
from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.pairs.mentions import Mentions


@dataclass
class Task:
    m: Mentions
    pairs: Pairs
    baseline: Columns
    remembered: dict[object, np.ndarray] = field(default_factory=dict, init=False, repr=False)  # for the learners

    @classmethod
    def load(cls, mentions: Path, pairs: Path, baseline: Path) -> "Task":
        return cls(Mentions.load(mentions), Pairs.load(pairs), Columns.load(baseline))

    @cached_property
    def same_head(self) -> np.ndarray:
        return self.m.key.codes[self.pairs.i] == self.m.key.codes[self.pairs.j]

    @cached_property
    def subsets(self) -> dict[str, np.ndarray]:
        return {"all": np.ones(len(self.pairs), bool), "different_heads": ~self.same_head}

    @cached_property
    def question(self) -> Question:
        heads = self.m.key.joined(self.m.entity_type).codes
        first = np.unique(heads, return_index=True)[1]
        keys, types = (column.words()[first].tolist() for column in (self.m.key, self.m.entity_type))
        return Question(keys, types, heads[self.pairs.i], heads[self.pairs.j], self.pairs.document)

    def chains(self) -> list[tuple[int, set[str]]]:
        """The document of each gold chain, and the keys of its nouns and names."""
        m, keys = self.m, defaultdict(set)
        rows = np.flatnonzero(m.kind.is_in("common", "name"))
        for document, entity, key in zip(m.document[rows], m.entity[rows], m.key.words()[rows], strict=True):
            keys[int(document), entity].add(key)
        return [(document, own) for (document, _), own in keys.items()]

    def kinds_of_link(self, wordnet: Wordnet | None) -> dict[str, np.ndarray]:
        """Each pair is of the first kind that fits. Without a wordnet, its two kinds are among `other`."""
        kinds = {"same_head": self.same_head, "name_to_noun": self.m.kind.is_in("name")[self.pairs.i]}
        if wordnet:
            found = WordnetRelations(wordnet).relate(self.question)
            kinds |= {"synonym": found.numbers["synonym"] == 1, "hypernym": found.match}
        kinds["other"] = self.subsets["all"]
        first = np.argmax(list(kinds.values()), axis=0)
        return {kind: first == number for number, kind in enumerate(kinds)}
