"""The resolver as a spaCy component. Every pipeline loads this entry point, so it imports the rest only when used."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from nouncoref.corpus.document import Mention
from nouncoref.corpus.parser_model import DEFAULT_MODEL

if TYPE_CHECKING:
    from nouncoref.resolve.entity_list import Entity
    from nouncoref.resolve.findings import Findings
    from nouncoref.resolve.resolver import Resolver


_EXTENSIONS = ("coref_entities", "coref_quotes", "coref_replaced")


class Component:
    """Resolves `doc.text` with the parse that the model has learned from, whatever the pipeline's own tokens are."""

    def __init__(self, resolver: "Resolver", prefix: str) -> None:
        self.resolver, self.prefix = resolver, prefix
        for name in _EXTENSIONS:
            Doc.set_extension(name, default=None, force=True)

    def __reduce__(self) -> tuple:
        """Another process needs the extensions too."""
        return type(self), (self.resolver, self.prefix)

    def __call__(self, doc: Doc) -> Doc:
        """All that it sets is plain data, which survives `Doc.to_bytes` and so `n_process`."""
        from nouncoref.resolve.readable import confidence, entity_row, quote_row

        found = self.resolver.read(doc.text)
        for key in [key for key in doc.spans if re.fullmatch(rf"{re.escape(self.prefix)}_\d+", key)]:
            del doc.spans[key]
        for number, (entity, spans) in enumerate(_chains(doc, found), 1):
            key, about = f"{self.prefix}_{number}", entity_row(entity) | {"confidence": list(map(confidence, spans))}
            doc.spans[key] = SpanGroup(doc, name=key, attrs=about, spans=list(spans.values()))
        doc._.coref_entities = list(map(entity_row, found.entities))
        doc._.coref_quotes = [_in_tokens_of(doc, quote_row(quote)) for quote in found.quotes]
        doc._.coref_replaced = found.replaced
        return doc


def _chains(doc: Doc, found: "Findings") -> Iterator[tuple["Entity", dict[Mention, Span]]]:
    """Those of two or more mentions. A mention grows to whole tokens; of those that then coincide, one is kept."""
    tokens = found.document.tokens()
    taken: set[tuple[int, int]] = set()
    for entity in found.entities:
        new: dict[tuple[int, int], tuple[Mention, Span]] = {}
        for mention in entity.chain:
            start, end = tokens[mention.start].char_start or 0, tokens[mention.end - 1].char_end or 0
            if (span := doc.char_span(start, end, alignment_mode="expand")) and (span.start, span.end) not in taken:
                new.setdefault((span.start, span.end), (mention, span))
        if len(new) > 1:
            taken.update(new)
            yield entity, dict(new.values())


def _in_tokens_of(doc: Doc, quote: dict[str, Any]) -> dict[str, Any]:
    span = cast(Span, doc.char_span(quote["char_start"], quote["char_end"], alignment_mode="expand"))
    return quote | {"start": span.start, "end": span.end}


@Language.factory(
    "nouncoref",
    assigns=["doc.spans", *(f"doc._.{name}" for name in _EXTENSIONS)],
    default_config={
        "model": "default",
        "parser": DEFAULT_MODEL,
        "spelling": None,
        "span_cluster_prefix": "coref_clusters",
        "min_confidence": 0.0,
    },
)
def make_component(
    nlp: Language,
    name: str,
    model: str,
    parser: str,
    spelling: str | None,
    span_cluster_prefix: str,
    min_confidence: float = 0.0,
) -> Component:
    from nouncoref.corpus.spelling import read_spelling
    from nouncoref.resolve.resolver import Resolver

    old_words = read_spelling(Path(spelling)) if spelling else None
    return Component(Resolver(model, parser, old_words, min_confidence), span_cluster_prefix)
