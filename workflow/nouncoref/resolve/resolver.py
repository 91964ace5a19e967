"""The parser and a trained model together: Dutch text in, chains out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike

from threadpoolctl import ThreadpoolController

from nouncoref.corpus.document import Document
from nouncoref.corpus.parser_model import DEFAULT_MODEL
from nouncoref.corpus.readers.text import split_paragraphs
from nouncoref.errors import InputError
from nouncoref.resolve.findings import Findings
from nouncoref.resolve.garbage import without_collection
from nouncoref.resolve.model import Model
from nouncoref.resolve.model_variants import load_model
from nouncoref.resolve.parsing import reparsed, resolver_parser
from nouncoref.resolve.readable import chain_texts
from nouncoref.resolve.shipped_models import MODELS, SHIPPED, find_model

__all__ = ["SHIPPED", "Resolver", "chain_texts"]


class Resolver:
    def __init__(
        self,
        model: str | PathLike[str] = SHIPPED,
        parser: str = DEFAULT_MODEL,
        spelling: dict[str, str] | None = None,
        min_confidence: float = 0.0,
    ) -> None:
        """`model` is a shipped model's name or a folder. No link is made below `min_confidence`.

        `spelling` gives old words their modern form, for the parser and the model; the output keeps the old.
        """
        if not 0 <= min_confidence <= 1:
            raise InputError(f"the minimum confidence must lie between 0 and 1, and {min_confidence} does not")
        folder = find_model(model)
        name = next((name for name, shipped in MODELS.items() if shipped == folder), folder.resolve())
        self._settings, self.min_confidence = (name, parser, spelling), min_confidence
        with without_collection():
            self.model = load_model(folder)
            self.parser = resolver_parser(parser, spelling)
        self._threads = ThreadpoolController()

    def __reduce__(self) -> tuple:
        """A copy, also in another process, loads the model and the parser for itself."""
        return type(self), (*self._settings, self.min_confidence)

    @property
    def is_neural(self) -> bool:
        return not isinstance(self.model, Model)

    def read(self, text: str, name: str = "text") -> Findings:
        """The chains of a text, with its entities, its quotations and names in place of its pronouns."""
        return self.findings(self.resolve_text(text, name), text)

    def findings(self, resolved: Document, text: str | None = None) -> Findings:
        base = self.model if isinstance(self.model, Model) else self.model.base
        return Findings(resolved, text, base.lexicon)

    def resolve_text(self, text: str, name: str = "text") -> Document:
        """Each token's `char_start` and `char_end` index `text`."""
        return self.resolve_paragraphs(split_paragraphs(text), name)

    def resolve_paragraphs(self, texts: Iterable[str], name: str) -> Document:
        with self._undisturbed():
            return self.resolve_parsed(Document(name, list(self.parser.parse_text(texts))))

    def resolve_document(self, document: Document, gold_mentions: bool = False) -> Document:
        """Uses its tokens and sentences, on request the spans of its mentions, and nothing else."""
        with self._undisturbed():
            return self.resolve_parsed(reparsed(document, self.parser), gold_mentions)

    def resolve_parsed(self, document: Document, gold_mentions: bool = False) -> Document:
        with self._undisturbed():
            resolve = self.model.link if gold_mentions else self.model.resolve
            return resolve(document, min_confidence=self.min_confidence)

    @contextmanager
    def _undisturbed(self) -> Iterator[None]:
        """The matrices are many and small, so more threads only cost time."""
        with without_collection(), self._threads.limit(limits=1, user_api="blas"):
            yield
