"""The design of the planned test: folds of whole groups, and trees that know the words, on different heads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from nouncoref.clusters.sources.source import Evidence, Source
from nouncoref.errors import InputError
from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.resampled import Resampled
from nouncoref.evaluate.splits import Split, split_pairs
from nouncoref.experiments.knowledge.cells import Trial
from nouncoref.experiments.knowledge.learners import Learners
from nouncoref.experiments.knowledge.task import Task
from nouncoref.experiments.knowledge.trees import PairFeatures, PairTrees, Rates
from nouncoref.learn.boosting import Features

FOLDS, SEEDS = 5, 3
MANY = 10  # with fewer groups, documents are resampled

PerFold = Sequence[Evidence | None]


class Ranking(NamedTuple):
    """Seeds by scored pairs."""

    scores: np.ndarray
    linked: np.ndarray


@dataclass
class Design:
    task: Task
    most_folds: int = FOLDS

    @cached_property
    def scored(self) -> np.ndarray:
        """Per pair."""
        return self.task.subsets["different_heads"]

    @cached_property
    def group(self) -> np.ndarray:
        """Per document. One group for all is no grouping, so then each has its own."""
        groups = self.task.m.groups.codes
        return groups if len(np.unique(groups[self.task.pairs.document])) > 1 else np.arange(len(groups))

    @cached_property
    def groups(self) -> int:
        """Of those that have pairs."""
        return len(np.unique(self._unit))

    @cached_property
    def split(self) -> Split:
        if self.groups < 2:
            raise InputError("All pairs of the corpus are in one document, which leaves none to train on.")
        return split_pairs("group", self.task.pairs.document, self.group, min(self.most_folds, self.groups), 0)

    @cached_property
    def pairs(self) -> Pairs:
        """The scored ones. All that follows is of these."""
        return Pairs(*(column[self.scored] for column in vars(self.task.pairs).values()))

    @cached_property
    def label(self) -> np.ndarray:
        return self.pairs.label == 1

    @cached_property
    def fold(self) -> np.ndarray:
        return self.split.numbers(self.pairs.document)

    @property
    def resamples(self) -> str:
        return "groups" if self.groups >= MANY else "documents"

    def resampled(self, seed: int, members: np.ndarray | slice = slice(None)) -> Resampled:
        """Of all scored pairs, or of some."""
        unit = self.group[self.pairs.document] if self.resamples == "groups" else self.pairs.document
        return Resampled(self.label[members], self.fold[members], unit[members], seed)

    def trial(self, source: Source | None, shuffle: int | None = None) -> Trial:
        return Trial(self.task, source, shuffle, self.split, self.group)

    def ranking(self, evidence: Sequence[PerFold], seeds: Sequence[int], thresholds: bool = True) -> Ranking:
        """By the trees, with each seed's evidence. Without `thresholds`, which are slow, nothing is linked."""
        scores = np.zeros((len(seeds), len(self.label)), np.float32)
        linked, described = np.zeros(scores.shape, bool), None
        for run, (per_fold, seed) in enumerate(zip(evidence, seeds, strict=True)):
            for number, fold in enumerate(self.split.over(self.task.pairs.document)):
                if not described or described.evidence is not per_fold[number]:
                    described = PairFeatures(self.task, self._unit, per_fold[number])
                features = described.learned(fold.train) | self._word_rates[number]
                trees, tested = PairTrees(self.task, self._unit, features, fold.train, seed), self.fold == number
                scores[run, tested] = found = trees.scores(fold.test & self.scored)
                linked[run, tested] = thresholds and found > trees.threshold(self.scored)
        return Ranking(scores, linked)

    def by_memory(self, evidence: PerFold, engine: str, options: str) -> np.ndarray:
        """The scored pairs that the thesis's learner links."""
        learners, linked = Learners(self.task, self._unit, engine, options), np.zeros(len(self.label), bool)
        for number, fold in enumerate(self.split.over(self.task.pairs.document)):
            if (tested := self.fold == number).any():
                linked[tested] = learners.memory(evidence[number], fold._replace(test=fold.test & self.scored))["all"]
        return linked

    @cached_property
    def by_rule(self) -> np.ndarray:
        """Scores without a learner: how often the anaphor's head corefers in the training folds."""
        per_fold = np.array([rates["anaphor_word_rate"][self.scored] for rates in self._word_rates])
        return per_fold[self.fold, np.arange(len(self.fold))]

    @cached_property
    def _unit(self) -> np.ndarray:
        return self.group[self.task.pairs.document]

    @cached_property
    def _word_rates(self) -> list[Features]:
        """Per fold."""
        word, pairs = self.task.m.key.codes, self.task.pairs
        rates = Rates(self.task, self._unit, word[pairs.i], word[pairs.j], "word_rate")
        return [rates.learned(fold.train) for fold in self.split.over(pairs.document)]
