"""Which nouns describe which names, and which types of name, as counted in background text."""

from collections import Counter
from typing import Self

import numpy as np

from nouncoref.clusters.contexts.descriptions import Description
from nouncoref.clusters.sources.source import Evidence, Materials, Question, Source
from nouncoref.language.general import is_name
from nouncoref.tsv import read_tsv


class IsA(Source):
    shuffles_names = False  # so the control keeps the names and their types

    def __init__(self, counts: Counter[Description]) -> None:
        self.of_name = {(name, noun) for name, _, noun in counts}
        self.of_type: Counter[tuple[str, str]] = Counter()
        self.totals: Counter[str] = Counter()
        for (_, kind, noun), count in counts.items():
            self.of_type[kind, noun] += count
            self.totals[noun] += count
        self.vocabulary = self.totals

    @classmethod
    def load(cls, materials: Materials) -> Self:
        counts: Counter[Description] = Counter()
        for row in (row for file in materials.files for row in read_tsv(file)):
            counts[Description(row["name"], row["type"], row["noun"])] += int(row["count"])
        return cls(counts)

    def entry(self, key: str) -> str:
        """A name needs no entry, since it has its type."""
        return key if is_name(key) else self.language.known_head(key, self.vocabulary)

    def relate(self, question: Question) -> Evidence:
        keys, types = question.keys, question.types
        name = np.array(list(map(is_name, keys)), bool)
        asked = question.known & name[question.antecedent] & ~name[question.anaphor]
        pairs = list(zip(question.antecedent[asked].tolist(), question.anaphor[asked].tolist(), strict=True))
        of_name, of_type = np.full((2, len(asked)), np.nan, np.float32)
        of_name[asked] = [(keys[i], keys[j]) in self.of_name for i, j in pairs]
        # One unseen use of another type is assumed, so a single observation gives a half.
        of_type[asked] = [self.of_type[types[i], keys[j]] / (self.totals[keys[j]] + 1) for i, j in pairs]
        return Evidence(
            asked, (of_name == 1) | (of_type >= 0.5), {"describes_name": of_name, "describes_type": of_type}
        )
