"""Three ways to use a source's evidence. Each labels a fold's tested pairs, once per subset of the pairs."""

from dataclasses import dataclass, field
from hashlib import sha1

import numpy as np

from nouncoref.clusters.sources.source import Evidence
from nouncoref.evaluate.splits import Fold
from nouncoref.experiments.knowledge.task import Task
from nouncoref.experiments.knowledge.trees import PairFeatures, PairTrees, keys_of
from nouncoref.learn.engines import new_engine

Labels = dict[str, np.ndarray]


@dataclass(frozen=True)
class Learners:
    task: Task
    unit: np.ndarray  # per pair: its document or group, whichever the split keeps whole
    engine: str = "builtin"
    options: str = ""
    seed: int = 1
    _features: dict[int, PairFeatures] = field(default_factory=dict, init=False, repr=False)  # folds share evidence

    def rule(self, evidence: Evidence | None, fold: Fold) -> Labels:
        """The same head, or a match."""
        linked = self.task.same_head | (evidence.match if evidence else False)
        return dict.fromkeys(self.task.subsets, linked[fold.test])

    def memory(self, evidence: Evidence | None, fold: Fold) -> Labels:
        """The thesis's learner and features, with the same head. A number comes in ten bins."""
        columns = [self.task.same_head]
        if evidence:
            columns += [evidence.match, *([keys_of(*evidence.clusters)["pair"]] if evidence.clusters else [])]
            columns += [np.where(np.isnan(x), 10, np.minimum(x * 10, 9)) for x in evidence.numbers.values()]
        added = np.column_stack([column.astype(np.int32) for column in columns])
        # Splits by document and by group share every fold of a group that has one document.
        key = self.engine, self.options, *(sha1(part.tobytes()).digest() for part in (added, *fold))
        if key not in self.task.remembered:
            x = np.hstack([self.task.baseline.x, added])
            learner = new_engine(self.engine, self.options).fit(x[fold.train], self.task.pairs.label[fold.train])
            self.task.remembered[key] = learner.predict(x[fold.test]) == 1
        return dict.fromkeys(self.task.subsets, self.task.remembered[key])

    def boosted(self, evidence: Evidence | None, fold: Fold) -> Labels:
        """Each subset has its own threshold: the one with the best F on inner folds of the training pairs."""
        if id(evidence) not in self._features:
            self._features[id(evidence)] = PairFeatures(self.task, self.unit, evidence)
        trees = PairTrees(self.task, self.unit, self._features[id(evidence)].learned(fold.train), fold.train, self.seed)
        scores = trees.scores(fold.test)
        return {name: scores > trees.threshold(members) for name, members in self.task.subsets.items()}
