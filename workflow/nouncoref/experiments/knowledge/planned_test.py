"""The planned test: does a source help trees that already know the words? docs/knowledge.md has the plan."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.clusters.sources.source import Source
from nouncoref.errors import InputError
from nouncoref.evaluate.pair_scores import confusion, f_score
from nouncoref.evaluate.resampled import gain_over
from nouncoref.evaluate.significance import holm, verdict
from nouncoref.experiments.knowledge.design import MANY, SEEDS, Design, Ranking

Row = dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    """Of one source on the scored pairs. Without a source it is the baseline `words`, whose control has no runs."""

    real: Ranking
    control: Ranking
    known: np.ndarray
    average_size: float  # of its clusters, or NaN

    @classmethod
    def of(cls, design: Design, source: Source | None, seed: int) -> "Outcome":
        """Each seed sets the sample of negative pairs and the shuffle."""
        seeds, trial = range(seed, seed + SEEDS), design.trial(source)
        shuffles = seeds if source else range(0)
        return cls(
            design.ranking([trial.evidence] * SEEDS, seeds),
            design.ranking([design.trial(source, shuffle).evidence for shuffle in shuffles], shuffles),
            trial.as_tested("known")[design.scored],
            (source and source.average_size) or np.nan,
        )

    def save(self, path: Path) -> None:
        np.savez(path, *self.real, *self.control, self.known, self.average_size)

    @classmethod
    def load(cls, path: Path) -> "Outcome":
        with np.load(path) as file:
            scores, linked, control_scores, control_linked, known, size = file.values()
        return cls(Ranking(scores, linked), Ranking(control_scores, control_linked), known, float(size))


@dataclass
class PlannedTest:
    """On one corpus, whose `sources` are one family."""

    design: Design
    words: Ranking
    sources: Mapping[str, Outcome]
    seed: int
    level: float = 0.05
    min_coverage: float = 0.5

    def rows(self, genres: Sequence[str] = ()) -> list[Row]:
        """One per source, with the verdict. Rows without one follow: per group if documents are resampled, and per
        genre, which is a word in the names of its documents."""
        design, rows = self.design, self._judged(list(self._measured("all", slice(None))))
        m, group = design.task.m, design.group[design.pairs.document]
        names = m.groups.labels() if design.group is m.groups.codes else m.documents.words().tolist()
        for number in np.unique(group) if design.resamples == "documents" else ():
            rows += self._measured(names[number], group == number)
        for genre in genres:
            word = re.compile(rf"(?<![^\W_]){re.escape(genre)}(?![^\W\d_])", re.IGNORECASE)
            members = np.array([bool(word.search(name)) for name in m.documents.words()])[design.pairs.document]
            if not members.any():
                raise InputError(f"The setting `genres` has `{genre}`, which is no word in the name of a document.")
            rows += self._measured(genre, members)
        return rows

    def without(self, source: str, left_out: Sequence[np.ndarray]) -> Row:
        """The source's gain on the rest of the scored pairs, by the same trees."""
        rest, own = ~np.any([np.zeros_like(self.design.label), *left_out], axis=0), self.sources[source]
        resampled, links = self.design.resampled(self.seed, rest), int(self.design.label[rest].sum())
        real, *rivals = (resampled.average_precision(r.scores[:, rest]) for r in (own.real, self.words, own.control))
        gain, low, high, _ = gain_over(real, rivals, self.level) if links else [None] * 4
        return {"rest_links": links, "rest_gain": gain, "rest_low": low, "rest_high": high}

    def predictions(self) -> dict[str, np.ndarray]:
        """Columns such as words_score1 and shuffled_vectors_linked2, which end in the seed."""
        runs = {"words": self.words}
        for name, own in self.sources.items():
            runs |= {f"real_{name}": own.real, f"shuffled_{name}": own.control}
        return {
            f"{run}_{what}{seed}": column
            for run, ranking in runs.items()
            for what, per_seed in (("score", ranking.scores), ("linked", ranking.linked))
            for seed, column in enumerate(per_seed, self.seed)
        }

    def _measured(self, group: str, members: np.ndarray | slice) -> Iterator[Row]:
        """Each source beside its two rivals, on these scored pairs."""
        resampled, label = self.design.resampled(self.seed, members), self.design.label[members]
        words = resampled.average_precision(self.words.scores[:, members])
        rule = resampled.average_precision(self.design.by_rule[members])
        for name, own in self.sources.items():
            real, shuffled = (resampled.average_precision(r.scores[:, members]) for r in (own.real, own.control))
            scores = {"average_precision": real[0], "words": words[0], "shuffled": shuffled[0], "rule": rule[0]}
            scores |= gain_over(real, [words, shuffled], self.level)._asdict()
            row = {"group": group, "source": name, "coverage": own.known[members].sum() / max(len(label), 1)}
            row |= {"links": int(label.sum())} | (scores if label.any() else dict.fromkeys(scores))
            row |= {"p_corrected": None, "resampled": self.design.resamples, "verdict": None, "note": None}
            for prefix, ranking in {"": own.real, "words_": self.words, "shuffled_": own.control}.items():
                row |= {prefix + column: n for column, n in _decisions(label, ranking.linked[:, members]).items()}
            row |= {"pairs": len(label), "units": resampled.units, "average_size": own.average_size}
            yield row | {"status": "exploratory"}

    def _judged(self, rows: list[Row]) -> list[Row]:
        for row in rows:
            if row["coverage"] < self.min_coverage:
                row["note"] = f"covers under {self.min_coverage:.0%} of the pairs"
            elif row["p"] is None:
                row["note"] = "too few documents with links"
        family = [row for row in rows if not row["note"]]
        for row, p in zip(family, holm([row["p"] for row in family]), strict=True):
            row["p_corrected"] = p
            row["verdict"] = verdict(row["gain"], p, self.level)
            row["note"] = f"only {row['units']} documents: interval too narrow" if row["units"] < MANY else None
        plan = {"status": "planned", "groups": self.design.groups, "folds": len(self.design.split.folds)}
        return [row | plan for row in rows]


def _decisions(label: np.ndarray, linked: np.ndarray) -> dict[str, float]:
    """At the trees' own thresholds; the mean of the seeds."""
    counts = np.array([confusion(label, run)[:3] for run in linked])
    return {"f1": f_score(counts).mean(), "true_links": counts[:, 0].mean(), "false_links": counts[:, 1].mean()}
