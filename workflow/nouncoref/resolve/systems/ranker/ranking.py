"""The mention ranker: each mention chooses among earlier ones and a new chain. Pronouns have trees of their own."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nouncoref.learn.boosting import Choices, Runs, Trees, as_matrix
from nouncoref.pairs.candidates import corefer
from nouncoref.resolve.chains import build_chains
from nouncoref.resolve.systems.ranker.antecedents import candidates
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.preferences import preferences_by_name
from nouncoref.resolve.systems.ranker.ranking_features import RETIRED, pair_features

KINDS = ("pronouns", "nominals")
_BATCH = 4_000  # anaphors whose features are held at once
_NEAREST, _SAMPLED = 3, 0.25  # training takes the nearest right and wrong candidates, and this share of the others


class Links(NamedTuple):
    """Candidate links as `candidates` orders them, with probabilities that sum to 1 per anaphor."""

    i: np.ndarray
    j: np.ndarray
    probability: np.ndarray

    def chains(self, mentions: int) -> np.ndarray:
        """Every anaphor takes its best link."""
        return build_chains("best_first", mentions, self.i, self.j, np.ones(len(self.i), bool), self.probability)


class Scores(NamedTuple):
    """The same candidates in log-odds."""

    i: np.ndarray
    j: np.ndarray
    total: np.ndarray
    preferred: dict[str, np.ndarray]  # what each preference adds to that

    def links(self) -> Links:
        return Links(self.i, self.j, Runs(self.j).softmax(self.total) if len(self.total) else self.total)


@dataclass(frozen=True)
class Ranker:
    trees: dict[str, Trees]  # by kind

    @classmethod
    def train(cls, examples: dict[str, Choices], mentions: np.ndarray, rounds: int, seed: int) -> "Ranker":
        """Learn from the anaphors that `mentions` marks."""
        chosen = {kind: choices.where(mentions[choices.group]) for kind, choices in examples.items()}
        return cls(
            {kind: Trees.ranking(chosen[kind], rounds, seed=seed) if kind in chosen else Trees() for kind in KINDS}
        )

    def links(self, c: Cues, mentions: np.ndarray) -> Links:
        """For the anaphors that `mentions` marks."""
        return self.scores(c, mentions).links()

    def scores(self, c: Cues, mentions: np.ndarray, without: str = "") -> Scores:
        """`without` names a preference that is lifted."""
        i, j = _candidates_of(c, mentions)
        preferred = preferences_by_name(c, i, j)
        total = sum((added for name, added in preferred.items() if name != without), np.zeros(len(i)))
        for kind, rows in _batches(c, j):
            trees = self.trees[kind]
            features = pair_features(c, i[rows], j[rows], kind == "pronouns", trees.names)
            total[rows] = trees.choice_scores(features, Runs(j[rows]), total[rows])
        return Scores(i, j, total, preferred)


def right_choices(c: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Per row. A mention with no true antecedent on offer should start a chain."""
    right, starts = corefer(c.m, i, j) & (i != j), Runs(j).starts
    right[starts] = ~np.logical_or.reduceat(right, starts)
    return right


def ranking_examples(c: Cues, mentions: np.ndarray, seed: int, weights: np.ndarray | None = None) -> dict[str, Choices]:
    """By kind, with `weights` per document."""
    i, j = _candidates_of(c, mentions)
    runs, correct = Runs(j), right_choices(c, i, j)
    always = (i == j) | (runs.nth(correct) <= _NEAREST) | (runs.nth(~correct & (i != j)) <= _NEAREST)
    kept = always | (np.random.default_rng(seed).random(len(i)) < _SAMPLED)
    offset = np.where(always, 0, -np.log(_SAMPLED))  # a sampled row stands for several
    parts: dict[str, list] = {}
    for kind, rows in _batches(c, j):
        features = pair_features(c, i[rows], j[rows], kind == "pronouns")
        features = {name: column for name, column in features.items() if name not in RETIRED}
        parts.setdefault(kind, []).append((list(features), as_matrix(features)[kept[rows]], rows[kept[rows]]))
    examples = {}
    for kind, batches in parts.items():
        names, matrices, numbers = zip(*batches, strict=True)
        rows = np.concatenate(numbers)
        weight = None if weights is None else weights[c.m.document[j[rows]]]
        examples[kind] = Choices(names[0], np.concatenate(matrices), j[rows], correct[rows], offset[rows], weight)
    return examples


def _candidates_of(c: Cues, mentions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    i, j = candidates(c)
    return i[mentions[j]], j[mentions[j]]


def _batches(c: Cues, j: np.ndarray) -> Iterator[tuple[str, np.ndarray]]:
    pronoun = c.m.np_type.is_in("pronoun")[j]
    for kind, members in zip(KINDS, (pronoun, ~pronoun), strict=True):
        rows = np.flatnonzero(members)
        for batch in np.split(rows, Runs(j[rows]).starts[_BATCH::_BATCH]) if len(rows) else ():
            yield kind, batch
