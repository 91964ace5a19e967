"""The resolver as a spaCy component. Every pipeline loads this entry point, so it imports the rest only when used."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc, Span

from nouncoref.corpus.parser_model import DEFAULT_MODEL

if TYPE_CHECKING:
    from nouncoref.resolve.resolver import Resolver


class Component:
    """Resolves `doc.text` with the parse that the model has learned from, whatever the pipeline's own tokens are."""

    def __init__(self, resolver: "Resolver", prefix: str) -> None:
        self.resolver, self.prefix = resolver, prefix

    def __call__(self, doc: Doc) -> Doc:
        for key in [key for key in doc.spans if re.fullmatch(rf"{re.escape(self.prefix)}_\d+", key)]:
            del doc.spans[key]
        for number, chain in enumerate(self._chains(doc), 1):
            doc.spans[f"{self.prefix}_{number}"] = chain
        return doc

    def _chains(self, doc: Doc) -> list[list[Span]]:
        """Those of two or more mentions. A mention grows to whole tokens; of those that then coincide, one is kept."""
        from nouncoref.resolve.readable import chains_of

        document = self.resolver.resolve_text(doc.text)
        tokens = document.tokens()
        taken: set[tuple[int, int]] = set()
        chains = []
        for chain in chains_of(document):
            places = ((tokens[m.start].char_start or 0, tokens[m.end - 1].char_end or 0) for m in chain)
            spans = (doc.char_span(start, end, alignment_mode="expand") for start, end in places)
            new = {(span.start, span.end): span for span in spans if span and (span.start, span.end) not in taken}
            if len(new) > 1:
                taken.update(new)
                chains.append(list(new.values()))
        return chains


@Language.factory(
    "nouncoref",
    assigns=["doc.spans"],
    default_config={
        "model": "default",
        "parser": DEFAULT_MODEL,
        "spelling": None,
        "span_cluster_prefix": "coref_clusters",
    },
)
def make_component(
    nlp: Language, name: str, model: str, parser: str, spelling: str | None, span_cluster_prefix: str
) -> Component:
    from nouncoref.corpus.spelling import read_spelling
    from nouncoref.resolve.resolver import Resolver

    return Component(Resolver(model, parser, read_spelling(Path(spelling)) if spelling else None), span_cluster_prefix)
