"""Mention detection: learns which proposed spans are mentions, and keeps a consistent set of them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from nouncoref.corpus.document import Document, Mention
from nouncoref.evaluate.splits import Split
from nouncoref.learn.boosting import Trees
from nouncoref.resolve.mentions.span_features import Proposals, propose
from nouncoref.resolve.mentions.word_rates import Table, count_words, rates, rates_elsewhere

THRESHOLD = 0.45  # for the spans of one head together


@dataclass(frozen=True)
class Detector:
    trees: Trees
    tables: dict[str, Table]

    @classmethod
    def train(cls, proposals: Proposals, documents: np.ndarray, rounds: int, seed: int) -> "Detector":
        """Learn from the documents that `documents` marks."""
        rows = np.flatnonzero(documents[proposals.document])
        label, words = proposals.label[rows], {name: column[rows] for name, column in proposals.words.items()}
        features = {name: column[rows] for name, column in proposals.numbers.items()}
        features |= {name: rates_elsewhere(c, label, proposals.document[rows]) for name, c in words.items()}
        tables = {name: count_words(column, label) for name, column in words.items()}
        return cls(Trees.classifying(features, label, rounds, seed), tables)

    def detect(self, proposals: Proposals, documents: np.ndarray) -> list[list[tuple[int, int]]]:
        """The spans of each document; none for a document that `documents` does not mark."""
        rows = np.flatnonzero(documents[proposals.document])
        found: list[list[tuple[int, int]]] = [[] for _ in documents]
        if not len(rows) or not self.tables:
            return found
        features = {name: column[rows] for name, column in proposals.numbers.items()}
        features |= {name: rates(proposals.words[name][rows], table) for name, table in self.tables.items()}
        chances = expit(self.trees.scores_by_name(features))
        rivals = defaultdict(list)
        for row, chance in zip(rows.tolist(), chances.tolist(), strict=True):
            span = proposals.spans[row]
            rivals[proposals.document[row], span.head, span.coordinated].append((chance, span))
        best = [(*max(spans), key[0]) for key, spans in rivals.items() if sum(c for c, _ in spans) > THRESHOLD]
        covering: dict[tuple[int, int], list] = defaultdict(list)  # the kept spans over each token
        for _, (start, end, _, _), document in sorted(best, reverse=True):
            crossed = any(s < start and e < end for s, e in covering[document, start])
            if not (crossed or any(s > start and e > end for s, e in covering[document, end - 1])):
                found[document].append((start, end))
                for token in range(start, end):
                    covering[document, token].append((start, end))
        return found


def detect_held_out(documents: list[Document], split: Split, rounds: int, seed: int) -> list[Document]:
    """The tested documents, each with the mentions that a detector of its fold's training documents finds."""
    proposals = propose(documents)
    found: dict[int, Document] = {}
    for fold in (fold for fold in split.folds if fold.test.any()):
        spans = Detector.train(proposals, fold.train, rounds, seed).detect(proposals, fold.test)
        found |= {n: with_spans(documents[n], spans[n]) for n in np.flatnonzero(fold.test).tolist()}
    return [found[n] for n in sorted(found)]


def with_spans(document: Document, spans: Iterable[tuple[int, int]]) -> Document:
    """The document with just these mentions, each an entity of its own."""
    return replace(document, mentions=[Mention(start, end, f"{start}-{end}") for start, end in spans], links=[])
