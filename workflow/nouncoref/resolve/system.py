"""What every resolver offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from nouncoref.corpus.document import Document
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.model_folder import read_about, write_about

if TYPE_CHECKING:
    from nouncoref.resolve.pair_classifier import Decisions


class Variant(NamedTuple):
    """One of several ways in which a trained system can answer. Each has its own rows in the tables."""

    model: str = ""  # by default, the system's name
    chains: str = ""  # its way of building them


class Answer(NamedTuple):
    responses: dict[Variant, Document]
    decisions: "Decisions | None" = None  # of a system that labels pairs


class System(ABC):
    """Links a document's mentions into chains. A rule needs only `predict`."""

    def fit(self, documents: list[Document]) -> Self:
        """Learn from parsed documents with gold chains, and forget what was learned before."""
        return self

    @abstractmethod
    def predict(self, document: Document) -> Document:
        """The parsed document with its mentions in the system's chains. Their own entities play no part."""

    def save(self, folder: Path) -> None:
        """To a new folder. This writes the attributes as JSON; a system that holds more has its own way."""
        folder.mkdir(parents=True)
        write_about(folder, {"attributes": vars(self)})

    @classmethod
    def load(cls, folder: Path) -> Self:
        system = cls.__new__(cls)
        vars(system).update(read_about(folder, keys=["attributes"])["attributes"])
        return system

    def fit_folds(self, documents: list[Document], split: Split) -> Iterator[Self]:
        """The system after each fold's training documents in turn. Overriding it saves describing them each time."""
        return (self.fit(fold.training(documents)) for fold in split.folds)

    def answer(self, document: Document) -> Answer:
        """All that the system has to say of a document."""
        return Answer({Variant(): self.predict(document)})

    def answer_unmarked(self, document: Document, corpus: int = 0) -> Answer | None:
        """With mentions that it finds itself, by the conventions of that one of its corpora; None if it finds none."""
        return None

    def rule_counts(self, document: Document) -> list[dict[str, Any]]:
        """What each of its named rules does to a document with gold chains."""
        return []

    def about(self) -> dict[str, Any]:
        """Cells for the tables, on how it was trained."""
        return {}


class FoldwiseSystem(System):
    """One that describes the documents once for all folds, so that `fit` is the case of a single fold."""

    def fit(self, documents: list[Document]) -> Self:
        return next(self.fit_folds(documents, Split.transfer(len(documents), 0)))

    @abstractmethod
    def fit_folds(self, documents: list[Document], split: Split) -> Iterator[Self]: ...
