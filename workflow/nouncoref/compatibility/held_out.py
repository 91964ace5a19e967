"""The first release's frame for testing resolvers. `Split` and `System` do this work now."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.evaluate.chain_scores import count_chains
from nouncoref.pairs.mentions import Mentions
from nouncoref.resolve.chains import with_chains
from nouncoref.resolve.mentions.detector import Detector, with_spans
from nouncoref.resolve.mentions.span_features import propose


@dataclass(frozen=True)
class Detection:
    """Per document: its fold, and the spans that a detector of the other folds finds in it."""

    folds: list[int]
    spans: list[list[tuple[int, int]]]

    @classmethod
    def of(cls, documents: list[Document], fold: np.ndarray, rounds: int, seed: int) -> "Detection":
        proposals = propose(documents)
        found = {f: Detector.train(proposals, fold != f, rounds, seed).detect(proposals, fold == f) for f in set(fold)}
        return cls(fold.tolist(), [found[f][n] for n, f in enumerate(fold)])

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(vars(self)))

    @classmethod
    def load(cls, path: Path) -> "Detection":
        return cls(**json.loads(path.read_bytes()))


@dataclass(frozen=True)
class HeldOut:
    """Systems learn from gold mentions alone: the detected ones of a training document have seen the tested one."""

    gold: list[Document]
    fold: np.ndarray  # per gold document
    documents: list[Document]  # the gold ones, and then the tested ones with detected mentions
    origin: np.ndarray  # per document: its number among the gold ones
    tested: np.ndarray  # per document

    @classmethod
    def of(cls, gold: list[Document], detection: Detection, folds: list[int], mentions: list[str]) -> "HeldOut":
        """Test these `folds`, with these kinds of `mentions`."""
        fold = np.array(detection.folds)
        chosen = np.isin(fold, folds)
        again = np.flatnonzero(chosen & ("detected" in mentions))
        tested = np.append(chosen & ("gold" in mentions), np.ones(len(again), bool))
        detected = [with_spans(gold[n], detection.spans[n]) for n in again]
        return cls(gold, fold, gold + detected, np.append(np.arange(len(gold)), again), tested)

    def is_gold(self, m: Mentions) -> np.ndarray:
        return m.document < len(self.gold)

    def splits(self, m: Mentions) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
        """Each tested fold, with its training mentions and its test mentions among those of `documents`."""
        fold = self.fold[self.origin]
        for number in np.unique(fold[self.tested]).tolist():
            inside = fold[m.document] == number
            yield number, self.is_gold(m) & ~inside, self.tested[m.document] & inside

    def scored(self, m: Mentions, fold: int, chains: np.ndarray) -> Iterator[dict[str, Any]]:
        """The scorer's counts for each tested document of a fold."""
        for n in np.flatnonzero(self.tested & (self.fold[self.origin] == fold)).tolist():
            key, response = self.gold[self.origin[n]], with_chains(self.documents[n], chains[m.document == n])
            yield {
                "document": key.name,
                "mentions": "gold" if n < len(self.gold) else "detected",
                "counts": count_chains(key, response).tolist(),
                "counts_without_singletons": count_chains(key, response, singletons=False).tolist(),
            }
