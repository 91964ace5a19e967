"""The errors of a response in one document, and the response without some of them. docs/scoring.md defines them.

Links are the edges of a spanning tree of each entity, as in cort (Martschat and Strube, 2014).
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator
from typing import NamedTuple

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.pronouns import PRONOUNS, plain
from nouncoref.evaluate.chain_scores import span_of
from nouncoref.evaluate.heads import distinct_mentions, head_partners, is_parsed, with_heads

ERRORS = ("missed link", "wrong link", "missed mention", "wrong mention", "wrong span")
MISSED_LINK, WRONG_LINK, MISSED_MENTION, WRONG_MENTION, WRONG_SPAN = ERRORS
_TYPES = {"PROPN": "name", "NOUN": "noun", "PRON": "pronoun"}

Part = tuple[str, str]  # a key entity and a response entity, for the mentions that they share


class Kind(NamedTuple):
    error: str
    type: str  # of the mention, which in a link is the anaphor: name, noun, pronoun or other
    detail: str = ""  # of a link: a pronoun's person, or else whether the heads are the same word


class Error(NamedTuple):
    kind: Kind
    mention: Mention  # the response's if that is what is wrong, and otherwise the key's
    other: Mention | None = None  # a link's antecedent, or the key's mention for a wrong span


class DocumentErrors:
    """`errors` is in text order. Both documents have the same tokens, and one should have a parse."""

    def __init__(self, key: Document, response: Document, singletons: bool = True) -> None:
        self.key = key
        self.tree = Tree(tagged_side(key, response) or key)
        self._keys, self._responses = (
            sorted(distinct_mentions(document, singletons), key=_place) for document in with_heads(key, response)
        )
        self._partner = _partners(self._keys, self._responses)
        self._part: dict[Mention, Part] = {k: (k.entity, r.entity) for r, k in self._partner.items()}  # by key mention
        errors = [*self._mention_errors(), *self._link_errors(MISSED_LINK, 0), *self._link_errors(WRONG_LINK, 1)]
        self.errors = sorted(errors, key=lambda error: _place(error.mention))

    def head_word(self, mention: Mention) -> str:
        return plain(self.tree.tokens[self.tree.head(mention)].word)

    def type_of(self, mention: Mention) -> str:
        tag = self.tree.tokens[self.tree.head(mention)].upos
        if tag not in _TYPES and self.head_word(mention) in PRONOUNS:  # taggers also call them DET or ADV
            return "pronoun"
        return _TYPES.get(tag, "other")

    def mended(self, kinds: Collection[Kind]) -> Document:
        """The response's mentions, without the errors of these kinds."""
        chosen: dict[str, dict[Mention, Mention | None]] = {error: {} for error in ERRORS}
        for kind, mention, other in self.errors:
            if kind in kinds:
                chosen[kind.error][mention] = other
        chain = self._cut(chosen[WRONG_LINK])
        chain |= self._joined(chosen[MISSED_LINK], chain)
        placed = [
            (chosen[WRONG_SPAN].get(m) or m, chain[self._part[self._partner[m]] if m in self._partner else m])
            for m in self._responses
            if m not in chosen[WRONG_MENTION]
        ]
        placed += self._added(chosen[MISSED_MENTION], chain)
        return Document(self.key.name, [], [Mention(m.start, m.end, label, gaps=m.gaps) for m, label in placed])

    def _mention_errors(self) -> Iterator[Error]:
        for mention in self._keys:
            if mention not in self._part:
                yield Error(Kind(MISSED_MENTION, self.type_of(mention)), mention)
        for mention in self._responses:
            if (key := self._partner.get(mention)) is None:
                yield Error(Kind(WRONG_MENTION, self.type_of(mention)), mention)
            elif span_of(key) != span_of(mention):
                yield Error(Kind(WRONG_SPAN, self.type_of(key)), mention, key)

    def _link_errors(self, error: str, side: int) -> Iterator[Error]:
        """The other side divides an entity into parts. Each but the first has one error: its first mention's link."""
        seen: set[Part] = set()
        nearest: dict[str, dict[Hashable, Mention]] = defaultdict(dict)  # per entity: by head word, by type, and of all
        for mention in filter(self._part.__contains__, self._keys):
            part, own_type, word = self._part[mention], self.type_of(mention), self.head_word(mention)
            earlier = nearest[part[side]]
            if earlier and part not in seen:
                if own_type == "pronoun":
                    speech = word in PRONOUNS and PRONOUNS[word].person in ("1", "2")
                    antecedent, detail = earlier["any"], "1st or 2nd person" if speech else "3rd person"
                else:
                    antecedent = next(earlier[by] for by in (("head", word), "name", "noun", "any") if by in earlier)
                    detail = "same head" if ("head", word) in earlier else "different head"
                yield Error(Kind(error, own_type, detail), mention, antecedent)
            seen.add(part)
            earlier |= dict.fromkeys((("head", word), own_type, "any"), mention)

    def _cut(self, anaphors: Collection[Mention]) -> dict[Part | Mention, str]:
        """The chain of each part and each wrong mention, after these wrong links are cut.

        What hangs from a part goes with it; a wrong mention hangs from the mention before it.
        """
        chain: dict[Part | Mention, str] = {part: f"response {part[1]}" for part in self._part.values()}
        for kind, mention, other in self.errors:
            if kind.error == WRONG_LINK and other:
                chain[self._part[mention]] = (
                    f"cut {span_of(mention)}" if mention in anaphors else chain[self._part[other]]
                )
        last: dict[str, str] = {}
        for mention in self._responses:
            if mention in self._partner:
                last[mention.entity] = chain[self._part[self._partner[mention]]]
            else:
                chain[mention] = last.get(mention.entity, f"response {mention.entity}")
        return chain

    def _joined(self, links: dict[Mention, Mention | None], chain: dict[Part | Mention, str]) -> dict[Part, str]:
        """Parts that these missed links connect move to the chain of the largest."""
        root: dict[Part, Part] = {}
        for anaphor, antecedent in links.items():  # in text order, so the antecedent's root is final
            assert antecedent
            root[self._part[anaphor]] = root.setdefault(self._part[antecedent], self._part[antecedent])
        largest: dict[Part, Part] = {}
        for part, _ in Counter(self._part.values()).most_common():
            largest.setdefault(root.get(part, part), part)
        return {part: chain[largest[root[part]]] for part in root}

    def _added(self, missed: Collection[Mention], chain: dict[Part | Mention, str]) -> Iterator[tuple[Mention, str]]:
        """A missed mention joins the found mention of its entity that precedes it, or else the first that follows."""
        near = {m.entity: chain[self._part[m]] for m in reversed(self._keys) if m in self._part}
        for mention in self._keys:
            if mention in self._part:
                near[mention.entity] = chain[self._part[mention]]
            elif mention in missed:
                yield mention, near.get(mention.entity, f"key {mention.entity}")


def tagged_side(key: Document, response: Document) -> Document | None:
    """The first with the parse and the tags that tell the types of mentions."""
    return next((side for side in (key, response) if is_parsed(side) and any(t.upos for t in side.tokens())), None)


def _partners(keys: list[Mention], responses: list[Mention]) -> dict[Mention, Mention]:
    """The key mention of each response mention that has one: with the same span, or else with the same head."""
    waiting = {span_of(mention): mention for mention in keys}
    partner = {mention: waiting.pop(span_of(mention)) for mention in responses if span_of(mention) in waiting}
    return partner | head_partners(list(waiting.values()), [m for m in responses if m not in partner])


def _place(mention: Mention) -> tuple[int, int]:
    return mention.start, -mention.end
