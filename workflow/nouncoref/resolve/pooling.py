"""Learning from several corpora at once. Each has its own conventions for mentions."""

from collections.abc import Sequence

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.evaluate.splits import Fold, Split


def pool(corpora: Sequence[Sequence[Document]]) -> tuple[list[Document], list[int]]:
    """All documents, and the number of each one's corpus."""
    return [document for corpus in corpora for document in corpus], [n for n, c in enumerate(corpora) for _ in c]


def repeats(documents: Sequence[Document], corpora: Sequence[int]) -> np.ndarray:
    """How often each document counts: twice in a corpus of less than half the largest one's sentences."""
    numbers = np.array(corpora or [0] * len(documents), int)
    sizes = np.bincount(numbers, [len(document.sentences) for document in documents])
    return 1 + (2 * sizes < sizes.max(initial=0))[numbers]


def side_by_side(folds: Sequence[np.ndarray], learned: Sequence[bool]) -> Split:
    """One split of several corpora, whose fold k tests fold k of each that has one.

    Per corpus: the fold that tests each document, or -1, and whether the corpus is learned from.
    """
    fold, available = np.concatenate(folds), np.repeat(learned, list(map(len, folds)))
    return Split("joint", [Fold(available & (fold != k), fold == k) for k in range(fold.max() + 1)])


def qualified(corpus: str, document: str) -> str:
    """A document's name within a pool, where two corpora may have the same one."""
    return f"{corpus}/{document}"


def after_others(split: Split, documents: int) -> Split:
    """A split of the last of so many documents, whose folds also learn from all those before."""
    others = np.ones(documents - len(split.folds[0].train), bool)
    return Split(split.name, [Fold(np.append(others, f.train), np.append(~others, f.test)) for f in split.folds])


def joint_split(documents: Sequence[Document], corpora: Sequence[int], count: int) -> Split:
    """Each fold tests a part of every corpus: whole authors or topics if it has enough of them, and else documents."""
    fold = np.zeros(len(documents), int)
    for corpus in set(corpora):
        own = [document for document, number in zip(documents, corpora, strict=True) if number == corpus]
        groups = [document.group or document.name for document in own]
        kind = "group" if len(set(groups)) >= count else "document"
        split = Split.of(kind, [len(document.mentions) for document in own], groups, count)
        fold[np.equal(corpora, corpus)] = split.numbers(np.arange(len(own)))
    return Split.numbered("joint", fold, count)


def shared_texts(tested: Sequence[Document], others: Sequence[Document]) -> list[str]:
    """The names of the tested documents whose text is also among the others."""
    seen = set(map(_text, others))
    return [document.name for document in tested if _text(document) in seen]


def _text(document: Document) -> str:
    return "".join(token.form for token in document.tokens())
