"""The parser and a trained model together: Dutch text in, chains out."""

import gc
from collections.abc import Iterable
from os import PathLike

from nouncoref.corpus.document import Document
from nouncoref.corpus.parser_model import DEFAULT_MODEL
from nouncoref.corpus.readers.text import split_paragraphs
from nouncoref.resolve.model import Model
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
        self.model = Model.load(find_model(model))
        self.parser = resolver_parser(parser, spelling)

    def resolve_text(self, text: str, name: str = "text") -> Document:
        """Each token's `char_start` and `char_end` index `text`."""
        return self.resolve_paragraphs(split_paragraphs(text), name)

    def resolve_paragraphs(self, texts: Iterable[str], name: str) -> Document:
        return self.resolve_parsed(Document(name, list(self.parser.parse_text(texts))))

    def resolve_document(self, document: Document, gold_mentions: bool = False) -> Document:
        """Uses its tokens and sentences, on request the spans of its mentions, and nothing else."""
        return self.resolve_parsed(reparsed(document, self.parser), gold_mentions)

    def resolve_parsed(self, document: Document, gold_mentions: bool = False) -> Document:
        """Resolving makes many small objects and no cycles, so the garbage collector would only cost time."""
        collecting = gc.isenabled()
        gc.disable()
        try:
            return self.model.link(document) if gold_mentions else self.model.resolve(document)
        finally:
            if collecting:
                gc.enable()
