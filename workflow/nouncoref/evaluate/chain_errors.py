"""The errors of a response in one document, and the response without some of them. docs/scoring.md defines them.

Links are the edges of a spanning tree of each entity, as in cort (Martschat and Strube, 2014).
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.pronouns import PRONOUNS, plain
from nouncoref.evaluate.chain_scores import span_of
from nouncoref.evaluate.heads import distinct_mentions, head_partners, is_parsed, with_heads

ERRORS = ("missed link", "wrong link", "missed mention", "wrong mention", "wrong span")
MISSED_LINK, WRONG_LINK, MISSED_MENTION, WRONG_MENTION, WRONG_SPAN = ERRORS
_TYPES = {"PROPN": "name", "NOUN": "noun", "PRON": "pronoun"}

# The mentions that a key entity shares with a response entity. An entity that shares none is a part with None.
_Part = tuple[str | None, str | None]
_KEY, _RESPONSE = 0, 1


class Kind(NamedTuple):
    error: str
    type: str  # of the mention, which in a link is the anaphor: name, noun, pronoun or other
    detail: str = ""  # of a link: a pronoun's person, or else whether the heads are the same word


class Error(NamedTuple):
    kind: Kind
    mention: Mention  # the response's if that is what is wrong, and otherwise the key's
    other: Mention | None = None  # a link's antecedent, or the key's mention for a wrong span


class DocumentErrors:
    """`errors` is in text order. Both documents have the same tokens, and one should have a parse and tags."""

    def __init__(self, key: Document, response: Document, singletons: bool = True) -> None:
        self.key = key
        self.tree = Tree(tagged_side(key, response) or key)
        keys, responses = (
            sorted(distinct_mentions(side, singletons), key=_place) for side in with_heads(key, response)
        )
        partner = _partners(keys, responses)
        found: dict[Mention, _Part] = {k: (k.entity, r.entity) for r, k in partner.items()}
        shared = [(mention, found[mention]) for mention in keys if mention in found]
        self._largest_first = [part for part, _ in Counter(part for _, part in shared).most_common()]
        self._missed_links = list(self._links(MISSED_LINK, _KEY, shared))
        self._wrong_links = list(self._links(WRONG_LINK, _RESPONSE, shared))
        self._right = dict(self._antecedents(keys))
        self._missed = [
            (Error(Kind(MISSED_MENTION, self.type_of(mention)), mention), part)
            for mention, part in _in_parts(keys, found, _KEY)
            if mention not in found
        ]
        self._given = [
            (mention, self._mention_error(mention, partner.get(mention)), part)
            for mention, part in _in_parts(responses, {r: found[k] for r, k in partner.items()}, _RESPONSE)
        ]
        errors = [error for error, _, _ in self._missed_links + self._wrong_links] + [
            error for error, _ in self._missed
        ]
        errors += [error for _, error, _ in self._given if error]
        self.errors = sorted(errors, key=lambda error: _place(error.mention))

    def head_word(self, mention: Mention) -> str:
        return plain(self.tree.tokens[self.tree.head(mention)].word)

    def type_of(self, mention: Mention) -> str:
        tag = self.tree.tokens[self.tree.head(mention)].upos
        if tag not in _TYPES and self.head_word(mention) in PRONOUNS:  # taggers also call them DET or ADV
            return "pronoun"
        return _TYPES.get(tag, "other")

    def right_antecedent(self, anaphor: Mention) -> Mention | None:
        """Of a link's anaphor: an earlier mention of its entity in the key, if it is not the first."""
        return self._right.get(anaphor)

    def mended(self, kinds: Collection[Kind]) -> Document:
        """The response's mentions, without the errors of these kinds."""
        placed = [(error.mention, part) for error, part in self._missed if error.kind in kinds]
        for mention, error, part in self._given:
            if right := error.other if error and error.kind in kinds else mention:
                placed.append((right, part))
        chain = self._chains(kinds)
        mentions = [Mention(m.start, m.end, chain.get(part) or str(part), gaps=m.gaps) for m, part in placed]
        return Document(self.key.name, [], mentions)

    def _chains(self, kinds: Collection[Kind]) -> dict[_Part, str]:
        """Of each shared part. Links are in text order, so an antecedent's part is settled before its anaphor's."""
        chain = {part: str(part) for part in self._largest_first}
        for error, part, earlier in self._wrong_links:
            if error.kind not in kinds:
                chain[part] = chain[earlier]
        root: dict[_Part, _Part] = {}
        for error, part, earlier in self._missed_links:
            if error.kind in kinds:
                root[part] = root.setdefault(earlier, earlier)
        joined: dict[_Part, str] = {}  # parts that are now connected go to the chain of the largest
        for part in filter(root.__contains__, self._largest_first):
            chain[part] = joined.setdefault(root[part], chain[part])
        return chain

    def _mention_error(self, mention: Mention, key: Mention | None) -> Error | None:
        if key is None:
            return Error(Kind(WRONG_MENTION, self.type_of(mention)), mention)
        return Error(Kind(WRONG_SPAN, self.type_of(key)), mention, key) if span_of(key) != span_of(mention) else None

    def _antecedents(self, keys: list[Mention]) -> Iterator[tuple[Mention, Mention]]:
        nearest: dict[str, dict[str, Mention]] = defaultdict(dict)
        for mention in keys:
            own_type, word, earlier = self.type_of(mention), self.head_word(mention), nearest[mention.entity]
            if earlier:  # a name or noun tells a reader more than a nearer pronoun does
                choices = ("content", "any") if own_type == "pronoun" else (f"head {word}", "content", "any")
                yield mention, next(earlier[choice] for choice in choices if choice in earlier)
            earlier |= dict.fromkeys((f"head {word}", "any" if own_type == "pronoun" else "content", "any"), mention)

    def _links(
        self, error: str, side: int, shared: list[tuple[Mention, _Part]]
    ) -> Iterator[tuple[Error, _Part, _Part]]:
        """Each part of an entity but the first has one error: its first mention's link to an earlier part."""
        seen: set[_Part] = set()
        # Per entity: its last mention of each head word, of each type, and of any.
        nearest: dict[str | None, dict[str, tuple[Mention, _Part]]] = defaultdict(dict)
        for mention, part in shared:
            own_type, word, earlier = self.type_of(mention), self.head_word(mention), nearest[part[side]]
            if earlier and part not in seen:
                if own_type == "pronoun":
                    speech = word in PRONOUNS and PRONOUNS[word].person in ("1", "2")
                    choices, detail = ["any"], "1st or 2nd person" if speech else "3rd person"
                else:
                    choices = [f"head {word}", "name", "noun", "any"]
                    detail = "same head" if choices[0] in earlier else "different head"
                antecedent, its_part = next(earlier[choice] for choice in choices if choice in earlier)
                yield Error(Kind(error, own_type, detail), mention, antecedent), part, its_part
            seen.add(part)
            earlier |= dict.fromkeys((f"head {word}", own_type, "any"), (mention, part))


def tagged_side(key: Document, response: Document) -> Document | None:
    """The first with the parse and the tags that tell the types of mentions."""
    return next((side for side in (key, response) if is_parsed(side) and any(t.upos for t in side.tokens())), None)


def _partners(keys: list[Mention], responses: list[Mention]) -> dict[Mention, Mention]:
    """The key mention of each response mention that has one: with the same span, or else with the same head."""
    waiting = {span_of(mention): mention for mention in keys}
    partner = {mention: waiting.pop(span_of(mention)) for mention in responses if span_of(mention) in waiting}
    return partner | head_partners(list(waiting.values()), [m for m in responses if m not in partner])


def _in_parts(mentions: list[Mention], shared: dict[Mention, _Part], side: int) -> Iterator[tuple[Mention, _Part]]:
    """A mention that is not shared goes with the shared one of its entity before it, or else the first after it."""
    near = {mention.entity: shared[mention] for mention in reversed(mentions) if mention in shared}
    for mention in mentions:
        if mention in shared:
            near[mention.entity] = shared[mention]
        yield mention, near.get(mention.entity, (mention.entity, None) if side == _KEY else (None, mention.entity))


def _place(mention: Mention) -> tuple[int, int]:
    return mention.start, -mention.end
