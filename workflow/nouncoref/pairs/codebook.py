"""Features with the codes that they had in training. Other documents number their words differently."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nouncoref.pairs.coded import Coded, as_coded
from nouncoref.pairs.features import Feature, named_features


@dataclass(frozen=True)
class Codebook:
    codes: dict[str, dict[str, int]]  # by feature, in the order of the columns: the code of each word

    @classmethod
    def learn(cls, features: Sequence[Feature], m: Any, i: np.ndarray, j: np.ndarray) -> tuple["Codebook", np.ndarray]:
        """The codebook of these pairs, and their columns."""
        x, codes = np.empty((len(i), len(features)), np.int32, "F"), {}
        for number, feature in enumerate(features):
            column = as_coded(feature(m, i, j))
            x[:, number] = column.codes
            codes[feature.__name__] = {column.label(code): code for code in np.unique(column.codes).tolist()}
        return cls(codes), x

    def columns(self, m: Any, i: np.ndarray, j: np.ndarray) -> np.ndarray:
        """A number stays as it is, and a word that training did not meet gets a code that it did not use."""
        x = np.empty((len(i), len(self.codes)), np.int32, "F")
        for number, (feature, known) in enumerate(zip(named_features(self.codes), self.codes.values(), strict=True)):
            column = feature(m, i, j)
            if isinstance(column, Coded):
                unused = max(known.values(), default=0) + 1
                column = np.array([known.get(word, unused) for word in column.labels()], np.int32)[column.codes]
            x[:, number] = column
        return x
