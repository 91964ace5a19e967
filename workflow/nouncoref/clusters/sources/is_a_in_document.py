"""Which nouns describe which names in the pair's own document. It reads the parse, and no gold chain."""

from collections import defaultdict
from typing import Self

import numpy as np

from nouncoref.clusters.contexts.descriptions import descriptions
from nouncoref.clusters.sources.source import Evidence, Materials, Question, Source
from nouncoref.language.general import is_name


class IsAInDocument(Source):
    shuffles_names = False

    def __init__(self, described: set[tuple[int, str, str]]) -> None:
        """Each is a document's number, one word of a name, and a noun."""
        self.described = described

    @classmethod
    def load(cls, materials: Materials) -> Self:
        return cls(
            {
                (number, word, found.noun)
                for number, document in enumerate(materials.documents())
                for sentence in document.sentences
                for found in descriptions(sentence.tokens, materials.language)
                for word in _words(found.name)
            }
        )

    def entry(self, key: str) -> str:
        return key

    def relate(self, question: Question) -> Evidence:
        """`the chip-maker Intel` also speaks for `Intel Inc.` and `the maker`."""
        nouns = defaultdict(set)
        for document, word, noun in self.described:
            nouns[document, word].add(noun)
        keys, words = question.keys, list(map(_words, question.keys))
        name = np.array(list(map(is_name, keys)), bool)
        known, match = np.zeros((2, len(question.document)), bool)
        rows = np.flatnonzero(name[question.antecedent] & ~name[question.anaphor])
        columns = (column[rows].tolist() for column in (question.document, question.antecedent, question.anaphor))
        for row, document, i, j in zip(rows.tolist(), *columns, strict=True):
            if said := [noun for word in words[i] for noun in nouns.get((document, word), ())]:
                known[row], match[row] = True, any(self.language.known_head(noun, [keys[j]]) for noun in said)
        return Evidence(known, match, {"described": np.where(known, match, np.nan)})


def _words(name: str) -> list[str]:
    return [word for word in name.split("_") if is_name(word)]
