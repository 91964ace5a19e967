"""A web page of texts with their chains in colour, under a list of each text's main entities."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TextIO

from jinja2 import Environment, Template
from markupsafe import Markup, escape

from nouncoref.corpus.document import Document, Mention
from nouncoref.pairs.describe import in_text_order
from nouncoref.resolve.chain_text import positions
from nouncoref.resolve.entity_list import by_count
from nouncoref.resolve.findings import Findings, as_findings

COLOURS = 8  # in chains.html; more cannot be told apart, so the smaller chains are grey
DOUBTFUL = 0.5  # a link below this confidence is marked


def write_html(documents: Iterable[Document | Findings], file: TextIO) -> None:
    pages = (_as_page(as_findings(document), n) for n, document in enumerate(documents))
    file.writelines(_template().generate(documents=pages, main=COLOURS, doubtful=DOUBTFUL))


@cache
def _template() -> Template:
    page = Path(__file__).with_name("chains.html").read_text(encoding="utf-8")
    return Environment(autoescape=True, trim_blocks=True).from_string(page)


def _as_page(found: Findings, place: int) -> dict[str, Any]:
    document = found.document
    entities = [entity for entity in by_count(found.entities) if len(entity.chain) > 1]
    numbers = {entity.id: entity.number for entity in entities}
    colours = {entity.id: n for n, entity in enumerate(entities[:COLOURS], 1)}
    counted = {mention for entity in entities for mention in entity.references}
    covering = defaultdict(list)
    for mention in in_text_order(document):
        if mention.entity in numbers:
            for t in positions(mention):
                covering[t].append(mention)

    def tag(mention: Mention, start: int, end: int) -> str:
        number, opens = numbers[mention.entity], start == mention.start
        cut = " ".join(["resumed"] * (not opens) + ["unfinished"] * (end < mention.end))
        attributes = [f'data-chain="{place}-{number}" data-number="{number}" class="{cut}"']
        attributes += [f'data-colour="{colours.get(mention.entity)}"'] * (mention.entity in colours)
        attributes += ["data-counted"] * (opens and mention in counted)
        if mention.confidence is not None:
            attributes += [f'data-sure="{int(100 * mention.confidence)}"']
            attributes += ["data-doubtful"] * (opens and bool(mention.confidence < DOUBTFUL))
        return f"<mark {' '.join(attributes)}>"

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
    return {
        "name": document.name,
        "place": place,
        "entities": entities,
        "doubtful": sum(m.confidence is not None and m.confidence < DOUBTFUL for e in entities for m in e.chain),
        "paragraphs": map(marked, _paragraphs(document)),
    }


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
