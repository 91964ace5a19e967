"""Heads and noun phrases, read from the dependencies."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from nouncoref.corpus.document import Document, Mention

NOUNS = ("NOUN", "PROPN")
_BELONGS_TO_PHRASE = ("det", "amod", "nummod", "nmod", "flat", "fixed", "compound")


class Tree:
    """A document's dependencies, with tokens counted from 0 through the whole document."""

    def __init__(self, document: Document) -> None:
        self.tokens = document.tokens()
        self.sentence: list[int] = []  # per token
        self.starts: list[int] = []  # per sentence
        self.governor: list[int] = []  # per token; -1 for a root
        self.children: defaultdict[int, list[int]] = defaultdict(list)
        for number, sentence in enumerate(document.sentences):
            start = len(self.sentence)
            self.starts.append(start)
            self.sentence += [number] * len(sentence.tokens)
            self.governor += [start + token.head - 1 if token.head > 0 else -1 for token in sentence.tokens]
        for child, governor in enumerate(self.governor):
            self.children[governor].append(child)

    def relation(self, token: int) -> str:
        """The relation without its subtype: nsubj for nsubj:pass."""
        return self.tokens[token].deprel.partition(":")[0]

    def head(self, mention: Mention) -> int:
        """The corpus's own head, or else the first token that hangs from outside the span, a nominal if possible."""
        if mention.head is not None:
            return mention.head
        whole = range(mention.start, mention.end)
        return self.head_among(dict.fromkeys(sorted(set(whole).difference(mention.gaps))) if mention.gaps else whole)

    def head_among(self, span: Collection[int]) -> int:
        """Of tokens that come in their order."""
        tops = [t for t in span if self.governor[t] not in span and self.tokens[t].upos != "PUNCT"] or list(span)
        for choices, tags in ((tops, NOUNS), (tops, ("PRON", "NUM")), (span, NOUNS)):
            for token in choices:
                if self.tokens[token].upos in tags:
                    return token
        return next((t for t in tops if self.tokens[t].upos != "DET"), tops[0])

    def phrase(self, head: int) -> tuple[int, int]:
        """The span of a noun with its determiners and modifiers, but no clause, apposition or conjunct."""
        found = {head}
        waiting = [child for child in self.children[head] if self.relation(child) in _BELONGS_TO_PHRASE]
        while waiting:
            if (token := waiting.pop()) not in found and self.tokens[token].upos != "PUNCT":
                found.add(token)
                waiting += self.children[token]
        return min(found), max(found) + 1


def with_trees(documents: Iterable[Document], trees: Sequence[Tree] = ()) -> Iterator[tuple[Document, Tree]]:
    """Each document with its tree, which is built here unless the caller has it already."""
    return zip(documents, trees, strict=True) if trees else ((document, Tree(document)) for document in documents)


def with_all_noun_phrases(document: Document) -> Document:
    """The document with a mention for every noun of the parse, in the chain of the annotated mention with its head."""
    tree = Tree(document)
    longest_first = sorted(document.mentions, key=lambda mention: mention.start - mention.end)
    entities = {tree.head(mention): mention.entity for mention in longest_first}
    for head, entity in list(entities.items()):
        if tree.relation(head) == "flat":  # a name's first word stands for it
            entities.setdefault(tree.governor[head], entity)
    heads = [n for n, token in enumerate(tree.tokens) if token.upos in NOUNS and tree.relation(n) != "flat"]
    return replace(document, mentions=[Mention(*tree.phrase(h), entities.get(h, f"phrase {h}"), h) for h in heads])
