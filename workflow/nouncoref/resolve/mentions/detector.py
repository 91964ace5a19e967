"""Mention detection: learns which proposed spans are mentions, and keeps a consistent set of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from nouncoref.corpus.document import Document, Mention
from nouncoref.evaluate.splits import Split
from nouncoref.learn.boosting import Features, Trees
from nouncoref.learn.logistic import expit
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.mentions.span_features import Proposals, propose
from nouncoref.resolve.mentions.span_network import SpanNetwork
from nouncoref.resolve.mentions.spans import Span
from nouncoref.resolve.mentions.word_rates import Table, count_words, rates, rates_elsewhere

THRESHOLD = 0.4  # for the spans of one head together
_NAME_THRESHOLD = 0.3
_TREES_THRESHOLD = 0.45  # of a model without a network
_USUAL = 0.25  # of the training spans of an odd shape must be mentions
_BY_RULE = 0.5  # the chance of a mention that only a rule has kept
_EPOCHS = 12
_RETIRED = ("head_count",)  # only older models read it: it depends on the length of the text


@dataclass(frozen=True)
class Detector:
    trees: Trees
    tables: dict[str, Table]
    network: SpanNetwork | None = None  # the oldest models have none, and know only the spans of the parse
    network_share: float = 0.5  # of the log-odds

    @classmethod
    def train(cls, proposals: Proposals, documents: np.ndarray, rounds: int, seed: int) -> "Detector":
        """Learn from the documents that `documents` marks."""
        rows = np.flatnonzero(documents[proposals.document])
        label = proposals.label[rows]
        tables = {name: count_words(column[rows], label) for name, column in proposals.words.items()}
        trees = Trees.classifying(_training_features(proposals, rows), label, rounds, seed)
        return cls(trees, tables, train_network(proposals, documents, _EPOCHS, seed) if trees.names else None)

    def detect(self, proposals: Proposals, documents: np.ndarray) -> list[list[tuple[int, int]]]:
        """The spans of each document; none for a document that `documents` does not mark."""
        return list(map(list, self.chances(proposals, documents)))

    def chances(self, proposals: Proposals, documents: np.ndarray) -> list[dict[tuple[int, int], float]]:
        """The same spans, each with the chance that it is a mention."""
        rows = np.flatnonzero(documents[proposals.document])
        found: list[dict[tuple[int, int], float]] = [{} for _ in documents]
        if not len(rows) or not self.tables:
            return found
        rows = rows if self.network else rows[proposals.numbers["from_the_parse"][rows] > 0]
        best = self._best_of_each_head(proposals, rows)
        covering: dict[tuple[int, int], list] = defaultdict(list)  # the kept spans over each token
        titled = _names_after_titles(proposals, rows)
        for chance, (start, end, _, _), document in sorted(best, reverse=True):
            crossed = any(s < start and e < end for s, e in covering[document, start])
            # `Minister Verhagen` or `Verhagen`, whichever is likelier, and not both.
            doubled = any(e == end and (document, max(s, start), end) in titled for s, e in covering[document, end - 1])
            if not (crossed or doubled or any(s > start and e > end for s, e in covering[document, end - 1])):
                found[document][start, end] = chance
                for token in range(start, end):
                    covering[document, token].append((start, end))
        for row in _plain_mentions(proposals, rows) if self.network else ():
            document, (start, end, _, _) = proposals.document[row], proposals.spans[row]
            over = {span for token in range(start, end) for span in covering[document, token]}
            in_pair = proposals.numbers["among_names"][row] and all(s < start - 1 and e >= end for s, e in over)
            if not over or in_pair:
                found[document][start, end] = _BY_RULE
        return found

    def _best_of_each_head(self, proposals: Proposals, rows: np.ndarray) -> list[tuple[float, Span, int]]:
        """With its chance and document, if the spans with that head are likely enough together."""
        rivals = defaultdict(list)
        chances, usual = self._chances(proposals, rows).tolist(), self._usual(proposals)[rows].tolist()
        of_name, of_other = (_NAME_THRESHOLD, THRESHOLD) if self.network else (_TREES_THRESHOLD, _TREES_THRESHOLD)
        needed = np.where(proposals.numbers["head_in_name"][rows], of_name, of_other).tolist()
        for row, chance, allowed, threshold in zip(rows.tolist(), chances, usual, needed, strict=True):
            span = proposals.spans[row]
            rivals[proposals.document[row], span.head, span.coordinated].append((allowed, chance, span, threshold))
        best = []
        for (document, _, _), spans in rivals.items():
            allowed, chance, span, threshold = max(spans)
            if allowed and sum(rival[1] for rival in spans) > threshold:
                best.append((chance, span, document))
        return best

    def _usual(self, proposals: Proposals) -> np.ndarray:
        """Per span: it has no odd shape, or one that its conventions allow. Trees cannot learn so rare a case."""
        oddity, counts = proposals.words["oddity"], self.tables.get("oddity")
        if counts is None:
            return np.ones(len(oddity.codes), bool)
        return oddity.is_in("-", *(odd for odd, (mentions, spans) in counts.items() if mentions > _USUAL * spans))

    def _chances(self, proposals: Proposals, rows: np.ndarray) -> np.ndarray:
        features = {name: column[rows] for name, column in proposals.numbers.items()}
        features |= {name: rates(proposals.words[name][rows], table) for name, table in self.tables.items()}
        features |= _conventions(self.trees.names, proposals.corpus[rows])
        scores = self.trees.scores_by_name(features)
        if self.network:
            own = self.network.scores(features, proposals.tokens, proposals.places[rows])
            scores += self.network_share * (own - scores)
        return expit(scores)


def _plain_mentions(p: Proposals, rows: np.ndarray) -> list[int]:
    """What a bad parse must not lose: abbreviations in brackets and, in the first conventions, some whole names."""
    n = p.numbers
    one_of_two = (n["among_names"] > 0) & (n["starts_name"] > 0) & (n["ends_name"] > 0) & (n["name_within"] == 0)
    return rows[((n["abbreviation"] > 0) | ((n["person"] > 0) | one_of_two) & (p.corpus == 0))[rows]].tolist()


def _names_after_titles(p: Proposals, rows: np.ndarray) -> set[tuple[int, int, int]]:
    """Their documents, starts and ends. Only the first conventions forbid them within the whole."""
    named = (p.numbers["starts_name"] > 0) & (p.numbers["after_noun"] > 0) & (p.corpus == 0)
    return {(p.document[row], *p.spans[row][:2]) for row in rows[named[rows]].tolist()}


def train_network(proposals: Proposals, documents: np.ndarray, epochs: int, seed: int) -> SpanNetwork:
    p, rows = proposals, np.flatnonzero(documents[proposals.document])
    features = _training_features(p, rows)
    return SpanNetwork.train(
        features, list(p.words), p.tokens, p.places[rows], p.label[rows], p.repeats[rows], epochs, seed
    )


def _training_features(p: Proposals, rows: np.ndarray) -> Features:
    features = {name: column[rows] for name, column in p.numbers.items() if name not in _RETIRED}
    features |= {name: rates_elsewhere(c[rows], p.label[rows], p.document[rows]) for name, c in p.words.items()}
    return features | _conventions([f"corpus_{n}" for n in np.unique(p.corpus[rows])[1:]], p.corpus[rows])


def _conventions(names: Sequence[str], corpus: np.ndarray) -> Features:
    """Whose conventions to follow. A corpus that the detector has not learned from gets the first one's."""
    own = (name for name in names if name.startswith("corpus_"))
    return {name: (corpus == int(name.removeprefix("corpus_"))).astype(np.float32) for name in own}


def detect_held_out(
    documents: list[Document],
    split: Split,
    rounds: int,
    seed: int,
    lexicon: Lexicon | None = None,
    corpora: Sequence[int] = (),
) -> list[Document]:
    """The tested documents, each with the mentions that a detector of its fold's training documents finds."""
    proposals = propose(documents, (), lexicon, corpora)
    found: dict[int, Document] = {}
    for fold in (fold for fold in split.folds if fold.test.any()):
        spans = Detector.train(proposals, fold.train, rounds, seed).detect(proposals, fold.test)
        found |= {n: with_spans(documents[n], spans[n]) for n in np.flatnonzero(fold.test).tolist()}
    return [found[n] for n in sorted(found)]


def with_spans(document: Document, spans: Iterable[tuple[int, int]]) -> Document:
    """The document with just these mentions, each an entity of its own."""
    return replace(document, mentions=[Mention(start, end, f"{start}-{end}") for start, end in spans], links=[])
