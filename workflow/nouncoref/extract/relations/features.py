"""A sentence as the finder sees it: its words, parse and concepts, and what predicted chains add to those."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from nouncoref.corpus.document import Document, Token
from nouncoref.corpus.phrases import Tree
from nouncoref.extract.relations.entries import CONCEPT, Tag


class Described(NamedTuple):
    words: set[str]  # lemmas and concepts, from which the rule picks one
    structure: set[str]
    coreference: set[str]


def describe(document: Document, tags: Iterable[Tag]) -> list[Described]:
    """Per sentence. Of the tags, which are over tokens, only the concepts are read."""
    tree = Tree(document)
    concepts: list[set[str]] = [set() for _ in tree.tokens]
    for tag in (tag for tag in tags if tag.kind == CONCEPT):
        for token in range(tag.start, tag.end):
            concepts[token].add(f"<{tag.name}>")
    chained = _chain_traits(document, tree, concepts)
    described = []
    for number, (start, end) in enumerate(pairwise([*tree.starts, len(tree.tokens)])):
        span = range(start, end)
        own = set().union(*concepts[start:end])
        kinds = [min(concepts[n], default=_kind(tree.tokens[n])) for n in span]
        structure = {f"sentence {min(number, 3)}", *kinds, *map(" ".join, pairwise(kinds)), *_pairs(own)}
        structure.update(f"{kind} {_role(tree, n)}" for n, kind in zip(span, kinds, strict=True))
        traits = [(trait, n) for n in span for trait in chained.get(n, ())]
        coreference = {
            f"chain {trait} {place}" for trait, n in traits for place in ("", tree.relation(n), _role(tree, n))
        }
        coreference.update(f"chain {pair}" for pair in _pairs(own | {t for t, _ in traits if t.startswith("<")}))
        described.append(Described(own | {_lemma(tree.tokens[n]) for n in span}, structure, coreference))
    return described


def _chain_traits(document: Document, tree: Tree, concepts: list[set[str]]) -> dict[int, set[str]]:
    """By the head of each mention that is in a chain: what is known of its entity from the whole text."""
    heads = defaultdict(list)
    for mention in sorted(document.mentions, key=lambda mention: (mention.start, -mention.end)):
        heads[mention.entity].append(tree.head(mention))
    chains = [chain for chain in heads.values() if len(chain) > 1]
    longest = max(chains, key=len, default=None)
    found: dict[int, set[str]] = {}
    for chain in chains:
        traits = {"longest" if chain is longest else "shorter", f"first={_kind(tree.tokens[chain[0]])}"}
        traits |= {"opens"} if chain is next(iter(heads.values())) else set()
        traits.update(*(concepts[head] for head in chain))
        traits.update(_kind(tree.tokens[head]) for head in chain if _is_named(tree.tokens[head]))
        found |= dict.fromkeys(chain, traits)
    return found


def _pairs(concepts: set[str]) -> Iterator[str]:
    return map(" and ".join, combinations(sorted(concepts), 2))


def _role(tree: Tree, token: int) -> str:
    governor = tree.governor[token]
    return f"{tree.relation(token)} of {_lemma(tree.tokens[governor]) if governor >= 0 else ''}"


def _is_named(token: Token) -> bool:
    return token.ne not in ("", "O")


def _kind(token: Token) -> str:
    """A named entity's type, or else the lemma."""
    return token.ne[2:] if _is_named(token) else _lemma(token)


def _lemma(token: Token) -> str:
    """All years look alike."""
    return re.sub(r"\d", "0", (token.lemma or token.word).lower())
