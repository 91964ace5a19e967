"""Boosted trees on the thesis's features and a source's evidence."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nouncoref.clusters.sources.source import Evidence
from nouncoref.evaluate.rates import Elsewhere
from nouncoref.evaluate.splits import Split
from nouncoref.experiments.knowledge.task import Task
from nouncoref.learn.boosting import Features, Trees, as_matrix
from nouncoref.learn.thresholds import best_threshold, sample_weights

ROUNDS, LEAVES = 40, 15
_SETTINGS = {"learning_rate": 0.2, "num_leaves": LEAVES, "feature_fraction": 1, "max_delta_step": 2}
_NEGATIVES = 12_000  # per stratum: the same head or not, a match or not
_INNER_FOLDS = 2
_SYMBOLIC = ("both_subj_obj", "left_wd1", "left_pos1")
_PRIOR = 20  # pairs at the overall rate, added to those of a cluster or word


def keys_of(i: np.ndarray, j: np.ndarray) -> dict[str, np.ndarray]:
    """Numbers for the antecedent's cluster or word, the anaphor's and both. Outside the vocabulary is a cluster too."""
    first, second = (np.cumsum(np.bincount(side + 1) > 0)[side + 1] for side in (i, j))  # without gaps
    return {"antecedent": first, "anaphor": second, "pair": first * (second.max() + 1) + second}


class Rates:
    """How many times the usual rate different heads with a pair's keys corefer, in other units' training pairs."""

    def __init__(self, task: Task, unit: np.ndarray, i: np.ndarray, j: np.ndarray, name: str = "rate") -> None:
        self._task = task
        self._keys = {f"{side}_{name}": Elsewhere(key, unit) for side, key in keys_of(i, j).items()}

    def learned(self, train: np.ndarray) -> Features:
        pairs = 1.0 * (train & ~self._task.same_head)
        links = pairs * self._task.pairs.label
        usual = (links.sum() + 1) / (pairs.sum() + 1)
        return {
            name: ((key.sum(links) / usual + _PRIOR) / (key.sum(pairs) + _PRIOR)).astype(np.float32)
            for name, key in self._keys.items()
        }


@dataclass
class PairFeatures:
    task: Task
    unit: np.ndarray  # per pair: its document or group, whichever the split keeps whole
    evidence: Evidence | None

    def learned(self, train: np.ndarray) -> Features:
        """Of all pairs. Only the rates depend on which of them are for training."""
        baseline, evidence = self.task.baseline, self.evidence
        columns = {name + "_kind" * (name in _SYMBOLIC): baseline.x[:, n] for n, name in enumerate(baseline.names)}
        columns["same_head"] = self.task.same_head
        if evidence:
            columns |= {"match": evidence.match, **evidence.numbers}
        return columns | (self._rates.learned(train) if self._rates else {})

    @cached_property
    def _rates(self) -> Rates | None:
        clusters = self.evidence.clusters if self.evidence else None
        return Rates(self.task, self.unit, *clusters) if clusters else None


class PairTrees:
    """They learn from the positive `train` pairs and a weighted sample of the others. `features` has every pair."""

    def __init__(self, task: Task, unit: np.ndarray, features: Features, train: np.ndarray, seed: int) -> None:
        self._task, self._unit, self._features, self._train, self._seed = task, unit, features, train, seed
        rows, stratum = np.flatnonzero(train), task.same_head + 2 * features.get("match", 0)
        weight = sample_weights(task.pairs.label[rows], stratum[rows], _NEGATIVES, seed)
        self._rows, self._weight = rows[weight > 0], weight[weight > 0]
        self._final = self._trees(np.ones(len(self._rows), bool))

    def scores(self, pairs: np.ndarray) -> np.ndarray:
        """Log-odds of the pairs that this marks."""
        return self._final.scores(as_matrix(self._of(np.flatnonzero(pairs))))

    def threshold(self, pairs: np.ndarray) -> float:
        """The one with the best F on inner folds of the training pairs that this marks."""
        own = pairs[self._rows]
        return best_threshold(self._inner_scores[own], self._task.pairs.label[self._rows[own]], self._weight[own])

    @cached_property
    def _inner_scores(self) -> np.ndarray:
        sizes, scores = np.bincount(self._unit[self._train]).tolist(), np.zeros(len(self._rows))
        for own, other in Split.of("document", sizes, range(len(sizes)), _INNER_FOLDS).over(self._unit[self._rows]):
            trees = self._trees(own) if own.any() else self._final  # one unit cannot be divided
            scores[other] = trees.scores(as_matrix(self._of(self._rows[other])))
        return scores

    def _trees(self, own: np.ndarray) -> Trees:
        rows = self._rows[own]
        label = self._task.pairs.label[rows]
        return Trees.weighted(self._of(rows), label, self._weight[own], ROUNDS, seed=self._seed, **_SETTINGS)

    def _of(self, rows: np.ndarray) -> Features:
        return {name: column[rows] for name, column in self._features.items()}
