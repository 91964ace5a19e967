"""What a resolver knows of words beyond its training texts: vectors, a wordnet, and which nouns describe which names.

Each part may be missing. A model carries its own copy, so it does not depend on the parser that it is used with.
"""

import gzip
import json
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from nouncoref.clusters.contexts.descriptions import Description
from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.dutch.compounds import known_head
from nouncoref.dutch.first_names import FIRST_NAMES
from nouncoref.dutch.genders import GENDERED
from nouncoref.dutch.referents import KINDS, LISTED_KINDS

FILES = _WORDS, _VECTORS, _KINDS, _WORDNET = "words.json.gz", "vectors.npy", "kinds.npy", "wordnet.json"
Rows = Sequence[int] | np.ndarray
_DIMENSIONS = 96
_OF_CLASS = {"person": "person", "animal": "animal", "time": "time", "place": "place", "object": "thing"}
_OF_TYPE = {"person": "person", "organisation": "organisation", "location": "place"}
_LISTED_WEIGHT = 5


@dataclass(frozen=True)
class Lexicon:
    rows: dict[str, int] = field(default_factory=dict)  # per word: its row in the next two
    vectors: np.ndarray = field(default_factory=lambda: np.zeros((0, 1), np.int8))  # of length 127
    kinds: np.ndarray = field(default_factory=lambda: np.zeros((0, len(KINDS)), np.uint8))  # percentages
    wordnet: Wordnet = field(default_factory=lambda: Wordnet({}, [], {}))
    described: dict[str, list[str]] = field(default_factory=dict)  # per name: the nouns that describe it

    @classmethod
    def build(
        cls, rows: dict[str, int], vectors: np.ndarray, wordnet: Wordnet | None, counts: Counter[Description]
    ) -> "Lexicon":
        described = defaultdict(list)
        for name, noun in sorted({(name, noun) for name, _, noun in counts}):
            described[name].append(noun)
        wordnet = wordnet or cls().wordnet
        if not rows:
            return cls(wordnet=wordnet, described=dict(described))
        rows = {word: row for word, row in rows.items() if word.replace("-", "").isalpha()}
        centred = vectors - vectors.mean(axis=0)
        with threadpool_limits(1):  # or the result depends on the number of threads
            short = centred @ np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :_DIMENSIONS]
        short *= 127 / np.maximum(np.linalg.norm(short, axis=1, keepdims=True), 1e-9)
        kinds = _learn_kinds(rows, centred, wordnet, counts)
        return cls(rows, short.round().astype(np.int8), kinds, wordnet, dict(described))

    def row(self, key: str) -> int:
        """Of the word, or else of its compound's head, or else -1."""
        return self.rows.get(known_head(key, self.rows), -1)

    def vectors_of(self, rows: Rows) -> np.ndarray:
        """Of unit length, and NaN for row -1."""
        return _looked_up(self.vectors, rows) / 127

    def kinds_of(self, rows: Rows) -> np.ndarray:
        """The probability of each of KINDS, and NaN for row -1."""
        return _looked_up(self.kinds, rows) / 100

    def gender_of(self, word: str) -> float:
        """Of a first name or a noun for a person, by its vector: from -0.8 for a woman to 0.8 for a man."""
        row = self.row(word)
        return 0 if row < 0 else 0.8 * math.tanh(self.vectors[row] @ self._maleness[word[:1].isupper()])

    @cached_property
    def _maleness(self) -> dict[bool, np.ndarray]:
        """For nouns and for names: the direction from the listed women to the listed men, by ridge regression."""
        names = {name.title(): gender for name, gender in FIRST_NAMES.items()}
        found = {}
        for is_name, listed in enumerate((GENDERED, names)):
            known = [word for word in listed if word in self.rows]
            x, y = self.vectors_of([self.rows[word] for word in known]), np.array([listed[word] for word in known])
            found[bool(is_name)] = np.linalg.solve(x.T @ x + np.eye(x.shape[1]) / 2, x.T @ y) * 1.5 / 127
        return found

    def write_files(self, folder: Path) -> None:
        by_row: list[list[str]] = [[] for _ in self.vectors]
        for word, row in sorted(self.rows.items()):
            by_row[row].append(word)
        words = {"rows": list(map(" ".join, by_row)), "described": self.described}
        (folder / _WORDS).write_bytes(gzip.compress(json.dumps(words, ensure_ascii=False).encode(), mtime=0))
        np.save(folder / _VECTORS, self.vectors)
        np.save(folder / _KINDS, self.kinds)
        self.wordnet.save(folder / _WORDNET)

    @classmethod
    def load(cls, folder: Path) -> "Lexicon":
        words = json.loads(gzip.decompress((folder / _WORDS).read_bytes()))
        rows = {word: row for row, own in enumerate(words["rows"]) for word in own.split()}
        tables = np.load(folder / _VECTORS), np.load(folder / _KINDS)
        return cls(rows, *tables, Wordnet.load(folder / _WORDNET), words["described"])


def _looked_up(table: np.ndarray, rows: Rows) -> np.ndarray:
    numbers, found = np.asarray(rows, int), np.full((len(rows), table.shape[1]), np.nan, np.float32)
    found[numbers >= 0] = table[numbers[numbers >= 0]]
    return found


def _learn_kinds(
    rows: dict[str, int], vectors: np.ndarray, wordnet: Wordnet, counts: Counter[Description]
) -> np.ndarray:
    """A logistic regression from vectors to kinds, taught by the listed nouns, the wordnet and the types of names."""
    from sklearn.linear_model import LogisticRegression

    taught: list[tuple[str, str, float]] = [(noun, kind, _LISTED_WEIGHT) for noun, kind in LISTED_KINDS]
    taught += [(name, _OF_TYPE[kind], 1) for name, kind, _ in counts if kind in _OF_TYPE]
    classes = ((word, wordnet.semantic_class(word)) for word in rows if word.islower() and word in wordnet)
    taught += [(word, _OF_CLASS.get(name, "other"), 1 / 3) for word, name in classes if name != "group"]
    examples = sorted((rows[word], KINDS.index(kind), weight) for word, kind, weight in taught if word in rows)
    kinds = np.zeros((len(vectors), len(KINDS)), np.uint8)
    if len({kind for _, kind, _ in examples}) > 1:
        row, kind, weight = map(np.array, zip(*examples, strict=True))
        with threadpool_limits(1):
            model = LogisticRegression(C=3, max_iter=300).fit(vectors[row], kind, weight)
            kinds[:, model.classes_] = (100 * model.predict_proba(vectors)).round()
    return kinds
