"""Errors as rows: by kind with what mending them would win, and one by one in context."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

import numpy as np

from nouncoref.corpus.document import MAX_SENTENCE_TOKENS, Mention
from nouncoref.evaluate.chain_errors import (
    ERRORS,
    MISSED_MENTION,
    WRONG_LINK,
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
RIGHT_COLUMNS = [f"right_{name}" for name in ("type", *_OF_MENTION)]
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
    context = CONTEXT_TOKENS if text else None
    return [_error_row(document, error, context) for document in documents for error in document.errors]


def reviewed_rows(documents: Iterable[DocumentErrors], context: int = MAX_SENTENCE_TOKENS) -> list[Row]:
    """As `error_rows`, by default in whole sentences, and with the key's antecedent beside each wrong link."""
    rows = []
    for document in documents:
        for error in document.errors:
            rows.append(_error_row(document, error, context) | dict.fromkeys(RIGHT_COLUMNS))
            if error.kind.error == WRONG_LINK and (right := document.right_antecedent(error.mention)):
                rows[-1] |= _cells(document, right, "right antecedent", context, "right_")
    return rows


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


def _error_row(document: DocumentErrors, error: Error, context: int | None) -> Row:
    role, other_role = _ROLES.get(error.kind.error, ("anaphor", "antecedent"))
    other = _cells(document, error.other, other_role, context, "other_") if error.other else {}
    own = {"document": document.key.name, **_cells(document, error.mention, role, context), **error.kind._asdict()}
    return dict.fromkeys(COLUMNS) | own | other


def _cells(document: DocumentErrors, mention: Mention, role: str, context: int | None, prefix: str = "") -> Row:
    cells = {
        "role": role,
        "type": document.type_of(mention),
        "sentence": document.tree.sentence[mention.start],
        "start": mention.start,
        "end": mention.end,
        "head": document.head_word(mention),
        "text": _passage(document, mention, context) if context else None,
    }
    return {prefix + name: cell for name, cell in cells.items()}


def _passage(document: DocumentErrors, mention: Mention, context: int) -> Passage:
    tokens, sentence, bounds = document.tree.tokens, document.tree.sentence, document.tree.starts
    start, end = mention.start, mention.end

    def words(places: Iterable[int]) -> str:
        return "".join(tokens[n].form + " " * tokens[n].space_after for n in places)

    following = sentence[end - 1] + 1
    left = range(bounds[sentence[start]], start)
    right = range(end, bounds[following] if following < len(bounds) else len(tokens))
    left_out = {*mention.gaps, *range(start + context, end - context)}
    inside = "".join(words([n]) if n not in left_out else "… " * (n - 1 not in left_out) for n in range(start, end))
    after = " " * tokens[end - 1].space_after + words(right[:context])
    return Passage(
        "… " * (len(left) > context) + words(left[-context:]),
        inside.rstrip(),
        after.rstrip() + " …" * (len(right) > context),
    )
