"""Several parsed corpora, for the steps that learn from them together."""

from itertools import permutations
from pathlib import Path

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.errors import InputError
from nouncoref.resolve.pooling import pool, shared_texts


def read_pooled(corpora: list[Path]) -> tuple[list[Document], list[int]]:
    """All documents, and the number of each one's corpus. A text in two of them could be tested after being seen."""
    read = [read_corpus([corpus], "corefud") for corpus in corpora]
    for own, other in permutations(range(len(read)), 2):
        if shared := shared_texts(read[own], read[other]):
            cause = f"{corpora[other]} holds {len(shared)} of these documents too, such as {shared[0]}"
            raise InputError(f"{cause}, so the two cannot be learned from together", corpora[own])
    return pool(read)
