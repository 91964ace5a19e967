"""What every source of knowledge about nouns offers."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from nouncoref.clusters.sources.kinds import KINDS
from nouncoref.clusters.sources.shuffling import shuffle_clusters
from nouncoref.corpus.document import Document
from nouncoref.language.general import Language, is_name
from nouncoref.language.instances import DUTCH


@dataclass(frozen=True)
class Question:
    """What do you know of these pairs of heads? Pairs are numbers into `keys`, so a source looks each key up once."""

    keys: list[str]  # empty where the source has no entry
    types: list[str]  # of the name, or NA
    antecedent: np.ndarray
    anaphor: np.ndarray
    document: np.ndarray  # per pair

    @property
    def known(self) -> np.ndarray:
        has_entry = np.array(list(map(bool, self.keys)), bool)
        return has_entry[self.antecedent] & has_entry[self.anaphor]


class Evidence(NamedTuple):
    """Per pair."""

    known: np.ndarray  # the source could have something to say
    match: np.ndarray  # it says that the heads belong together
    numbers: dict[str, np.ndarray] = {}  # from 0 to 1, or NaN
    clusters: tuple[np.ndarray, np.ndarray] | None = None  # of either head, or -1


@dataclass(frozen=True)
class Materials:
    """All that a source may be made from. Its kind says which files it gets."""

    files: list[Path] = field(default_factory=list)
    encoding: str = "auto"
    size: int = 10
    documents: Callable[[], list[Document]] = list  # of the corpus
    chains: list[tuple[int, set[str]]] = field(default_factory=list)  # the document and keys of each gold chain
    language: Language = DUTCH  # of the corpus


class Source(ABC):
    vocabulary: Container[str]
    language: Language = DUTCH
    shuffles_names = True  # whether its control does
    average_size: float | None = None  # of its clusters

    @classmethod
    @abstractmethod
    def load(cls, materials: Materials) -> Self: ...

    @abstractmethod
    def relate(self, question: Question) -> Evidence:
        """The question's keys are this source's entries."""

    def learned(self, train: np.ndarray, unit: np.ndarray) -> Self:
        """Learn from the gold chains of the `train` documents. Each has a `unit`: itself, or its group."""
        return self

    def entry(self, key: str) -> str:
        """A noun outside the vocabulary backs off to its compound's head."""
        return self.language.known_head(key, self.vocabulary)

    def looked_up(self, question: Question, shuffle: int | None = None) -> Question:
        """The question with entries for keys. With a seed it is the control, in which the entries have traded places.

        Only those that the question uses do so, within bands of frequency. So the control knows the same pairs, has
        clusters of the same sizes, and lacks only their meaning.
        """
        entries = list(map(self.entry, question.keys))
        if shuffle is not None:
            uses: Counter[str] = Counter()
            counts = np.bincount(np.append(question.antecedent, question.anaphor), minlength=len(entries)).tolist()
            for entry, count in zip(entries, counts, strict=True):
                uses[entry] += count
            ranked = [e for e, count in uses.most_common() if e and count and (self.shuffles_names or not is_name(e))]
            places = shuffle_clusters({entry: place for place, entry in enumerate(ranked)}, ranked, shuffle)
            entries = [ranked[places[entry]] if entry in places else entry for entry in entries]
        return replace(question, keys=entries)


class Clusters(Source):
    """A source with a cluster per noun."""

    vocabulary: dict[str, int]

    def __init__(self, clusters: dict[str, int]) -> None:
        self.vocabulary, self.average_size = clusters, len(clusters) / len(set(clusters.values()))

    def relate(self, question: Question) -> Evidence:
        cluster = np.array([self.vocabulary.get(key, -1) for key in question.keys], np.int64)
        i, j = cluster[question.antecedent], cluster[question.anaphor]
        return Evidence(question.known, (i == j) & (j >= 0), self.closeness(question), (i, j))

    def closeness(self, question: Question) -> dict[str, np.ndarray]:
        """Any finer measure that the source has."""
        return {}


def load_source(kind: str, materials: Materials) -> Source:
    source = getattr(import_module(KINDS[kind].module), KINDS[kind].class_name).load(materials)
    source.language = materials.language
    return source


def per_distinct_pair(question: Question, measure: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> np.ndarray:
    """Measure each pair of known heads once, a bounded number at a time. The others get NaN."""
    known, width = question.known, len(question.keys)
    coded = question.antecedent[known].astype(np.int64) * width + question.anaphor[known]
    pairs, back = np.unique(coded, return_inverse=True)
    values = np.full(len(known), np.nan, np.float32)
    if len(pairs):
        parts = np.array_split(pairs, len(pairs) // 20_000 + 1)
        values[known] = np.concatenate([measure(*np.divmod(part, width)) for part in parts])[back]
    return values
