"""Word vectors, of a spaCy model or a word2vec file: in clusters, and as a cosine."""

import json
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.clusters.sources.source import Clusters, Materials, Question, per_distinct_pair
from nouncoref.clusters.sources.word2vec import Table, read_word2vec
from nouncoref.corpus.parser_model import locate_model
from nouncoref.errors import InputError

__all__ = ["Table", "WordVectors", "as_matrix", "read_model", "read_word2vec"]
_COMMONEST = 100  # rows, among which a model in order of frequency has the full stop


class WordVectors(Clusters):
    def __init__(self, rows: dict[str, int], vectors: np.ndarray, cluster_of_row: dict[int, int]) -> None:
        super().__init__({word: cluster_of_row[row] for word, row in rows.items() if row in cluster_of_row})
        self.rows, self.vectors = rows, vectors
        self.average_size = len(cluster_of_row) / len(set(cluster_of_row.values()))

    @classmethod
    def load(cls, materials: Materials) -> Self:
        matrix, words, clusters = materials.files
        of_row = {int(row): cluster for row, cluster in read_clusters(clusters, "utf-8").items()}
        rows = materials.language.with_keys(json.loads(words.read_bytes()))
        return cls(rows, NounMatrix.load(matrix).rows.toarray(), of_row)

    def closeness(self, question: Question) -> dict[str, np.ndarray]:
        own = self.vectors[[self.rows.get(key, 0) for key in question.keys]]
        return {"cosine": per_distinct_pair(question, lambda a, b: np.einsum("ij,ij->i", own[a], own[b]).clip(0, 1))}


def as_matrix(vectors: np.ndarray) -> NounMatrix:
    """For the clusterer: rows of unit length, named by their number."""
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    rows = csr_array((vectors / np.where(lengths, lengths, 1)).astype(np.float32))
    names = list(map(str, range(len(vectors))))
    return NounMatrix(names, np.ones(len(names)), [f"vector:{n}" for n in range(vectors.shape[1])], rows)


def read_model(model: str, limit: int) -> Table:
    """The first `limit` vectors, which are those of the most frequent words."""
    folder = locate_model(model)
    from spacy.vocab import Vocab  # an optional dependency

    vocabulary = Vocab().from_disk(folder / "vocab", exclude=["lookups"])
    rows = {vocabulary.strings[key]: int(row) for key, row in vocabulary.vectors.key2row.items() if row < limit}
    if vocabulary.vectors.mode == "floret":
        raise InputError(
            f"The spaCy model {model} has vectors of parts of words, and no list of words to cluster: give the source "
            "a word2vec file as `path`, with its `language`."
        )
    if not rows:
        raise InputError(f"The spaCy model {model} has no word vectors: use an md or lg model.")
    if limit < len(vocabulary.vectors) and rows.get(".", limit) >= min(limit, _COMMONEST):
        raise InputError(
            f"The spaCy model {model} does not list its vectors by frequency, so the source needs them all: set its "
            f"`vocabulary` to {len(vocabulary.vectors)} or more."
        )
    return rows, np.asarray(vocabulary.vectors.data[:limit])
