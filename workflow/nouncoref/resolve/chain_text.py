"""A document's chains, their numbers and the words of their mentions."""

from collections import defaultdict

from nouncoref.corpus.document import Document, Mention, Token
from nouncoref.pairs.describe import in_text_order


def chains_of(document: Document) -> list[list[Mention]]:
    """The mentions of each entity, in text order."""
    chains = defaultdict(list)
    for mention in in_text_order(document):
        chains[mention.entity].append(mention)
    return list(chains.values())


def chain_numbers(chains: list[list[Mention]]) -> dict[str, int]:
    """By `Mention.entity`, as every output numbers them: from 1, and singletons after the others."""
    return {chain[0].entity: n for n, chain in enumerate(sorted(chains, key=lambda chain: len(chain) == 1), 1)}


def positions(mention: Mention) -> list[int]:
    return sorted(set(range(mention.start, mention.end)).difference(mention.gaps))


def mention_text(tokens: list[Token], mention: Mention) -> str:
    """An ellipsis stands for each gap."""
    own = positions(mention)
    words = []
    for t, following in zip(own, [*own[1:], mention.end], strict=True):
        words += [tokens[t].form, " … " if following > t + 1 else " " * tokens[t].space_after]
    return "".join(words).strip()


def span_text(tokens: list[Token], span: range) -> str:
    return "".join(tokens[t].form + " " * tokens[t].space_after for t in span).strip()
