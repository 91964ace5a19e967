"""Chains, entities and quotations for people and for other programs, a document at a time."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain as joined
from itertools import islice
from typing import Any, TextIO

from nouncoref.corpus.document import Document, Mention, Token
from nouncoref.pairs.describe import in_text_order
from nouncoref.resolve.chain_page import write_html as write_html
from nouncoref.resolve.chain_text import chain_numbers, mention_text
from nouncoref.resolve.chain_text import chains_of as chains_of
from nouncoref.resolve.entity_list import Entity, by_count
from nouncoref.resolve.findings import Findings, as_findings
from nouncoref.resolve.quotes import Quote
from nouncoref.tsv import stream_tsv

Resolved = Iterable[Document | Findings]

_PLACE = ("char_start", "char_end")
_MENTION_COLUMNS = ("document", "chain", "chain_size", "sentence", "start", "end", "text", *_PLACE, "confidence")
_ENTITY_COLUMNS = ("document", "chain", "name", "kind", "mentions")
_QUOTE_COLUMNS = ("document", "chain", "speaker", "quote", *_PLACE)


def chain_texts(document: Document) -> list[list[str]]:
    """The words of each chain's mentions, in text order. Singletons are left out."""
    tokens = document.tokens()
    return [[mention_text(tokens, mention) for mention in chain] for chain in chains_of(document) if len(chain) > 1]


def write_plain(documents: Resolved, file: TextIO) -> None:
    """A chain a line."""
    for heading, found in _headed(documents):
        file.write(heading)
        file.writelines(f"{n}. {' | '.join(texts)}\n" for n, texts in enumerate(chain_texts(found.document), 1))


def write_replaced(documents: Resolved, file: TextIO) -> None:
    for heading, found in _headed(documents):
        text = found.replaced
        file.write(heading + text + "\n" * bool(heading and not text.endswith("\n")))


def write_json(documents: Resolved, file: TextIO) -> None:
    file.write('{"documents": [')
    for n, found in enumerate(map(as_findings, documents)):
        file.write(", " * bool(n) + json.dumps(_as_json(found), ensure_ascii=False))
    file.write("]}\n")


def write_table(documents: Resolved, file: TextIO) -> None:
    """A mention a row."""
    _write_rows(file, _MENTION_COLUMNS, ((f, _mention_rows(f.document)) for f in map(as_findings, documents)))


def write_entities(documents: Resolved, file: TextIO) -> None:
    rows = ((found, map(entity_row, by_count(found.entities))) for found in map(as_findings, documents))
    _write_rows(file, _ENTITY_COLUMNS, rows)


def write_quotes(documents: Resolved, file: TextIO) -> None:
    _write_rows(file, _QUOTE_COLUMNS, ((found, map(quote_row, found.quotes)) for found in map(as_findings, documents)))


def entity_row(entity: Entity) -> dict[str, Any]:
    return {
        "chain": entity.number,
        "name": entity.name,
        "named": entity.named,
        "kind": entity.kind,
        "mentions": entity.count,
    }


def quote_row(quote: Quote) -> dict[str, Any]:
    chain, speaker = (quote.speaker.number, quote.speaker.name) if quote.speaker else (None, None)
    place = {name: getattr(quote, name) for name in ("start", "end", *_PLACE)}
    return {"chain": chain, "speaker": speaker, "quote": quote.text, **place}


def confidence(mention: Mention) -> float | None:
    return None if mention.confidence is None else round(float(mention.confidence), 4)


def _headed(documents: Resolved) -> Iterator[tuple[str, Findings]]:
    """Each with a line that names it, if there are several."""
    findings = map(as_findings, documents)
    first = list(islice(findings, 2))
    return ((f"# {found.document.name}\n" * (len(first) > 1), found) for found in joined(first, findings))


def _write_rows(file: TextIO, columns: tuple[str, ...], parts: Iterable[tuple[Findings, Iterable[dict]]]) -> None:
    values = ([found.document.name, *map(row.get, columns[1:])] for found, rows in parts for row in rows)
    stream_tsv(file, columns, values)


def _mention_rows(document: Document) -> Iterator[dict[str, Any]]:
    tokens, chains = document.tokens(), chains_of(document)
    sentences = [n for n, sentence in enumerate(document.sentences) for _ in sentence.tokens]
    numbers, sizes = chain_numbers(chains), {chain[0].entity: len(chain) for chain in chains}
    for mention in in_text_order(document):
        about = {"chain": numbers[mention.entity], "chain_size": sizes[mention.entity]}
        yield about | {"sentence": sentences[mention.start]} | _described(tokens, mention)


def _as_json(found: Findings) -> dict[str, Any]:
    document, tokens = found.document, found.document.tokens()
    return {
        "name": document.name,
        "sentences": [[token.form for token in sentence.tokens] for sentence in document.sentences],
        "chains": [[_described(tokens, mention) for mention in chain] for chain in chains_of(document)],
        "entities": list(map(entity_row, found.entities)),
        "quotes": list(map(quote_row, found.quotes)),
    }


def _described(tokens: list[Token], mention: Mention) -> dict[str, Any]:
    first, last = tokens[mention.start], tokens[mention.end - 1]
    place = {} if first.char_start is None else {"char_start": first.char_start, "char_end": last.char_end}
    gaps = {"gaps": mention.gaps} if mention.gaps else {}
    span = {"start": mention.start, "end": mention.end, "text": mention_text(tokens, mention)}
    return span | place | gaps | {"confidence": confidence(mention)}
