"""Errors as rows: by kind with what mending them would win, and one by one in context."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

import numpy as np

from nouncoref.corpus.document import Mention
from nouncoref.evaluate.chain_errors import (
    ERRORS,
    MISSED_MENTION,
    WRONG_MENTION,
    WRONG_SPAN,
    DocumentErrors,
    Error,
    Kind,
)
from nouncoref.evaluate.chain_scores import count_chains, scores_from

Row = dict[str, Any]
ALL = "all"  # the type in the row that sums up an error
_OF_MENTION = ("role", "sentence", "start", "end", "head", "text")
COLUMNS = ["document", *Kind._fields, *_OF_MENTION, *(f"other_{name}" for name in ("type", *_OF_MENTION))]
_ROLES = {MISSED_MENTION: ("key", ""), WRONG_MENTION: ("response", ""), WRONG_SPAN: ("response", "key")}
_EXAMPLES_PER_KIND = 2
CONTEXT_TOKENS = 12  # of the sentence, on either side of a mention; also of a long mention's either end


class Passage(NamedTuple):
    before: str
    mention: str
    after: str

    def __str__(self) -> str:
        return f"{self.before}[[{self.mention}]]{self.after}"


def kind_rows(documents: list[DocumentErrors], singletons: bool = True) -> list[Row]:
    """Each error as a whole and then its kinds, the costliest first. `points` is what 100 × `conll` would rise by."""
    counts = Counter(error.kind for document in documents for error in document.errors)
    present = [{error.kind for error in document.errors} for document in documents]
    unmended = [count_chains(document.key, document.mended(()), singletons) for document in documents]
    conll = scores_from(np.sum(unmended, axis=0))["conll"]

    def row(name: Kind, kinds: set[Kind]) -> Row:
        mended = [
            count_chains(document.key, document.mended(kinds), singletons) if own & kinds else before
            for document, own, before in zip(documents, present, unmended, strict=True)
        ]
        points = 100 * (scores_from(np.sum(mended, axis=0))["conll"] - conll)
        return name._asdict() | {"count": sum(counts[kind] for kind in kinds), "conll": conll, "points": points}

    rows = []
    for error in ERRORS:
        kinds = sorted(kind for kind in counts if kind.error == error)
        rows += [row(Kind(error, ALL), set(kinds)), *sorted((row(k, {k}) for k in kinds), key=lambda r: -r["points"])]
    return rows


def kind_of(row: Row) -> Kind:
    return Kind(row["error"], row["type"], row["detail"])


def error_rows(documents: Iterable[DocumentErrors], text: bool = True) -> list[Row]:
    """Sentences count from 0 and tokens from 0 through the document. Without `text`, only the heads are words."""
    return [_error_row(document, error, text) for document in documents for error in document.errors]


def by_kind(rows: Iterable[Row]) -> dict[Kind, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[kind_of(row)].append(row)
    return groups


def drawn_examples(kinds: list[Row], errors: list[Row], seed: int, kinds_shown: int) -> list[Row]:
    """A seeded draw from each of the costliest kinds."""
    groups, random = by_kind(errors), Random(seed)
    ranked = sorted((row for row in kinds if row["type"] != ALL), key=lambda row: -row["points"])[:kinds_shown]
    return [
        row for kind in ranked for row in random.sample(groups[kind_of(kind)], min(_EXAMPLES_PER_KIND, kind["count"]))
    ]


def _error_row(document: DocumentErrors, error: Error, text: bool) -> Row:
    def cells(mention: Mention, role: str) -> Row:
        return {
            "role": role,
            "type": document.type_of(mention),
            "sentence": document.tree.sentence[mention.start],
            "start": mention.start,
            "end": mention.end,
            "head": document.head_word(mention),
            "text": _passage(document, mention) if text else None,
        }

    role, other_role = _ROLES.get(error.kind.error, ("anaphor", "antecedent"))
    other = {f"other_{name}": cell for name, cell in cells(error.other, other_role).items()} if error.other else {}
    own = {"document": document.key.name, **cells(error.mention, role), **error.kind._asdict()}
    return dict.fromkeys(COLUMNS) | own | other


def _passage(document: DocumentErrors, mention: Mention) -> Passage:
    tokens, sentence = document.tree.tokens, document.tree.sentence
    start, end = mention.start, mention.end

    def words(places: Iterable[int]) -> str:
        return "".join(tokens[n].form + " " * tokens[n].space_after for n in places)

    left = [n for n in range(max(start - CONTEXT_TOKENS - 1, 0), start) if sentence[n] == sentence[start]]
    right = [n for n in range(end, min(end + CONTEXT_TOKENS + 1, len(tokens))) if sentence[n] == sentence[end - 1]]
    left_out = {*mention.gaps, *range(start + CONTEXT_TOKENS, end - CONTEXT_TOKENS)}
    inside = "".join(words([n]) if n not in left_out else "… " * (n - 1 not in left_out) for n in range(start, end))
    after = " " * tokens[end - 1].space_after + words(right[:CONTEXT_TOKENS])
    return Passage(
        "… " * (len(left) > CONTEXT_TOKENS) + words(left[-CONTEXT_TOKENS:]),
        inside.rstrip(),
        after.rstrip() + " …" * (len(right) > CONTEXT_TOKENS),
    )
