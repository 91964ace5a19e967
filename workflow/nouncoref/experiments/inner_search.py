"""One search, on inner folds of a sample of the training documents. It is never given a held-out pair."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nouncoref.evaluate.pair_scores import confusion, precision_recall_f
from nouncoref.evaluate.splits import Split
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
    document: np.ndarray  # per row; its group, where groups stay whole
    count: int
    counts: dict[Candidate, np.ndarray] = field(default_factory=dict)  # the confusion of each candidate so far

    def __call__(self, candidate: Candidate) -> float:
        sizes = np.bincount(self.document).tolist()
        split = Split.of("document", sizes, range(len(sizes)), self.count)
        x, predicted = self.x[:, self.columns(candidate)], np.zeros(len(self.y), np.int8)
        for train, test in split.over(self.document):
            parameters = dict(candidate.parameters)
            predicted[test] = self.evaluations.predict(self.learner, parameters, x[train], self.y[train], x[test])
        self.counts[candidate] = confusion(self.y, predicted)
        return float(precision_recall_f(*self.counts[candidate][:3])[2])

    def columns(self, candidate: Candidate) -> list[int]:
        return [column for unit in candidate.features for column in self.units[unit]]

    def cells(self, candidate: Candidate) -> dict[str, Any]:
        """Table cells for a candidate that has been tried."""
        parameters = " ".join(f"{name}={value}" for name, value in candidate.parameters)
        counts = zip(("inner_tp", "inner_fp", "inner_fn"), self.counts[candidate].tolist(), strict=False)
        return {"features": " ".join(candidate.features), "parameters": parameters, **dict(counts)}
