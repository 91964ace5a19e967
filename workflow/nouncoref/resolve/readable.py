"""Chains for people and for other programs: as plain text, JSON and a web page."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, TextIO

from jinja2 import Environment
from markupsafe import Markup, escape

from nouncoref.corpus.document import Document, Mention, Token
from nouncoref.pairs.describe import in_text_order

_PAGE = Path(__file__).with_name("chains.html")
_GOLDEN_ANGLE = 137.508  # degrees of hue, which keeps successive chains apart


def chain_texts(document: Document) -> list[list[str]]:
    """The words of each chain's mentions, in text order. Singletons are left out."""
    tokens = document.tokens()
    return [[_text(tokens, mention) for mention in chain] for chain in _chains(document) if len(chain) > 1]


def write_plain(documents: list[Document], file: TextIO) -> None:
    """A chain a line, under the document's name if there are several."""
    for document in documents:
        if len(documents) > 1:
            file.write(f"# {document.name}\n")
        file.writelines(f"{n}. {' | '.join(texts)}\n" for n, texts in enumerate(chain_texts(document), 1))


def write_json(documents: list[Document], file: TextIO) -> None:
    json.dump({"documents": list(map(_as_json, documents))}, file, ensure_ascii=False)
    file.write("\n")


def write_html(documents: list[Document], file: TextIO) -> None:
    """The mentions must nest, as detected ones do."""
    template = Environment(autoescape=True, trim_blocks=True).from_string(_PAGE.read_text(encoding="utf-8"))
    file.writelines(template.generate(documents=[_as_page(document, n) for n, document in enumerate(documents)]))


def _chains(document: Document) -> list[list[Mention]]:
    chains = defaultdict(list)
    for mention in in_text_order(document):
        chains[mention.entity].append(mention)
    return list(chains.values())


def _text(tokens: list[Token], mention: Mention) -> str:
    return "".join(token.form + " " * token.space_after for token in tokens[mention.start : mention.end]).strip()


def _as_json(document: Document) -> dict[str, Any]:
    tokens = document.tokens()
    return {
        "name": document.name,
        "sentences": [[token.form for token in sentence.tokens] for sentence in document.sentences],
        "chains": [[_mention_as_json(tokens, mention) for mention in chain] for chain in _chains(document)],
    }


def _mention_as_json(tokens: list[Token], mention: Mention) -> dict[str, Any]:
    first, last = tokens[mention.start], tokens[mention.end - 1]
    place = {} if first.char_start is None else {"char_start": first.char_start, "char_end": last.char_end}
    return {"start": mention.start, "end": mention.end, "text": _text(tokens, mention), **place}


def _as_page(document: Document, place: int) -> dict[str, Any]:
    chains = [chain for chain in _chains(document) if len(chain) > 1]
    opening, closing = defaultdict(list), Counter(mention.end - 1 for chain in chains for mention in chain)
    for number, chain in enumerate(chains, 1):
        hue = round(number * _GOLDEN_ANGLE) % 360
        for mention in chain:
            tag = f'<mark data-chain="{place}-{number}" data-number="{number}" style="--hue:{hue}" tabindex="0">'
            opening[mention.start].append((-mention.end, tag))

    def marked(t: int, token: Token) -> str:
        tags = "".join(tag for _, tag in sorted(opening.get(t, ())))
        return f"{tags}{escape(token.form)}{'</mark>' * closing[t]}{' ' * token.space_after}"

    return {"name": document.name, "chains": len(chains), "paragraphs": _paragraphs(document, marked)}


def _paragraphs(document: Document, marked: Callable[[int, Token], str]) -> Iterator[Markup]:
    """A corpus without paragraphs gets one for each sentence."""
    has_paragraphs = any(sentence.starts_paragraph for sentence in document.sentences)
    starts = accumulate((len(sentence.tokens) for sentence in document.sentences), initial=0)
    words: list[str] = []
    for start, sentence in zip(starts, document.sentences, strict=False):
        if words and (sentence.starts_paragraph or not has_paragraphs):
            yield Markup("".join(words))
            words = []
        words += [marked(t, token) for t, token in enumerate(sentence.tokens, start)]
    if words:
        yield Markup("".join(words))
