"""What the tests of `resolve` share: models that load once, and texts whose chains are given."""

import re
from functools import cache

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.readers.text import split_paragraphs
from nouncoref.resolve import resolver
from nouncoref.resolve.findings import Findings

_load, _parser = resolver.load_model, resolver.resolver_parser
_shipped, _default_parser = cache(_load), cache(_parser)


def load_once(monkeypatch, parser):
    """Every `Resolver` then shares the shipped model and the session's spaCy pipeline."""
    monkeypatch.setattr("spacy.load", lambda *_, **__: parser.nlp)
    monkeypatch.setattr(resolver, "load_model", lambda path: (_shipped if path == resolver.SHIPPED else _load)(path))
    monkeypatch.setattr(
        resolver, "resolver_parser", lambda name, old: _parser(name, old) if old else _default_parser(name)
    )


def with_given_chains(marked):
    """The findings of a text in which `[Anna]1` is a mention of chain 1, and `[een fiets]` a singleton."""
    text, opened, spans = "", [], []
    for part in re.split(r"(\[|\]\d*)", marked):
        if part == "[":
            opened.append(len(text))
        elif part[:1] == "]":
            spans.append((opened.pop(), len(text), part[1:] or f"s{len(spans)}"))
        else:
            text += part
    own = resolver.Resolver()
    document = Document("text", list(own.parser.parse_text(split_paragraphs(text))))
    for start, end, chain in spans:
        inside = [t for t, token in enumerate(document.tokens()) if token.char_start < end and token.char_end > start]
        document.mentions.append(Mention(inside[0], inside[-1] + 1, chain))
    return Findings(document, text, own.model.lexicon)
