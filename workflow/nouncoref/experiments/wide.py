"""Hoste's instances: pairs of all NP types, whose features are computed for just the rows that are used."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.evaluate.instances import Pairs
from nouncoref.experiments.learners import LEARNERS
from nouncoref.pairs.feature_groups import WORD_VALUED, wide_column, wide_columns
from nouncoref.pairs.features import named_features
from nouncoref.pairs.nouns import Nouns, load_nouns
from nouncoref.pairs.wide_mentions import NP_TYPES, WideMentions

INSTANCE_SETS = ("all", *NP_TYPES)


@dataclass
class WideData:
    mentions: WideMentions
    nouns: Nouns
    pairs: Pairs

    @classmethod
    def load(cls, mentions: Path, pairs: Path, clusters: Path, wordnet: Path | None) -> "WideData":
        m = WideMentions.load(mentions)
        return cls(m, load_nouns(m, True, clusters, None, wordnet), Pairs.load(pairs))

    @cached_property
    def names(self) -> list[str]:
        return wide_columns(self.nouns, self.pairs.i[:1], self.pairs.j[:1]).names

    @property
    def documents(self) -> np.ndarray:
        """Their names."""
        return self.mentions.documents.words()

    @property
    def groups(self) -> np.ndarray:
        """Per document: its group's number."""
        return self.mentions.groups.codes

    def x(self, rows: np.ndarray) -> np.ndarray:
        return wide_columns(self.nouns, self.pairs.i[rows], self.pairs.j[rows]).x

    def columns_for(self, learner: str) -> list[int]:
        return [n for n, name in enumerate(self.names) if LEARNERS[learner].takes_words or name not in WORD_VALUED]

    def word(self, name: str, code: int) -> str:
        """What a feature's code stands for."""
        (feature,) = named_features([name])
        return wide_column(feature, self.nouns, self.pairs.i[:1], self.pairs.j[:1]).label(code)

    def of_type(self, np_type: str) -> np.ndarray:
        """Per pair: whether its anaphor belongs to this one of INSTANCE_SETS."""
        return self.mentions.np_type.is_in(*(NP_TYPES if np_type == "all" else [np_type]))[self.pairs.j]

    def training_cells(self, rows: np.ndarray) -> dict[str, Any]:
        return {
            "training_pairs": len(rows),
            "training_positives": int(np.count_nonzero(self.pairs.label[rows])),
            "training_anaphors": len(np.unique(self.pairs.j[rows])),
        }
