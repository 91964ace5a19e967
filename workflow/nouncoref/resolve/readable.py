"""Chains for people and for other programs: as plain text, JSON, a table and a web page, a document at a time."""

import csv
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain as joined
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from jinja2 import Environment, Template
from markupsafe import Markup, escape

from nouncoref.corpus.document import Document, Mention, Token
from nouncoref.pairs.describe import in_text_order
from nouncoref.tsv import _cell

_COLUMNS = ("document", "chain", "chain_size", "sentence", "start", "end", "text", "char_start", "char_end")
_GOLDEN_ANGLE = 137.508  # degrees of hue, which keeps successive chains apart


def chains_of(document: Document) -> list[list[Mention]]:
    """The mentions of each entity, in text order."""
    chains = defaultdict(list)
    for mention in in_text_order(document):
        chains[mention.entity].append(mention)
    return list(chains.values())


def chain_texts(document: Document) -> list[list[str]]:
    """The words of each chain's mentions, in text order. Singletons are left out."""
    tokens = document.tokens()
    return [[_text(tokens, mention) for mention in chain] for chain in chains_of(document) if len(chain) > 1]


def write_plain(documents: Iterable[Document], file: TextIO) -> None:
    """A chain a line, under the document's name if there are several."""
    documents = iter(documents)
    first = list(islice(documents, 2))
    for document in joined(first, documents):
        if len(first) > 1:
            file.write(f"# {document.name}\n")
        file.writelines(f"{n}. {' | '.join(texts)}\n" for n, texts in enumerate(chain_texts(document), 1))


def write_json(documents: Iterable[Document], file: TextIO) -> None:
    file.write('{"documents": [')
    for n, document in enumerate(documents):
        file.write(", " * bool(n) + json.dumps(_as_json(document), ensure_ascii=False))
    file.write("]}\n")


def write_table(documents: Iterable[Document], file: TextIO) -> None:
    """A mention a row. Chains have the numbers of the plain text and the page; singletons come after them."""
    table = csv.writer(file, delimiter="\t", lineterminator="\n")
    table.writerow(_COLUMNS)
    for document in documents:
        tokens = document.tokens()
        sentences = [n for n, sentence in enumerate(document.sentences) for _ in sentence.tokens]
        chains = enumerate(sorted(chains_of(document), key=lambda chain: len(chain) == 1), 1)
        about = {chain[0].entity: {"chain": number, "chain_size": len(chain)} for number, chain in chains}
        for mention in in_text_order(document):
            row = {"document": document.name, "sentence": sentences[mention.start], **about[mention.entity]}
            row |= _described(tokens, mention)
            table.writerow(_cell(row.get(column)) for column in _COLUMNS)


def write_html(documents: Iterable[Document], file: TextIO) -> None:
    file.writelines(_template().generate(documents=(_as_page(document, n) for n, document in enumerate(documents))))


def _positions(mention: Mention) -> list[int]:
    return sorted(set(range(mention.start, mention.end)).difference(mention.gaps))


def _text(tokens: list[Token], mention: Mention) -> str:
    """An ellipsis stands for each gap."""
    positions = _positions(mention)
    words = []
    for t, following in zip(positions, [*positions[1:], mention.end], strict=True):
        words += [tokens[t].form, " … " if following > t + 1 else " " * tokens[t].space_after]
    return "".join(words).strip()


def _as_json(document: Document) -> dict[str, Any]:
    tokens = document.tokens()
    return {
        "name": document.name,
        "sentences": [[token.form for token in sentence.tokens] for sentence in document.sentences],
        "chains": [[_described(tokens, mention) for mention in chain] for chain in chains_of(document)],
    }


def _described(tokens: list[Token], mention: Mention) -> dict[str, Any]:
    first, last = tokens[mention.start], tokens[mention.end - 1]
    place = {} if first.char_start is None else {"char_start": first.char_start, "char_end": last.char_end}
    gaps = {"gaps": mention.gaps} if mention.gaps else {}
    return {"start": mention.start, "end": mention.end, "text": _text(tokens, mention), **place, **gaps}


@cache
def _template() -> Template:
    page = Path(__file__).with_name("chains.html").read_text(encoding="utf-8")
    return Environment(autoescape=True, trim_blocks=True).from_string(page)


def _as_page(document: Document, place: int) -> dict[str, Any]:
    chains = [chain for chain in chains_of(document) if len(chain) > 1]
    numbers = {chain[0].entity: number for number, chain in enumerate(chains, 1)}
    covering = defaultdict(list)
    for mention in in_text_order(document):
        if mention.entity in numbers:
            for t in _positions(mention):
                covering[t].append(mention)

    def tag(mention: Mention, start: int, end: int) -> str:
        number = numbers[mention.entity]
        cut = " ".join(["resumed"] * (start > mention.start) + ["unfinished"] * (end < mention.end))
        return (
            f'<mark data-chain="{place}-{number}" data-number="{number}" class="{cut}" '
            f'style="--hue:{round(number * _GOLDEN_ANGLE) % 360}" tabindex="0">'
        )

    def marked(paragraph: range) -> Markup:
        """Elements must nest, so a mention is cut where it crosses another, has a gap or leaves the paragraph."""
        parts: list[str] = []
        opened: list[tuple[Mention, int, int]] = []  # with the first token of its piece, and the place of its tag
        for t in paragraph:
            for mention in covering.get(t, [])[len(opened) :]:
                opened.append((mention, t, len(parts)))
                parts.append("")
            parts.append(escape(tokens[t].form))
            following = covering.get(t + 1, []) if t + 1 in paragraph else []
            staying = next((n for n, piece in enumerate(opened) if following[n : n + 1] != [piece[0]]), len(opened))
            while len(opened) > staying:
                mention, start, slot = opened.pop()
                parts[slot] = tag(mention, start, t + 1)
                parts.append("</mark>")
            parts.append(" " * tokens[t].space_after)
        return Markup("".join(parts))

    tokens = document.tokens()
    return {"name": document.name, "chains": len(chains), "paragraphs": map(marked, _paragraphs(document))}


def _paragraphs(document: Document) -> Iterator[range]:
    """Their tokens. A corpus without paragraphs gets one for each sentence."""
    has_paragraphs = any(sentence.starts_paragraph for sentence in document.sentences)
    start = end = 0
    for sentence in document.sentences:
        if end > start and (sentence.starts_paragraph or not has_paragraphs):
            yield range(start, end)
            start = end
        end += len(sentence.tokens)
    if end > start:
        yield range(start, end)
