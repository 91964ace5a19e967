"""A corpus's mentions as columns, in text order."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.pairs.coded import Coded


@dataclass(frozen=True)
class Mentions:
    documents: Coded  # per document: its name
    groups: Coded  # per document: its author or topic
    # The rest is per mention. Sentences and tokens count from 0 within the document.
    document: np.ndarray
    sentence: np.ndarray
    start: np.ndarray
    end: np.ndarray
    head: np.ndarray
    apposition_to: np.ndarray  # the token to which the head is an apposition, or -1
    entity: np.ndarray  # the gold chain, unique in the corpus: for labels, never for features
    text: Coded  # in lower case and modern spelling
    key: Coded  # the head's cluster key
    kind: Coded  # common, name, pronoun, other
    number: Coded  # Sing, Plur, NA
    gender: Coded  # as UD spells it, or NA
    entity_type: Coded  # person, organisation, location, NA
    relation: Coded  # subject, object, indirect_object, NA
    determiner: Coded  # definite, demonstrative, indefinite, possessive, NA
    left_word: Coded
    left_tag: Coded

    def __len__(self) -> int:
        return len(self.start)

    @classmethod
    def from_columns(cls, columns: dict[str, Sequence[Any]]) -> "Mentions":
        return cls(
            **{
                field.name: Coded.of(values) if field.type is Coded else np.array(values, np.int32)  # type: ignore[arg-type]
                for field in fields(cls)
                for values in [columns.get(field.name, [])]
            }
        )

    def save(self, path: Path) -> None:
        """Write the columns as JSON."""
        columns = {name: (c.words() if isinstance(c, Coded) else c).tolist() for name, c in vars(self).items()}
        path.write_text(json.dumps(columns, ensure_ascii=False), encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> "Mentions":
        return cls.from_columns(json.loads(path.read_bytes()))
