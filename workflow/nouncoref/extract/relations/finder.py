"""The finder with and without coreference, and a keyword rule, each tested on documents that it did not learn from."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from nouncoref.corpus.document import Document
from nouncoref.evaluate.splits import Split
from nouncoref.extract.relations.entries import RELATION, Tag
from nouncoref.extract.relations.features import describe


class Outcomes(NamedTuple):
    relations: list[str]
    document: np.ndarray  # per sentence
    gold: np.ndarray  # sentences by relations
    predicted: dict[str, np.ndarray]  # the same, of `without`, `with` and `rule`


def find_relations(documents: Sequence[Document], tags: Sequence[list[Tag]], split: Split) -> Outcomes:
    """The documents hold predicted chains. A sentence has a relation if a tag of that name touches it."""
    relations = sorted({tag.name for own in tags for tag in own if tag.kind == RELATION})
    gold = np.concatenate([_labels(document, own, relations) for document, own in zip(documents, tags, strict=True)])
    sentences = [s for document, own in zip(documents, tags, strict=True) for s in describe(document, own)]
    document = np.repeat(np.arange(len(documents)), [len(document.sentences) for document in documents])
    systems = {
        "without": (maxent, _matrix([s.words | s.structure for s in sentences])),
        "with": (maxent, _matrix([s.words | s.structure | s.coreference for s in sentences])),
        "rule": (keyword_rule, _matrix([s.words for s in sentences])),
    }
    predicted = {name: np.zeros_like(gold) for name in systems}
    for train, test in split.over(document):
        for name, (classify, features) in systems.items():
            seen = features[train].getnnz(axis=0) > 0
            known, unknown = features[train][:, seen], features[test][:, seen]
            for number, labels in enumerate(gold[train].T):
                varies = labels.any() and not labels.all()
                predicted[name][test, number] = classify(known, labels, unknown) if varies else labels.any()
    return Outcomes(relations, document, gold, predicted)


def maxent(known: csr_matrix, labels: np.ndarray, unknown: csr_matrix) -> np.ndarray:
    """With a Gaussian prior of variance 1. Most relations are rare, so both classes get the same total weight."""
    model = LogisticRegression(class_weight="balanced", solver="liblinear", random_state=0)
    return model.fit(known, labels).predict(unknown)


def keyword_rule(known: csr_matrix, labels: np.ndarray, unknown: csr_matrix) -> np.ndarray:
    """Whether a sentence has the one word or concept that gives the highest F on the training sentences."""
    f_scores = known[labels].getnnz(axis=0) / (known.getnnz(axis=0) + labels.sum())
    return unknown[:, f_scores.argmax()].toarray().ravel() > 0


def _labels(document: Document, tags: list[Tag], relations: list[str]) -> np.ndarray:
    ends = np.cumsum([len(sentence.tokens) for sentence in document.sentences])
    labels = np.zeros((len(ends), len(relations)), bool)
    for tag in tags:
        if tag.kind == RELATION and tag.start < tag.end:
            first, last = np.searchsorted(ends, [tag.start, tag.end - 1], "right")
            labels[first : last + 1, relations.index(tag.name)] = True
    return labels


def _matrix(features: list[set[str]]) -> csr_matrix:
    matrix = DictVectorizer().fit_transform(dict.fromkeys(own, 1) for own in features)
    matrix.sort_indices()  # the order of a set differs between runs, and would change the rounding
    return csr_matrix((matrix.data, matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)), matrix.shape)
