"""Feature selection, parameter optimisation and both together, for each NP type."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from nouncoref.evaluate.pair_scores import COUNTS, confusion, counts_as_text, document_counts
from nouncoref.experiments.evaluations import Evaluations
from nouncoref.experiments.inner_search import InnerFolds
from nouncoref.experiments.learners import LEARNERS
from nouncoref.experiments.splits import Design
from nouncoref.experiments.wide import INSTANCE_SETS, WideData
from nouncoref.learn.memory.learner import MemoryLearner
from nouncoref.learn.search.genetic import genetic
from nouncoref.learn.search.parameters import defaults, grid
from nouncoref.learn.search.selection import backward, gain_ratio, hill_climbing
from nouncoref.learn.search.trials import Space, run_search
from nouncoref.pairs.feature_groups import group_columns

Row = dict[str, Any]

SEARCHES = {
    "default": defaults,
    "backward": backward,
    "gain_ratio": gain_ratio,
    "hill_climbing": hill_climbing,
    "parameters": grid,
    "genetic": genetic,
}


@dataclass(frozen=True)
class SearchExperiment:
    data: WideData
    design: Design
    evaluations: Evaluations
    learner: str
    search: str
    select: str  # groups or features
    inner_folds: int
    budget: int
    per_document: bool = False  # gives each winner a cell with its counts per held-out document

    def run(self) -> Iterator[tuple[Row, list[Row]]]:
        """For each held-out fold and NP type: the winner, and all that was tried."""
        data = self.data
        split = self.design.split(data.groups)
        for number, (available, held_out) in enumerate(split.over(data.pairs.document), 1):
            tested = split.folds[number - 1].test  # per document
            for np_type in INSTANCE_SETS:
                members = data.of_type(np_type)
                test = members & held_out
                winner, tried, labels = self._one(np.flatnonzero(members & available), np.flatnonzero(test))
                if self.per_document:
                    predicted = np.zeros(len(test), np.int8)
                    predicted[test] = labels
                    counts = document_counts(data.pairs, predicted, test, len(data.documents))
                    winner["per_document"] = counts_as_text(counts, np.flatnonzero(tested))
                key = {"learner": self.learner, "search": self.search, "np_type": np_type, "fold": number}
                yield key | winner | {"held_out": " ".join(data.documents[tested])}, [key | row for row in tried]

    def _one(self, available: np.ndarray, test: np.ndarray) -> tuple[Row, list[Row], np.ndarray]:
        data, pairs = self.data, self.data.pairs
        train = self.design.sample(pairs, available)
        x, y = data.x(train), pairs.label[train]
        units = self._units(x)
        ratios = MemoryLearner().fit(x, y).gain_ratios if len(y) else np.zeros(len(data.names))
        space = Space(
            {unit: ratios[members].max() for unit, members in units.items()}, LEARNERS[self.learner].parameters
        )
        whole = self.design.units(data.groups)[pairs.document[train]]
        inner = InnerFolds(self.evaluations, self.learner, units, x, y, whole, self.inner_folds)
        trials = run_search(SEARCHES[self.search], space, inner, self.budget, self.design.seed)

        kept, parameters = inner.columns(trials.winner), dict(trials.winner.parameters)
        predicted = self.evaluations.predict(self.learner, parameters, x[:, kept], y, data.x(test)[:, kept])
        clusters = set(group_columns(data.names)["clusters"]).intersection(inner.columns(space.candidate()))
        winner = {
            **inner.cells(trials.winner),
            "dropped": " ".join(unit for unit in units if unit not in trials.winner.features),
            "clusters": "kept" if clusters.intersection(kept) else "dropped" if clusters else "not offered",
            "evaluations": len(trials.tried),
            "budget": self.budget,
            "finished": int(trials.finished),
            "inner_folds": self.inner_folds,
            "available_pairs": len(available),
            **data.training_cells(train),
            **dict(zip(COUNTS, confusion(pairs.label[test], predicted).tolist(), strict=True)),
        }
        tried = [
            {"evaluation": number, "round": trial.round, "inner_f1": trial.score, **inner.cells(candidate)}
            for number, (candidate, trial) in enumerate(trials.tried.items(), 1)
        ]
        return winner, tried, predicted

    def _units(self, x: np.ndarray) -> dict[str, list[int]]:
        """What the search may keep or drop. A feature with one value in the sample would only waste its budget."""
        names, allowed = self.data.names, self.data.columns_for(self.learner)
        offered = [column for column in allowed if (x[:, column] != x[:1, column]).any()] or allowed
        units = group_columns(names) if self.select == "groups" else {name: [n] for n, name in enumerate(names)}
        units = {unit: [column for column in columns if column in offered] for unit, columns in units.items()}
        return {unit: columns for unit, columns in units.items() if columns}
