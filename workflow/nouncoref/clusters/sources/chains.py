"""Gold chains as a source, as the thesis proposes: two keys match if they have been seen to corefer."""

from collections import defaultdict
from itertools import combinations
from typing import Self

import numpy as np

from nouncoref.clusters.sources.source import Evidence, Materials, Question, Source


class Chains(Source):
    """From the training folds. A training pair does not count its own document or group, as no test pair can."""

    def __init__(self, chains: list[tuple[int, set[str]]], unit: np.ndarray | None = None) -> None:
        self.chains, self.unit = chains, unit
        self.vocabulary = {key for _, keys in chains if len(keys) > 1 for key in keys}

    @classmethod
    def load(cls, materials: Materials) -> Self:
        return cls(materials.chains)

    def learned(self, train: np.ndarray, unit: np.ndarray) -> Self:
        return type(self)([(document, keys) for document, keys in self.chains if train[document]], unit)

    def entry(self, key: str) -> str:
        """Every key, since a vocabulary of the training folds would tell their pairs from those of the test."""
        return key

    def relate(self, question: Question) -> Evidence:
        numbers = {key: n for n, key in enumerate(dict.fromkeys(question.keys))}
        head, width = np.array([numbers[key] for key in question.keys], np.int64), len(numbers)
        a, b = head[question.antecedent], head[question.anaphor]
        units = defaultdict(set)  # in which two keys corefer
        for document, keys in self.chains:
            for first, second in combinations(sorted(numbers[key] for key in keys if key in numbers), 2):
                units[first * width + second].add(-1 if self.unit is None else self.unit[document])
        pair = np.minimum(a, b) * width + np.maximum(a, b)
        match = np.isin(pair, list(units))
        if self.unit is not None:
            own = self.unit[question.document[match]].tolist()
            match[match] = [units[p] != {unit} for p, unit in zip(pair[match].tolist(), own, strict=True)]
        seen = np.array([key in self.vocabulary for key in question.keys], bool)
        return Evidence(seen[question.antecedent] & seen[question.anaphor], match)


class Oracle(Chains):
    """From the whole corpus, the tested documents included. A ceiling, and never a result."""

    def learned(self, train: np.ndarray, unit: np.ndarray) -> Self:
        return self
