"""One search, on inner folds of a sample of the training documents. It is never given a held-out pair."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nouncoref.evaluate.folds import assign_units
from nouncoref.evaluate.pair_scores import confusion, precision_recall_f
from nouncoref.experiments.evaluations import Evaluations
from nouncoref.learn.search.trials import Candidate


@dataclass
class InnerFolds:
    """The objective of a search: F of the positive class, pooled over folds that keep each document whole."""

    evaluations: Evaluations
    learner: str
    units: Mapping[str, Sequence[int]]  # the columns of each thing that a search keeps or drops
    x: np.ndarray
    y: np.ndarray
    document: np.ndarray
    count: int
    counts: dict[Candidate, np.ndarray] = field(default_factory=dict)  # the confusion of each candidate so far

    def __call__(self, candidate: Candidate) -> float:
        fold = assign_units(np.bincount(self.document), self.count)[self.document]
        x, predicted = self.x[:, self.columns(candidate)], np.zeros(len(self.y), np.int8)
        for test in (fold == number for number in range(self.count)):
            parameters = dict(candidate.parameters)
            predicted[test] = self.evaluations.predict(self.learner, parameters, x[~test], self.y[~test], x[test])
        self.counts[candidate] = confusion(self.y, predicted)
        return float(precision_recall_f(*self.counts[candidate][:3])[2])

    def columns(self, candidate: Candidate) -> list[int]:
        return [column for unit in candidate.features for column in self.units[unit]]

    def cells(self, candidate: Candidate) -> dict[str, Any]:
        """Table cells for a candidate that has been tried."""
        parameters = " ".join(f"{name}={value}" for name, value in candidate.parameters)
        counts = zip(("inner_tp", "inner_fp", "inner_fn"), self.counts[candidate].tolist(), strict=False)
        return {"features": " ".join(candidate.features), "parameters": parameters, **dict(counts)}
