"""Scoring a response against its key, whoever made it."""

from typing import Any

from nouncoref.corpus.document import Document
from nouncoref.evaluate.chain_scores import count_chains, span_of
from nouncoref.evaluate.heads import match_by_head

Aligned = list[tuple[Document, Document]]  # key and response


def response_counts(pairs: Aligned, cells: dict[str, Any]) -> list[dict[str, Any]]:
    """A row per document, for `chain_tables`."""
    return [
        {
            **cells,
            "document": key.name,
            "counts": count_chains(key, response).tolist(),
            "counts_without_singletons": count_chains(key, response, singletons=False).tolist(),
            "head_counts": count_chains(*match_by_head(key, response, singletons=False)).tolist(),
        }
        for key, response in pairs
    ]


def kind_of_mentions(pairs: Aligned) -> str:
    """gold if every mention of the response is one of the key's, and detected otherwise."""
    given = all(set(map(span_of, response.mentions)) <= set(map(span_of, key.mentions)) for key, response in pairs)
    return "gold" if given else "detected"
