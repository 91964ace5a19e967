"""A wordnet as a source: two heads match if they are synonyms, or one lies above the other."""

from typing import Self

import numpy as np
from scipy.sparse import csr_array

from nouncoref.clusters.sources.source import Evidence, Materials, Question, Source, per_distinct_pair
from nouncoref.clusters.sources.wordnet import Wordnet


class WordnetRelations(Source):
    def __init__(self, wordnet: Wordnet) -> None:
        self.wordnet = self.vocabulary = wordnet

    @classmethod
    def load(cls, materials: Materials) -> Self:
        return cls(Wordnet.load(materials.files[0]))

    def relate(self, question: Question) -> Evidence:
        own = [self.wordnet.synsets(key) for key in question.keys]
        above = [self.wordnet.ancestors(key) - senses for key, senses in zip(question.keys, own, strict=True)]
        width = 1 + max((synset for synsets in own + above for synset in synsets), default=0)
        senses, ancestors = _table(own, width), _table(above, width)

        def meet(first: csr_array, second: csr_array) -> np.ndarray:
            return per_distinct_pair(question, lambda a, b: np.diff(first[a].multiply(second[b]).indptr) > 0)

        numbers = {
            "synonym": meet(senses, senses),
            "hypernym": meet(ancestors, senses),
            "hyponym": meet(senses, ancestors),
        }
        return Evidence(question.known, np.any([column == 1 for column in numbers.values()], axis=0), numbers)


def _table(sets: list[frozenset[int]], width: int) -> csr_array:
    members = np.array([synset for synsets in sets for synset in sorted(synsets)], int)
    return csr_array((np.ones(len(members), bool), members, np.cumsum([0, *map(len, sets)])), (len(sets), width))
