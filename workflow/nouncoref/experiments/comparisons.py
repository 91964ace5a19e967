"""Learners at their defaults, with one classifier for all NP types, under different filters and training sets."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

import numpy as np

from nouncoref.evaluate.chain_scores import scores_from
from nouncoref.evaluate.pair_scores import confusion, counts_as_text, document_counts, score_cells
from nouncoref.experiments.evaluations import Evaluations
from nouncoref.experiments.splits import Design
from nouncoref.experiments.wide import WideData
from nouncoref.pairs.filters import UNDECIDED, rule_labels
from nouncoref.resolve.chains import build_chains, gold_mention_counts


@dataclass(frozen=True)
class Treatment:
    name: str
    filters: list[str] = field(default_factory=list)
    rebalance: Callable[[np.ndarray], np.ndarray] = lambda rows: rows  # from training rows to those that stay


@dataclass(frozen=True)
class Comparison:
    """All treatments and learners start from one sample of the training pairs."""

    data: WideData
    design: Design
    evaluations: Evaluations

    def rows(self, treatment: Treatment, learners: list[str]) -> Iterator[dict[str, Any]]:
        """Per learner, the scores on the held-out documents. A filtered pair has its rule's label."""
        data, pairs = self.data, self.data.pairs
        ruled = rule_labels(treatment.filters, data.mentions, pairs.i, pairs.j)
        split = self.design.split(data.groups)
        predicted, sizes = {learner: ruled.copy() for learner in learners}, []
        for available, held_out in split.over(pairs.document):
            sample = self.design.sample(pairs, np.flatnonzero(available))
            train = treatment.rebalance(sample[ruled[sample] == UNDECIDED])
            test = np.flatnonzero(held_out & (ruled == UNDECIDED))
            x, y, queries = data.x(train), pairs.label[train], data.x(test)
            for learner in learners:
                kept = data.columns_for(learner)
                predicted[learner][test] = self.evaluations.predict(learner, {}, x[:, kept], y, queries[:, kept])
            sizes.append(data.training_cells(train))
        training = {name: round(fmean(size[name] for size in sizes)) for name in sizes[0]}
        documents = np.concatenate([np.flatnonzero(fold.test) for fold in split.folds])
        for learner in learners:
            about = {"learner": learner, "condition": treatment.name, **training}
            yield about | self._scores(documents, predicted[learner], ruled == UNDECIDED)

    def _scores(self, documents: np.ndarray, predicted: np.ndarray, remaining: np.ndarray) -> dict[str, Any]:
        m, pairs = self.data.mentions, self.data.pairs
        tested = np.isin(pairs.document, documents)
        chains = build_chains("closest_first", len(m), pairs.i, pairs.j, tested & (predicted == 1))
        metrics = scores_from(gold_mention_counts(m, chains)[documents].sum(axis=0))
        cells: dict[str, Any] = {"held_out": " ".join(self.data.documents[documents])}
        cells["per_document"] = counts_as_text(
            document_counts(pairs, predicted, tested, len(m.documents.codes)), documents
        )
        for prefix, members in {"": tested, "remaining_": tested & remaining}.items():
            scores = {"pairs": int(members.sum()), **score_cells(confusion(pairs.label[members], predicted[members]))}
            cells |= {prefix + name: value for name, value in scores.items()}
        return cells | {f"muc_{name}": value for name, value in metrics["muc"].items()} | {"conll": metrics["conll"]}
