"""One source under every learner, beside its shuffled control."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from nouncoref.clusters.sources.source import Evidence, Source
from nouncoref.evaluate.pair_scores import document_counts
from nouncoref.evaluate.splits import Split
from nouncoref.experiments.knowledge.learners import Learners
from nouncoref.experiments.knowledge.task import Task

Row = dict[str, Any]
LEARNERS = ("rule", "memory", "boosted")


@dataclass
class Trial:
    """A source, or its control with the seed `shuffle`, on one split. No source at all is None."""

    task: Task
    source: Source | None
    shuffle: int | None
    split: Split
    unit: np.ndarray  # per document: itself or its group

    def __post_init__(self) -> None:
        self.folds = self.split.over(self.task.pairs.document)
        self.evidence = list(self._evidence())

    def counts(self, learner: str, engine: str, options: str, seed: int) -> Iterator[Row]:
        """A row per subset of the pairs and document, with the pairs of which the source knows."""
        task, names = self.task, self.task.m.documents.words()
        predict = getattr(Learners(task, self.unit[task.pairs.document], engine, options, seed), learner)
        predicted = {subset: np.zeros(len(task.pairs), np.int8) for subset in task.subsets}
        for fold, evidence in zip(self.folds, self.evidence, strict=True):
            for subset, labels in predict(evidence, fold).items() if fold.test.any() else ():
                predicted[subset][fold.test] = labels
        known = self.as_tested("known")
        for subset, members in task.subsets.items():
            counts = document_counts(task.pairs, predicted[subset], members, len(names)).tolist()
            covered = np.bincount(task.pairs.document[members & known], minlength=len(names)).tolist()
            for name, (tp, fp, fn, tn), own in zip(names, counts, covered, strict=True):
                yield {"pairs": subset, "document": name, "tp": tp, "fp": fp, "fn": fn, "tn": tn, "known": own}

    def reach(self, kinds: dict[str, np.ndarray]) -> Iterator[Row]:
        """A row per kind of link and document: the links that the source matches (tp) and misses, and its errors."""
        match, names = self.as_tested("match"), self.task.m.documents.words()
        for kind, members in kinds.items():
            counts = document_counts(self.task.pairs, match, members, len(names)).tolist()
            for name, (tp, fp, fn, tn) in zip(names, counts, strict=True):
                yield {"link": kind, "document": name, "tp": tp, "fp": fp, "fn": fn, "tn": tn}

    def _evidence(self) -> Iterator[Evidence | None]:
        """Per fold. It is found once for a source that learns nothing."""
        if self.source is None:
            yield from [None] * len(self.folds)
            return
        question, found = self.source.looked_up(self.task.question, self.shuffle), None
        for fold in self.split.folds:
            learned = self.source.learned(fold.train, self.unit)
            yield (found := found if found and learned is self.source else learned.relate(question))

    def as_tested(self, field: str) -> np.ndarray:
        values = np.zeros(len(self.task.pairs), bool)
        for fold, evidence in zip(self.folds, self.evidence, strict=True):
            if evidence:
                values[fold.test] = getattr(evidence, field)[fold.test]
        return values
