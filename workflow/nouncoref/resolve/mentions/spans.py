"""The spans that may be mentions. The parse of an old novel is often wrong, so tags propose edges too."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from nouncoref.corpus.phrases import NOUNS, Tree
from nouncoref.dutch.days import is_day
from nouncoref.dutch.determiners import ARTICLES, GENITIVES, LOOSE_DETERMINERS, PREDETERMINERS, UNTAGGED_POSSESSIVES
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.name_parts import BEFORE_A_PORTFOLIO, COUNTRIES
from nouncoref.dutch.pronouns import PRONOUNS, plain
from nouncoref.dutch.referents import REFLEXIVE_ENDINGS
from nouncoref.dutch.roles import is_role
from nouncoref.dutch.words import ATTACHING, FOR_A_GROUP, OF, PARTS
from nouncoref.resolve.names import bracketed, find_names

MAX_SPAN = 40  # tokens
QUOTES = frozenset("\"'‘“”„«»")  # as `plain` writes them
_OUTSIDE = ("case", "cc", "mark", "punct", "cop", "aux", "nsubj", "parataxis", "advcl", "obl", "csubj", "expl", "iobj")
_NOMINAL_ROLES = ("nsubj", "obj", "iobj", "obl", "nmod", "appos")
_CORE_ROLES = ("nsubj", "obj", "root")
_FAR = 3  # sentences
_MAX_PREMODIFIERS = 8
_MAX_EXTENSIONS = 3
_MAX_QUOTED = 9


class Span(NamedTuple):
    start: int
    end: int
    head: int
    coordinated: bool  # it takes in a conjunct, and so may stand beside a shorter mention with its head


class Phrases:
    """A document's tokens as plain lists, with the edges of every subtree."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.words = [plain(token.word) for token in tree.tokens]
        self.tags = [token.upos for token in tree.tokens]
        self.relations = [tree.relation(t) for t in range(len(tree.tokens))]
        ends = [*tree.starts[1:], len(self.words)]
        self.bounds = [(tree.starts[sentence], ends[sentence]) for sentence in tree.sentence]
        self.names = find_names(tree)
        self.name_at = {t: name for name in self.names for t in range(*name)}
        self.last_words = Counter(self.words[end - 1] for _, end in self.names)
        self.parsed: set[tuple[int, int]] = set()  # those of `spans` that the parse and the tags propose
        self.first, self.last = list(range(len(self.words))), list(range(len(self.words)))
        downwards = list(tree.children[-1])
        for token in downwards:
            downwards += tree.children[token]
        for token in reversed(downwards):
            if (governor := tree.governor[token]) >= 0 and self.tags[token] != "PUNCT":
                self.first[governor] = min(self.first[governor], self.first[token])
                self.last[governor] = max(self.last[governor], self.last[token])

    @cached_property
    def next_group(self) -> list[int]:
        """Per token, and for the end: in how many sentences a word such as `hun` or a plural `ze` follows."""
        found, tokens, sentence = [_FAR] * (len(self.words) + 1), self.tree.tokens, None
        for t in reversed(range(len(self.words))):
            if self.words[t] in FOR_A_GROUP:
                verbs = (token for token in tokens[max(t - 1, 0) : t + 2] if "VerbForm=Fin" in token.feats)
                singular = PRONOUNS.get(self.words[t]) == PRONOUNS["ze"] and any("Sing" in v.feats for v in verbs)
                sentence = sentence if singular else self.tree.sentence[t]
            if sentence is not None:
                found[t] = min(sentence - self.tree.sentence[max(t - 1, 0)], _FAR)
        return found

    @cached_property
    def last_neuter(self) -> list[int]:
        """Per token: the last noun before it that `het` or `dat` could stand for, or -1."""
        found = [-1]
        for t, token in enumerate(self.tree.tokens):
            fits = "Gender=Neut" in token.feats and token.upos == "NOUN" and self.relations[t] in _CORE_ROLES
            found.append(t if fits else found[-1])
        return found

    def spans(self) -> list[Span]:
        found: dict[tuple[int, int], Span] = {}
        for head, word in enumerate(self.words):
            if word in PRONOUNS and not (word in ARTICLES and self.relations[head] == "det"):
                found.setdefault((head, head + 1), Span(head, head + 1, head, False))
        for head in filter(self._is_nominal, range(len(self.words))):
            ends = dict(self._ends(head))
            for start in self._starts(head):
                for end, coordinated in ends.items():
                    if end - start <= MAX_SPAN:
                        found.setdefault((start, end), Span(start, end, head, coordinated))
        self.parsed = set(found)
        for span in self._further_spans(list(found.values())):
            if span.end - span.start <= MAX_SPAN:
                found.setdefault(span[:2], span)
        return sorted(span for span in found.values() if self._is_words(span) and not self._ends_in_day(span))

    def _is_words(self, span: Span) -> bool:
        """A mark or a tag is no mention, and none begins or ends with a tag or a square bracket."""
        first, last = self.words[span.start], self.words[span.end - 1]
        alone = span.end - span.start == 1 and not any(map(str.isalpha, first)) and not first[:1].isdigit()
        return not (alone or first[:1] in "<[]" or last[:1] in "<[]")

    def _ends_in_day(self, span: Span) -> bool:
        """The parser takes the day for a part of the name in `Dat zei minister Bos vrijdag`."""
        return (
            span.end - 2 >= span.start and span.end - 2 in self.name_at and is_day(self.tree.tokens[span.end - 1].word)
        )

    def _further_spans(self, found: list[Span]) -> Iterator[Span]:
        """What the parse misses: whole names, their numbers and abbreviations, appositions and bare nouns."""
        for start, end in self.names:
            found += [Span(first, end, start, False) for first in {start, *self._starts(start)}]
        for t, word in enumerate(self.words):
            if word in REFLEXIVE_ENDINGS and t > self.bounds[t][0] and self.words[t - 1] in PRONOUNS:
                yield Span(t - 1, t + 1, t - 1, False)
            elif self._may_stand_alone(t):
                yield Span(t, t + 1, t, False)
        name_after = dict(self.names)  # schepen van Mobiliteit Koen Vermeiren
        titles = (s for s in found if s.end in name_after and self._is_title(s))
        found += [title._replace(end=name_after[title.end]) for title in titles]
        ends_from = defaultdict(set)
        for span in found:
            ends_from[span.start].add(span.end)
        for span in found:
            end, limit = self.name_at.get(span.end - 1, span)[1], self.bounds[span.head][1]
            yield Span(span.start, end, span.head, span.coordinated)
            if self.quoted:
                yield from self._with_quotes(span)
            part = span.start - 2  # een van de boeken
            after_of = part >= self.bounds[span.head][0] and self.words[part + 1] == OF
            if after_of and (self.words[part] in PARTS or self.tags[part] == "NUM"):
                yield Span(part, span.end, part, span.coordinated)
            if end + 2 < limit and bracketed(self.tree, end + 1):
                yield span._replace(end=end + 3)
            apposed = end + 1 < limit and self.words[end] == "," and span.head in self.name_at
            if apposed and (self.determines(end + 1) or self.tags[end + 1] == "NOUN"):
                yield from (span._replace(end=further) for further in ends_from[end + 1])

    def _with_quotes(self, span: Span) -> Iterator[Span]:
        """`het blad "De Dag"` from `het blad` or from `het blad "De Dag`, and `de "matten"` from `matten`."""
        start, end, limits = span.start, span.end, self.bounds[span.head]
        for opening in (end, end + 1) if end < limits[1] and self.words[end] == OF else (end,):
            if opening in self.quoted and self.tags[end - 1] == "NOUN":
                yield span._replace(end=self.quoted[opening] + 1)
        for opening in range(max(start - 1, limits[0]), end):
            if opening in self.quoted and self.quoted[opening] <= end:
                whole = span._replace(end=max(end, self.quoted[opening] + 1))
                if opening >= start:
                    yield whole
                elif opening > limits[0] and self.determines(opening - 1):
                    yield whole._replace(start=opening - 1)

    @cached_property
    def people(self) -> set[tuple[int, int]]:
        """The names that open with a first name, and those that repeat the surname of one."""
        full = {(start, end) for start, end in self.names if first_name_gender(self.words[start])}
        surnames = {self.words[end - 1] for start, end in full if end - start > 1}
        return full | {(start, end) for start, end in self.names if self.words[end - 1] in surnames}

    @cached_property
    def quoted(self) -> dict[int, int]:
        """From each mark that opens a few words within a sentence to the one that closes them."""
        marks = [t for t, word in enumerate(self.words) if word in QUOTES]
        found: dict[int, int] = {}
        last_closed = -1
        for a, b in pairwise(marks):
            short = a > last_closed and 1 < b - a <= _MAX_QUOTED and self.bounds[a] == self.bounds[b]
            if short and not any("VerbForm=Fin" in t.feats and t.word.islower() for t in self.tree.tokens[a:b]):
                found[a] = last_closed = b
        return found

    def follows_role(self, t: int) -> bool:
        """As `Mobiliteit` does in `schepen van Mobiliteit`."""
        return t > 1 and self.words[t - 1] in BEFORE_A_PORTFOLIO and is_role(self.words[t - 2])

    def _is_title(self, span: Span) -> bool:
        return span.end < self.bounds[span.head][1] and is_role(self.words[span.head])

    def _may_stand_alone(self, t: int) -> bool:
        """A nationality, a `het` that is taken for an article, or a noun after a number."""
        token = self.tree.tokens[t]
        if token.upos == "ADJ":
            return token.word[:1].isupper() and (token.ne[2:] == "NORP" or self.words[t] in COUNTRIES)
        if self.words[t] in PRONOUNS:
            return self.tags[t + 1 : t + 2] not in (["NOUN"], ["ADJ"])
        return token.upos == "NOUN" and t > self.bounds[t][0] and self.words[t - 1][:1].isdigit()

    def parsed_start(self, head: int) -> int:
        """Where the parse starts the phrase, without a preposition, conjunction, copula or subject."""
        children = [child for child in self.tree.children[head] if child < head]
        outside = max((child for child in children if self.relations[child] in _OUTSIDE), default=-1)
        return min((self.first[child] for child in children if child > outside), default=head)

    def tagged_start(self, head: int) -> int:
        """Where the run of determiners and modifiers before the head starts."""
        start = head
        while start > max(self.bounds[head][0], head - _MAX_PREMODIFIERS):
            before, tag = start - 1, self.tags[start - 1]
            if self.determines(before):
                return before
            listed = self.words[before] in (",", "en") and start < head and self.tags[before - 1] == "ADJ"
            if not (tag in ("ADJ", "NUM") or "prenom" in self.tree.tokens[before].xpos or listed):
                break
            start = before
        return start

    def _starts(self, head: int) -> set[int]:
        tagged, first = self.tagged_start(head), self.bounds[head][0]
        starts = {self.parsed_start(head), tagged}
        if head > first and self.tags[head - 1] in NOUNS:  # de heer Jansen
            starts.add(self.tagged_start(head - 1))
        if not self.determines(tagged):  # een zeer oude man
            starts.update([t for t in range(tagged - 1, max(first, tagged - 4) - 1, -1) if self.determines(t)][:1])
        elif tagged > first and self.words[tagged - 1] in PREDETERMINERS:
            starts.add(tagged - 1)
        loose = (t for t in starts if t < head and (self.tags[t] == "ADV" or self.words[t] in LOOSE_DETERMINERS))
        return starts | {t + 1 for t in loose}

    def _ends(self, head: int) -> Iterator[tuple[int, bool]]:
        end, coordinated, limit = head + 1, False, self.bounds[head][1]
        yield end, False
        for child in self.tree.children[head]:
            relation = self.relations[child]
            if child > head and relation in ("flat", "fixed", "nmod", "appos", "conj", "nummod", "amod", "acl"):
                if relation == "acl" and self.words[self.first[child] - 1] == ",":
                    break
                coordinated |= relation == "conj"
                yield self.last[child] + 1, coordinated
        coordinated = False
        for _ in range(_MAX_EXTENSIONS):
            named = end
            while named < limit and (self.tags[named] == "PROPN" or self.tree.tokens[named].word.istitle()):
                named += 1
            if named == end and end < limit:
                word = self.words[end]
                if not (word in (*ATTACHING, *GENITIVES) or self.tags[end] == "NOUN"):
                    return
                nouns = (t for t in range(end, min(limit, end + 5)) if self.tags[t] in NOUNS)
                noun = next(nouns, None)
                if noun is None or self.tagged_start(noun) > end + 1:
                    return
                named, coordinated = noun + 1, coordinated or word == "en"
            end = named
            yield end, coordinated

    def determines(self, token: int) -> bool:
        possessive = "Poss=Yes" in self.tree.tokens[token].feats or self.words[token].endswith("'s")
        return self.tags[token] == "DET" or possessive or self.words[token] in (*ARTICLES, *UNTAGGED_POSSESSIVES)

    def _is_nominal(self, token: int) -> bool:
        tag, relation = self.tags[token], self.relations[token]
        if tag in NOUNS:
            return not (relation == "flat" and self.tags[token - 1] == "PROPN" == tag)
        if tag == "PUNCT" or self.words[token] in PRONOUNS:
            return False
        capital = self.tree.tokens[token].word[:1].isupper() and token > self.bounds[token][0] + 1
        determined = any(self.relations[child] == "det" for child in self.tree.children[token])
        determined |= self.words[token - 1] in ARTICLES and self.tags[token + 1 : token + 2] not in (["NOUN"], ["ADJ"])
        return tag in ("PRON", "X", "SYM") or capital or determined or relation in _NOMINAL_ROLES
