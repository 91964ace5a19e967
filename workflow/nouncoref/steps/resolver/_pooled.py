"""Several parsed corpora, for the steps that learn from them together."""

from collections.abc import Collection, Sequence
from itertools import permutations
from pathlib import Path

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import Fold
from nouncoref.resolve.pooling import pool, qualified, shared_texts


def read_pooled(
    corpora: list[Path], names: Sequence[str] = (), conventions: Sequence[str] = ()
) -> tuple[list[Document], list[int]]:
    """All documents, and the number of each one's conventions, which by default are its corpus's own.

    The corpora's `names` go before their documents'. A text in two corpora could be tested after being seen.
    """
    read = [read_corpus([corpus], "corefud") for corpus in corpora]
    for own, other in permutations(range(len(read)), 2):
        if shared := shared_texts(read[own], read[other]):
            cause = f"{corpora[other]} holds {len(shared)} of these documents too, such as {shared[0]}"
            raise InputError(f"{cause}, so the two cannot be learned from together", corpora[own])
    documents, numbers = pool(read)
    for document, number in zip(documents, numbers, strict=True) if names else ():
        document.name = qualified(names[number], document.name)
    distinct = list(dict.fromkeys(conventions))
    return documents, [distinct.index(conventions[number]) for number in numbers] if conventions else numbers


def learning_from(documents: list[Document], set_aside: Collection[str]) -> Fold:
    """All but those with these names, on which a saved model can then still be tested."""
    aside = np.array([document.name in set_aside for document in documents])
    return Fold(~aside, aside)


def read_vectors(files: list[Path]) -> list[np.ndarray]:
    """The encoder's, for each document of these corpora in turn."""
    return [own for file in files for own in np.load(file).values()]
