"""The proposed spans of some documents, with all that the detector knows of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree, with_trees
from nouncoref.dutch.referents import KINDS
from nouncoref.pairs.coded import Coded
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.mentions.edge_features import edge_features
from nouncoref.resolve.mentions.head_features import head_features
from nouncoref.resolve.mentions.span_network import token_inputs
from nouncoref.resolve.mentions.spans import Phrases, Span
from nouncoref.resolve.pooling import repeats

_DIRECTIONS = 12  # of the head's vector: those in which words differ most


@dataclass(frozen=True)
class Proposals:
    """One row per span."""

    spans: list[Span]
    document: np.ndarray
    label: np.ndarray  # whether the span is a gold mention
    numbers: dict[str, np.ndarray]
    words: dict[str, Coded]
    corpus: np.ndarray  # whose conventions hold
    repeats: np.ndarray  # how often it counts in training
    places: np.ndarray  # rows of `tokens`: its first token, its last, its head, and those before and after it
    tokens: np.ndarray  # the network's inputs, of all documents


def propose(
    documents: Sequence[Document],
    trees: Sequence[Tree] = (),
    lexicon: Lexicon | None = None,
    corpora: Sequence[int] = (),
) -> Proposals:
    """`corpora` numbers each document's corpus."""
    lexicon, corpus = lexicon or Lexicon(), np.array(corpora or [0] * len(documents), int)
    spans, owner, label, tokens, head_rows = [], [], [], [], []
    of_heads, of_spans = _Table(), _Table()
    for number, (document, tree) in enumerate(with_trees(documents, trees)):
        p = Phrases(tree)
        tokens.append(token_inputs(tree.tokens, lexicon))
        gold = {(mention.start, mention.end) for mention in document.mentions}
        counts, lemmas = Counter(p.words), Counter(token.lemma.lower() for token in tree.tokens)
        names = Counter(" ".join(p.words[start:end]) for start, end in p.names)
        row_of: dict[int, int] = {}
        for span in p.spans():
            if span.head not in row_of:
                row_of[span.head] = of_heads.add(head_features(p, span.head, counts, lemmas, names))
            head_rows.append(row_of[span.head])
            of_spans.add(edge_features(p, span, int(corpus[number])))
            spans.append(Span(*span[:2], tree.head_among(range(*span[:2])), span.coordinated))
            owner.append(number)
            label.append((span.start, span.end) in gold)
    rows = np.array(head_rows, int)
    columns = {name: column[rows] for name, column in of_heads.columns().items()} | of_spans.columns()
    words = {name: column for name, column in columns.items() if isinstance(column, Coded)}
    numbers = {name: column for name, column in columns.items() if isinstance(column, np.ndarray)}
    if spans:
        numbers |= _of_meaning(words.pop("head_as_written"), lexicon)
    own = np.array(owner, int)
    first_row = np.cumsum([1, *map(len, tokens)])[own]
    start, end, head = np.array([span[:3] for span in spans], int).reshape(-1, 3).T + first_row
    return Proposals(
        spans,
        own,
        np.array(label, bool),
        numbers,
        words,
        corpus[own],
        repeats(documents, corpora)[own],
        np.stack([start, end - 1, head, start - 1, end], axis=1),
        np.concatenate(tokens or [token_inputs([], lexicon)]),
    )


class _Table:
    """Rows of features with the same names."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.rows: list[tuple[Any, ...]] = []

    def add(self, features: dict[str, Any]) -> int:
        self.names = self.names or list(features)
        self.rows.append(tuple(features.values()))
        return len(self.rows) - 1

    def columns(self) -> dict[str, Coded | np.ndarray]:
        named = zip(self.names, zip(*self.rows, strict=True), strict=True)
        return {name: Coded.of(c) if isinstance(c[0], str) else np.array(c, np.float32) for name, c in named}


def _of_meaning(head: Coded, lexicon: Lexicon) -> dict[str, np.ndarray]:
    rows = [lexicon.row(word) for word in head.labels()]
    kinds, vectors = lexicon.kinds_of(rows)[head.codes], lexicon.vectors_of(rows)
    directions = np.resize(vectors.T, (_DIRECTIONS, len(rows)))[:, head.codes]
    return {f"is_{kind}": kinds[:, n] for n, kind in enumerate(KINDS)} | {
        f"direction_{n}": column for n, column in enumerate(directions)
    }
