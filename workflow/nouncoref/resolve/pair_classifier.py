"""Hoste's resolver: filters label some pairs, and one classifier (All) or one per NP type (PPC) labels the others."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from nouncoref.pairs.candidates import corefer, pairs_in_window
from nouncoref.pairs.feature_groups import wide_columns
from nouncoref.pairs.filters import UNDECIDED, rule_labels
from nouncoref.pairs.nouns import Nouns
from nouncoref.pairs.wide_mentions import NP_TYPES, WideMentions

_TYPES_PER_CLASSIFIER = {"all": [list(NP_TYPES)], "ppc": [[np_type] for np_type in NP_TYPES]}

Classifiers = dict[tuple[str, ...], Any]  # a trained learner, by the NP types of its anaphors


class Decisions(NamedTuple):
    i: np.ndarray
    j: np.ndarray
    filtered: np.ndarray  # a rule gave the label
    positive: np.ndarray
    score: np.ndarray  # the positive share of the neighbours' votes, or the rule's label


@dataclass(frozen=True)
class Instances:
    m: WideMentions
    nouns: Nouns
    window: int
    filters: list[str]

    def pairs(self, anaphors: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """All pairs in the window, whatever their class, and the filters' labels."""
        i, j = pairs_in_window(self.m, self.window, anaphors, np.ones(len(self.m), bool))
        return i, j, rule_labels(self.filters, self.m, i, j)

    def training_pairs(self, anaphors: np.ndarray, distant_positives: int) -> tuple[np.ndarray, np.ndarray]:
        """The pairs that no filter labels, with so many of each anaphor's nearest antecedents beyond the window."""
        i, j, labels = self.pairs(anaphors)
        far_i, far_j = _beyond_window(self.m, self.window, distant_positives)
        far = anaphors[far_j] & (rule_labels(self.filters, self.m, far_i, far_j) == UNDECIDED)
        return np.append(i[labels == UNDECIDED], far_i[far]), np.append(j[labels == UNDECIDED], far_j[far])

    def classify(
        self, model: str, new_learner: Callable[[], Any], training: tuple[np.ndarray, np.ndarray], anaphors: np.ndarray
    ) -> Decisions:
        """Learn from some pairs of these mentions, and label those of `anaphors`."""
        x, y = wide_columns(self.nouns, *training).x, corefer(self.m, *training).astype(np.int8)
        classifiers = fit_classifiers(model, new_learner, x, y, self.types(training[1]))
        return self.decide(classifiers, lambda i, j: wide_columns(self.nouns, i, j).x, anaphors)

    def decide(
        self, classifiers: Classifiers, columns: Callable[[np.ndarray, np.ndarray], np.ndarray], anaphors: np.ndarray
    ) -> Decisions:
        """Label the pairs of `anaphors`. A type without a classifier gets only the filters' links."""
        i, j, labels = self.pairs(anaphors)
        positive, score = labels == 1, (labels == 1).astype(float)
        for types, learner in classifiers.items():
            asked = np.flatnonzero((labels == UNDECIDED) & self.m.np_type.is_in(*types)[j])
            if len(asked):
                found = learner.classify(columns(i[asked], j[asked]))
                positive[asked], score[asked] = found.predictions == 1, found.scores
        return Decisions(i, j, labels != UNDECIDED, positive, score)

    def types(self, j: np.ndarray) -> np.ndarray:
        return self.m.np_type.words()[j].astype(str)


def fit_classifiers(
    model: str, new_learner: Callable[[], Any], x: np.ndarray, y: np.ndarray, anaphor_types: np.ndarray
) -> Classifiers:
    rows = {tuple(types): np.isin(anaphor_types, types) for types in _TYPES_PER_CLASSIFIER[model]}
    return {types: new_learner().fit(x[own], y[own]) for types, own in rows.items() if own.any()}


def capped(j: np.ndarray, cap: int, seed: int) -> np.ndarray:
    """Per pair: whether it belongs to a seeded sample of whole anaphors that together have at most `cap` pairs."""
    _, anaphor, sizes = np.unique(j, return_inverse=True, return_counts=True)
    order = np.random.default_rng(seed).permutation(len(sizes))
    return np.isin(anaphor, order[np.cumsum(sizes[order]) <= cap])


def _beyond_window(m: WideMentions, window: int, count: int) -> tuple[np.ndarray, np.ndarray]:
    by_chain = np.argsort(m.entity, kind="stable")
    place = m.entity[by_chain].astype(np.int64) * (m.sentence.max(initial=0) + window + 1) + m.sentence[by_chain]
    picks = np.searchsorted(place, place - window)[:, None] - np.arange(1, count + 1)
    i, j = by_chain[np.maximum(picks, 0)], np.broadcast_to(by_chain[:, None], picks.shape)
    valid = (picks >= 0) & corefer(m, i, j)
    return i[valid], j[valid]
