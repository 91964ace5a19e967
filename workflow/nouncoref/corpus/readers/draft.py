"""A document while it is being read. Every format's mentions and links become chains here, by the same rules."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import normalize

from nouncoref.corpus.document import MAX_SENTENCE_TOKENS, Document, Link, Mention, Sentence, Token
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

LINK_TYPES = ("ident", "bound", "pred", "bridge", "sense", "split")
MAX_MENTION_TOKENS = MAX_SENTENCE_TOKENS  # from first to last token
MAX_NESTING = 200  # mentions open at once


@dataclass(slots=True)
class Markable:
    """A mention as annotated. Markables with the same `entity` corefer; `references` are (link type, identifier)."""

    entity: str
    line: int | None
    runs: list[tuple[int, int]] = field(default_factory=list)  # (start, end) of each stretch of tokens
    head: int | None = None
    identifier: str = ""
    references: list[tuple[str, str]] = field(default_factory=list)

    def refer_to(self, kind: str, targets: list[str]) -> None:
        """Identity with several antecedents at once is a split antecedent, which must not merge their chains."""
        kind = "split" if kind == "ident" and len(set(targets)) > 1 else kind
        self.references += [(kind, target) for target in targets]

    def positions(self) -> list[int]:
        return sorted({n for start, end in self.runs for n in range(start, end)})

    def extent(self) -> int:
        return max(end for _, end in self.runs) - min(start for start, _ in self.runs)


class Draft:
    def __init__(self, name: str, path: Path, skipped: Skipped) -> None:
        self.name, self.path, self.skipped = name, path, skipped
        self.group = ""
        self.markables_path = path  # differs in stand-off annotation
        self.sentences: list[Sentence] = []
        self.markables: list[Markable] = []
        self.tokens: list[Token] = []
        self.lines: list[int | None] = []  # of each token
        self._sentence_of: list[int] = []
        self._in_sentence = False

    @property
    def size(self) -> int:
        return len(self.tokens)

    def warn(self, cause: str, line: int | None = None) -> None:
        self.skipped.add(cause, self.markables_path, line)

    def warn_unknown(self, kind: str, names: Iterable[str], known: Collection[str], line: int | None) -> None:
        """Count by name whatever the reader has no meaning for, since it may hold the links."""
        for name in names:
            if name not in known:
                self.warn(f"unknown {kind} {name[:40]!r}, not read", line)

    def add_token(self, token: Token, line: int | None) -> None:
        if not self._in_sentence:
            self.sentences.append(Sentence([]))
            self._in_sentence = True
        tokens = self.sentences[-1].tokens
        if len(tokens) == MAX_SENTENCE_TOKENS:
            raise InputError(f"the sentence is longer than the limit of {len(tokens):,} tokens", self.path, line)
        token.form, token.lemma = normalize("NFC", token.form), normalize("NFC", token.lemma)
        tokens.append(token)
        self._sentence_of.append(len(self.sentences))
        self.tokens.append(token)
        self.lines.append(line)

    def end_sentence(self) -> None:
        self._in_sentence = False

    def find_head(self, markable: Markable, text: str) -> None:
        """Set the head from free text, in which | separates alternatives: the last token of its first occurrence."""
        if not text.strip() or markable.extent() > MAX_MENTION_TOKENS:
            return
        positions = markable.positions()
        forms = [self.tokens[n].form.casefold() for n in positions]
        for words in filter(None, map(str.split, normalize("NFC", text).casefold().split("|", 9))):
            for n, form in enumerate(forms):
                if form == words[0] and forms[n : n + len(words)] == words:
                    markable.head = positions[n + len(words) - 1]
                    return
        self.warn("head that is not among its mention's tokens, left out", markable.line)

    def finish(self, chain_links: Collection[str]) -> Document:
        """Mentions come in text order, the longer first, and entities are numbered from 1 in that order."""
        spans = [self._span(markable) for markable in self.markables]
        references = self._references()
        entities = _merged(
            [markable.entity for markable in self.markables],
            ((source, target) for kind, source, target in references if kind in chain_links),
        )
        order = sorted(range(len(spans)), key=lambda n: (spans[n][0], -spans[n][1], spans[n][2]))
        numbers: dict[str, str] = {}
        mentions = {}
        for n in self._one_per_span(order, spans, entities):
            start, end, gaps = spans[n]
            entity = numbers.setdefault(entities[n], str(len(numbers) + 1))
            mentions[spans[n]] = Mention(start, end, entity, self.markables[n].head, gaps)
            if self._sentence_of[start] != self._sentence_of[end - 1]:
                self.warn("mention across a sentence end, kept whole", self.markables[n].line)
        rank = {span: n for n, span in enumerate(mentions)}
        kept = list(mentions.values())
        others = {(rank[spans[a]], rank[spans[b]], kind) for kind, a, b in references if kind not in chain_links}
        links = [Link(kind, kept[a], kept[b]) for a, b, kind in sorted(others)]
        return Document(self.name, self.sentences, kept, links, self.group)

    def _span(self, markable: Markable) -> tuple[int, int, tuple[int, ...]]:
        if markable.extent() > MAX_MENTION_TOKENS:
            cause = f"the mention is longer than the limit of {MAX_MENTION_TOKENS:,} tokens"
            raise InputError(cause, self.markables_path, markable.line)
        if len(markable.runs) == 1:
            return (*markable.runs[0], ())
        positions = markable.positions()
        start, end = positions[0], positions[-1] + 1
        return start, end, tuple(sorted(set(range(start, end)).difference(positions)))

    def _references(self) -> list[tuple[str, int, int]]:
        """(link type, anaphor, antecedent), the last two as indices of markables."""
        index: dict[str, int] = {}
        for n, markable in enumerate(self.markables):
            if markable.identifier and index.setdefault(markable.identifier, n) != n:
                self.warn("markable id used twice, references go to the first", markable.line)
        references = []
        for n, markable in enumerate(self.markables):
            for kind, target in markable.references:
                if target not in index:
                    self.warn("reference to an absent markable, link left out", markable.line)
                elif index[target] == n:
                    self.warn("markable that refers to itself, link left out", markable.line)
                else:
                    references.append((kind, n, index[target]))
                    if kind not in LINK_TYPES:
                        self.warn(f"link of the unknown type {kind[:30]!r}", markable.line)
        return references

    def _one_per_span(self, order: list[int], spans: list, entities: list[str]) -> list[int]:
        """A span in two entities stays in the one that starts first, unless it is that entity's only mention."""
        sizes = Counter(entity for entity, _ in set(zip(entities, spans, strict=True)))
        rank = {entity: n for n, entity in enumerate(dict.fromkeys(entities[n] for n in order))}
        chosen: dict[tuple, int] = {}
        for n in order:
            other = chosen.setdefault(spans[n], n)
            if other != n and entities[other] == entities[n]:
                self.warn("span annotated twice, kept once", self.markables[n].line)
            elif other != n:
                self.warn("span in two entities, kept in one", self.markables[n].line)
                chosen[spans[n]] = min(other, n, key=lambda m: (sizes[entities[m]] == 1, rank[entities[m]]))
        return list(chosen.values())


def _merged(entities: list[str], pairs: Iterable[tuple[int, int]]) -> list[str]:
    """Each markable's entity once the pairs' entities are joined (union-find)."""
    parent = {entity: entity for entity in entities}

    def root(entity: str) -> str:
        while parent[entity] != entity:
            parent[entity] = parent[parent[entity]]
            entity = parent[entity]
        return entity

    for a, b in pairs:
        parent[root(entities[a])] = root(entities[b])
    return [root(entity) for entity in entities]
