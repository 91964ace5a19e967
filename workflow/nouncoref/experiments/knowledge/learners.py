"""Three ways to use a source's evidence. Each labels a fold's tested pairs, once per subset of the pairs."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array, csr_array

from nouncoref.clusters.sources.source import Evidence
from nouncoref.evaluate.splits import Fold, Split
from nouncoref.experiments.knowledge.task import Task
from nouncoref.learn.boosting import Features, Trees, as_matrix
from nouncoref.learn.engines import new_engine
from nouncoref.learn.thresholds import best_threshold, sample_weights

Labels = dict[str, np.ndarray]

_NEGATIVES = 12_000  # per stratum: the same head or not, a match or not
_INNER_FOLDS = 2
_ROUNDS = 40
_TREES = {"learning_rate": 0.2, "num_leaves": 15, "feature_fraction": 1, "max_delta_step": 2}
_SYMBOLIC = ("both_subj_obj", "left_wd1", "left_pos1")
_PRIOR = 20  # pairs at the overall rate, added to those of a cluster


@dataclass(frozen=True)
class Learners:
    task: Task
    unit: np.ndarray  # per pair: its document or group, whichever the split keeps whole
    engine: str = "builtin"
    options: str = ""
    seed: int = 1

    def rule(self, evidence: Evidence | None, fold: Fold) -> Labels:
        """The same head, or a match."""
        linked = self.task.same_head | (evidence.match if evidence else False)
        return dict.fromkeys(self.task.subsets, linked[fold.test])

    def memory(self, evidence: Evidence | None, fold: Fold) -> Labels:
        """The thesis's learner and features, with the same head. A number comes in ten bins."""
        columns = [self.task.same_head]
        if evidence:
            columns += [evidence.match, *([_cluster_keys(*evidence.clusters)["pair"]] if evidence.clusters else [])]
            columns += [np.where(np.isnan(x), 10, np.minimum(x * 10, 9)) for x in evidence.numbers.values()]
        x = np.column_stack([self.task.baseline.x, *(column.astype(np.int32) for column in columns)])
        learner = new_engine(self.engine, self.options).fit(x[fold.train], self.task.pairs.label[fold.train])
        return dict.fromkeys(self.task.subsets, learner.predict(x[fold.test]) == 1)

    def boosted(self, evidence: Evidence | None, fold: Fold) -> Labels:
        """Each subset has its own threshold: the one with the best F on inner folds of the training pairs."""
        task, train = self.task, np.flatnonzero(fold.train)
        stratum = task.same_head + 2 * (evidence.match if evidence else 0)
        weight = sample_weights(task.pairs.label[train], stratum[train], _NEGATIVES, self.seed)
        rows, weight = train[weight > 0], weight[weight > 0]
        x, queries = self._features(evidence, fold, rows, np.flatnonzero(fold.test))
        y = task.pairs.label[rows]

        def trees(own: np.ndarray) -> Trees:
            chosen = {name: column[own] for name, column in x.items()}
            return Trees.weighted(chosen, y[own], weight[own], _ROUNDS, seed=self.seed, **_TREES)

        final, matrix = trees(np.ones(len(y), bool)), as_matrix(x)
        sizes = np.bincount(self.unit[train]).tolist()
        inner = np.zeros(len(y))
        for own, other in Split.of("document", sizes, range(len(sizes)), _INNER_FOLDS).over(self.unit[rows]):
            inner[other] = (trees(own) if own.any() else final).scores(matrix[other])  # one unit cannot be divided
        scores = final.scores(as_matrix(queries))
        subsets = {name: members[rows] for name, members in task.subsets.items()}
        return {name: scores > best_threshold(inner[own], y[own], weight[own]) for name, own in subsets.items()}

    def _features(self, evidence: Evidence | None, fold: Fold, *selections: np.ndarray) -> list[Features]:
        baseline = self.task.baseline
        columns = {name + "_kind" * (name in _SYMBOLIC): baseline.x[:, n] for n, name in enumerate(baseline.names)}
        columns["same_head"] = self.task.same_head
        if evidence:
            columns |= {"match": evidence.match, **evidence.numbers}
        found = [{name: column[rows] for name, column in columns.items()} for rows in selections]
        for name, key in _cluster_keys(*evidence.clusters).items() if evidence and evidence.clusters else ():
            for features, rates in zip(found, self._rates(key, fold, selections), strict=True):
                features[f"{name}_rate"] = rates
        return found

    def _rates(self, key: np.ndarray, fold: Fold, selections: tuple[np.ndarray, ...]) -> list[np.ndarray]:
        """How many times the usual rate different heads with this key corefer, in other units' training pairs."""
        counted = np.flatnonzero(fold.train & ~self.task.same_head)
        label, units = self.task.pairs.label[counted], int(self.unit.max()) + 1
        shape = (int(key.max()) + 1, units)
        pairs, links = (
            coo_array((n, (key[counted], self.unit[counted])), shape).tocsr()
            for n in (np.ones(len(label)), label * 1.0)
        )
        usual = (links.sum() + 1) / (pairs.sum() + 1)

        def elsewhere(table: csr_array, rows: np.ndarray) -> np.ndarray:
            return table.sum(axis=1)[key[rows]] - table[key[rows], self.unit[rows]]

        return [(elsewhere(links, rows) / usual + _PRIOR) / (elsewhere(pairs, rows) + _PRIOR) for rows in selections]


def _cluster_keys(i: np.ndarray, j: np.ndarray) -> dict[str, np.ndarray]:
    """Numbers for the antecedent's cluster, the anaphor's and both. Outside the vocabulary is a cluster too."""
    first, second = (np.cumsum(np.bincount(side + 1) > 0)[side + 1] for side in (i, j))  # without gaps
    return {"antecedent": first, "anaphor": second, "pair": first * (second.max() + 1) + second}
