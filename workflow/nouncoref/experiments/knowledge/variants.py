"""What in a source helps: its clusters at other sizes, and its clusters and its similarity each without the other.

These explore, with one seed, one control and three folds.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from nouncoref.clusters.sources.brown import Brown
from nouncoref.clusters.sources.source import Clusters, Evidence, Question
from nouncoref.clusters.sources.word_vectors import WordVectors
from nouncoref.evaluate.resampled import Resampled, gain_over
from nouncoref.experiments.knowledge.design import Design

Row = dict[str, Any]
FOLDS = 3
MEASURES = {"boosted": "average_precision", "memory": "f1"}  # the thesis's learner does not rank
_COARSER = (1, 2, 4, 8, 16)  # times the size of the finest Brown clusters


class Cut(NamedTuple):
    """A source's words in clusters of one size."""

    cells: Row
    cluster: Callable[[str], object]  # of an entry

    def relate(self, question: Question) -> Evidence:
        numbers: dict[object, int] = {}
        own = np.array([numbers.setdefault(self.cluster(key), len(numbers)) if key else -1 for key in question.keys])
        i, j = own[question.antecedent], own[question.anaphor]
        return Evidence(question.known, (i == j) & (j >= 0), {}, (i, j))


def cuts(source: Clusters, at_size: Mapping[int, dict[str, int]]) -> list[Cut]:
    """Brown paths at several depths, or else the cluster files `at_size`, which for vectors hold row numbers."""

    def at_depth(brown: Brown, depth: int) -> Cut:
        cells = {"size": round(brown.sizes[depth]), "average_size": brown.sizes[depth], "depth": depth}
        return Cut(cells, lambda entry: brown.paths[entry][:depth])

    def from_file(size: int, clusters: dict[str, int]) -> Cut:
        cells = {"size": size, "average_size": len(clusters) / len(set(clusters.values())), "depth": None}
        if isinstance(source, WordVectors):
            return Cut(cells, lambda entry: clusters[str(source.rows[entry])])
        return Cut(cells, clusters.__getitem__)

    if isinstance(source, Brown):
        depths = dict.fromkeys(source.depth_nearest(times * min(source.sizes.values())) for times in _COARSER)
        return [at_depth(source, depth) for depth in depths]
    return [from_file(size, clusters) for size, clusters in sorted(at_size.items())]


@dataclass
class Variants:
    design: Design
    source: Clusters
    seed: int
    level: float = 0.05
    engine: str = "builtin"
    options: str = ""

    def sizes(self, cuts: Sequence[Cut], learner: str) -> Iterator[Row]:
        """The clusters without the similarity, which no size changes. `behind` is what a size loses to the best."""
        baseline = self._score(None, learner) if learner != "boosted" else self._words
        scores = [[self._score(cut.relate(question), learner) for question in self._questions] for cut in cuts]
        gains = [real - np.maximum(baseline, control) for real, control in scores]
        best = max(gains, key=lambda gain: gain[0])
        for cut, (real, control), gain in zip(cuts, scores, gains, strict=True):
            row = {"learner": learner, **cut.cells, **self._cells(real, baseline, control)}
            yield row | self._difference("behind", best, gain) | {"measure": MEASURES[learner]}

    def parts(self) -> Iterator[Row]:
        """Nothing, for a source without a similarity. `behind` is what a part loses to both together."""
        whole = [self.source.relate(question) for question in self._questions]
        if not whole[0].numbers:
            return
        parts = {
            "both": whole,
            "clusters": [evidence._replace(numbers={}) for evidence in whole],
            "similarity": [Evidence(e.known, np.zeros_like(e.match), e.numbers) for e in whole],
        }
        scores = {part: [self._score(evidence, "boosted") for evidence in own] for part, own in parts.items()}
        for part, (real, control) in scores.items():
            row = {"part": part, "average_size": self.source.average_size, **self._cells(real, self._words, control)}
            yield row | self._difference("behind", scores["both"][0], real)

    def _cells(self, real: np.ndarray, baseline: np.ndarray, control: np.ndarray) -> Row:
        gain, low, high, _ = gain_over(real, [baseline, control], self.level)
        scores = {"score": real[0], "baseline": baseline[0], "shuffled": control[0]}
        return {"gain": gain, "low": low, "high": high} | scores | {"coverage": self._coverage}

    def _difference(self, name: str, a: np.ndarray, b: np.ndarray) -> Row:
        return dict(zip((name, f"{name}_low", f"{name}_high"), gain_over(a, [b], self.level)[:3], strict=True))

    def _score(self, evidence: Evidence | None, learner: str) -> np.ndarray:
        per_fold = [evidence] * len(self.design.split.folds)
        if learner == "memory":
            return self._resampled.f1(self.design.by_memory(per_fold, self.engine, self.options))
        return self._resampled.average_precision(self.design.ranking([per_fold], [self.seed], thresholds=False).scores)

    @cached_property
    def _words(self) -> np.ndarray:
        return self._score(None, "boosted")

    @cached_property
    def _questions(self) -> list[Question]:
        """The real one and the control."""
        return [self.source.looked_up(self.design.task.question, shuffle) for shuffle in (None, self.seed)]

    @cached_property
    def _coverage(self) -> float:
        return float(self._questions[0].known[self.design.scored].sum() / max(len(self.design.label), 1))

    @cached_property
    def _resampled(self) -> Resampled:
        return self.design.resampled(self.seed)
