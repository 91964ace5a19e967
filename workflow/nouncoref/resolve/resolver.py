"""The parser and a trained model together: Dutch text in, chains out."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike

from threadpoolctl import ThreadpoolController

from nouncoref.corpus.document import Document
from nouncoref.corpus.parser_model import DEFAULT_MODEL
from nouncoref.corpus.readers.text import split_paragraphs
from nouncoref.resolve.model_variants import load_model
from nouncoref.resolve.parsing import reparsed, resolver_parser
from nouncoref.resolve.readable import chain_texts
from nouncoref.resolve.shipped_models import SHIPPED, find_model

__all__ = ["SHIPPED", "Resolver", "chain_texts"]


class Resolver:
    def __init__(
        self, model: str | PathLike[str] = SHIPPED, parser: str = DEFAULT_MODEL, spelling: dict[str, str] | None = None
    ) -> None:
        """`model` is a shipped model's name or a folder.

        `spelling` gives old words their modern form, for the parser and the model; the output keeps the old.
        """
        self.model = load_model(find_model(model))
        self.parser = resolver_parser(parser, spelling)
        self._threads = ThreadpoolController()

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
            return self.model.link(document) if gold_mentions else self.model.resolve(document)

    @contextmanager
    def _undisturbed(self) -> Iterator[None]:
        """The objects and matrices are many and small, so the garbage collector and more threads only cost time."""
        collecting = gc.isenabled()
        gc.disable()
        try:
            with self._threads.limit(limits=1, user_api="blas"):
                yield
        finally:
            if collecting:
                gc.enable()
