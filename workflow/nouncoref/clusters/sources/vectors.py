"""The parser's word vectors in place of a noun matrix's contexts."""

import json
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.corpus.parser_model import locate_model
from nouncoref.errors import InputError
from nouncoref.language.instances import language_of


def vector_matrix(matrix: NounMatrix, model: str) -> NounMatrix:
    """The same nouns, each with its vector at unit length; the row of a noun without one is empty."""
    folder = locate_model(model)
    from spacy.vocab import Vocab  # an optional dependency

    vocabulary = Vocab().from_disk(folder / "vocab", exclude=["lookups"])
    language = language_of(json.loads((folder / "meta.json").read_bytes())["lang"])
    words = (vocabulary.strings[int(key)] for key in vocabulary.vectors.key2row)
    spelt = language.with_keys({word: word for word in words})
    rows = np.array([_vector(vocabulary, spelt.get(noun, noun)) for noun in matrix.nouns], np.float32)
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    if not lengths.any():
        raise InputError(f"The spaCy model {model} has no word vectors for these nouns: use an md or lg model.")
    contexts = [f"vector:{n}" for n in range(rows.shape[1])]
    return NounMatrix(matrix.nouns, matrix.frequencies, contexts, csr_array(rows / np.where(lengths, lengths, 1)))


def _vector(vocabulary: Any, noun: str) -> np.ndarray:
    """A name of several words gets the sum of their vectors. An unknown word's vector is zero."""
    return np.sum([vocabulary.get_vector(word) for word in noun.split("_")], axis=0)
