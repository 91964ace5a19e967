"""Matching mentions by their heads, as the CorefUD scorer does. docs/scoring.md has the rules."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.phrases import Tree
from nouncoref.errors import InputError
from nouncoref.evaluate.chain_scores import Span, span_of

MAX_MENTIONS_PER_HEAD = 100  # on either side, among those whose spans differ


def is_parsed(document: Document) -> bool:
    """A HEAD of 0 throughout only fills the column."""
    return any(token.head > 0 for sentence in document.sentences for token in sentence.tokens)


def lacks_heads(key: Document, response: Document) -> bool:
    """Whether `with_heads` would have to guess a head without any parse."""
    if is_parsed(key) or is_parsed(response):
        return False
    mentions = key.mentions + response.mentions
    named = {span_of(mention) for mention in mentions if mention.head is not None}
    return any(mention.end - mention.start > 1 and span_of(mention) not in named for mention in mentions)


def with_heads(key: Document, response: Document) -> tuple[Document, Document]:
    """Both with a head for every mention: the file's own, or from its parse. A side without either asks the other."""
    key_lends = is_parsed(key) or not is_parsed(response)
    lender, borrower = (key, response) if key_lends else (response, key)
    tree = Tree(lender)
    lender = _headed(lender, tree, [] if is_parsed(lender) else borrower.mentions)
    borrower = (
        _headed(borrower, Tree(borrower), []) if is_parsed(borrower) else _headed(borrower, tree, lender.mentions)
    )
    return (lender, borrower) if key_lends else (borrower, lender)


def match_by_head(key: Document, response: Document, singletons: bool = True) -> tuple[Document, Document]:
    """The two for `count_chains`, with a place in one row for each mention: the same place for two that match.

    Without `singletons`, those are removed first, so that none takes the match of a mention in a chain.
    """
    keys, responses = (distinct_mentions(document, singletons) for document in with_heads(key, response))
    partner = head_partners(keys, responses)
    place = {mention: n for n, mention in enumerate(keys)}
    places = [place[partner[m]] if m in partner else n for n, m in enumerate(responses, len(keys))]
    return (
        Document(key.name, [], [Mention(n, n + 1, mention.entity) for mention, n in place.items()]),
        Document(response.name, [], [Mention(n, n + 1, m.entity) for m, n in zip(responses, places, strict=True)]),
    )


def distinct_mentions(document: Document, singletons: bool = True) -> list[Mention]:
    """Those that `count_chains` counts."""
    first: dict[Span, Mention] = {}
    for mention in document.mentions:
        first.setdefault(span_of(mention), mention)
    sizes = Counter(mention.entity for mention in first.values())
    return [mention for mention in first.values() if singletons or sizes[mention.entity] > 1]


def head_partners(keys: list[Mention], responses: list[Mention]) -> dict[Mention, Mention]:
    """The key mention of each response mention that has one. Every mention must have a head.

    Those with the same head and span match. The rest of each head are paired so that they cover most of the keys.
    """
    waiting = {(span_of(mention), mention.head): mention for mention in keys}
    partner = {m: waiting.pop((span_of(m), m.head)) for m in responses if (span_of(m), m.head) in waiting}
    by_head: dict[int | None, tuple[list[Mention], list[Mention]]] = defaultdict(lambda: ([], []))
    for side, rest in enumerate([list(waiting.values()), [m for m in responses if m not in partner]]):
        for mention in sorted(rest, key=lambda m: (m.start, m.end, -len(m.gaps))):  # ties go to the earlier one
            by_head[mention.head][side].append(mention)
    for wanted, found in filter(all, by_head.values()):
        if max(len(wanted), len(found)) > MAX_MENTIONS_PER_HEAD:
            raise InputError(f"cannot match more than {MAX_MENTIONS_PER_HEAD} mentions that have the same head")
        covered = np.array([[_shared(k, r) / _shared(k, k) for r in found] for k in wanted])
        partner |= {found[r]: wanted[k] for k, r in zip(*linear_sum_assignment(-covered), strict=True)}
    return partner


def _headed(document: Document, tree: Tree, others: list[Mention]) -> Document:
    known = {span_of(mention): mention.head for mention in others if mention.head is not None}
    mentions = [
        replace(m, head=known[span_of(m)] if span_of(m) in known else tree.head(m)) if m.head is None else m
        for m in document.mentions
    ]
    return replace(document, mentions=mentions)


def _shared(one: Mention, other: Mention) -> int:
    """The number of tokens in both, which overlap."""
    both = range(max(one.start, other.start), min(one.end, other.end))
    return len(both) - sum(gap in both for gap in {*one.gaps, *other.gaps})
