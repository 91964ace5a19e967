"""The shortest way to a source of one's own: a number for two nouns."""

from abc import abstractmethod
from collections.abc import Container
from typing import Self

import numpy as np

from nouncoref.clusters.sources.source import Evidence, Materials, Question, Source, per_distinct_pair
from nouncoref.errors import fault_of


class _AnyNoun:
    def __contains__(self, key: object) -> bool:
        return True


class Similarity(Source):
    vocabulary: Container[str] = _AnyNoun()
    threshold = 0.5  # from which two nouns match

    @classmethod
    def load(cls, materials: Materials) -> Self:
        return cls()

    @abstractmethod
    def similarity(self, antecedent: str, anaphor: str) -> float:
        """From 0 to 1, for two keys of the vocabulary."""

    def relate(self, question: Question) -> Evidence:
        def measure(a: np.ndarray, b: np.ndarray) -> np.ndarray:
            pairs = zip(a.tolist(), b.tolist(), strict=True)
            return np.array([self._checked(question.keys[i], question.keys[j]) for i, j in pairs], np.float32)

        values = per_distinct_pair(question, measure)
        return Evidence(question.known, values >= self.threshold, {"similarity": values})

    def _checked(self, antecedent: str, anaphor: str) -> float:
        value = self.similarity(antecedent, anaphor)
        if not (isinstance(value, int | float | np.number | np.bool_) and -1e-6 <= value <= 1 + 1e-6):
            cause = f"the similarity of {antecedent} and {anaphor} is {value!r}, and must be a number from 0 to 1"
            raise fault_of(self.similarity, cause)
        return min(max(float(value), 0), 1)
