"""The proper name by which a mention calls its referent, without title, role or genitive."""

from collections import defaultdict
from typing import NamedTuple

from nouncoref.corpus.document import Mention
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.determiners import DETERMINER_KIND
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.name_parts import COUNTRIES, JOINING, NATIONALS
from nouncoref.dutch.names import ARTICLES, INHABITANT, PARTICLES, TITLES, WITHIN_INSTITUTIONS
from nouncoref.dutch.naming import AND, GREETINGS, OF
from nouncoref.dutch.noun_classes import noun_class
from nouncoref.dutch.pronouns import PRONOUNS, plain
from nouncoref.dutch.referents import KINDS, listed_kind
from nouncoref.dutch.roles import is_role
from nouncoref.resolve.chain_text import span_text
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.names import find_names

_LINKING = ("ADP", "DET", "CCONJ", "SCONJ", "VERB", "AUX", "PRON")  # a name after these is another's
_WITHIN_A_NAME = JOINING | PARTICLES | WITHIN_INSTITUTIONS | {AND}
_OF_PEOPLES = ("NORP", "GPE", "LOC")  # the parser's types for `de Deen`
_BEFORE_A_CAPITAL = ('"', "'", ",,", ":", "-", "—", "(")


class ProperName(NamedTuple):
    text: str
    article: str = ""  # de or het, where it stands right before the name
    plural: bool = False
    title: str = ""  # right before the name, if it tells a man from a woman: mevrouw, oom


def _is_inhabitant(word: str) -> bool:
    return word.lower() in COUNTRIES or word.lower() in NATIONALS or bool(INHABITANT.fullmatch(word.rpartition("-")[2]))


class ProperNames:
    def __init__(self, tree: Tree, mentions: list[Mention], lexicon: Lexicon) -> None:
        self._tree, self._tokens, self._lexicon = tree, tree.tokens, lexicon
        self._name_at = {t: range(*span) for span in find_names(tree) for t in range(*span)}
        self._starting: defaultdict[int, list[Mention]] = defaultdict(list)
        for mention in mentions:
            self._starting[mention.start].append(mention)
        self._ungoverned = {self._tokens[t].word for t in self._name_at if not self._before_a_noun(t)}
        self._capitalised = {self._tokens[t].word for t in self._name_at if not self._opens(t)}
        self._words = {token.word for token in self._tokens}

    def among(self, mentions: list[Mention], heads: dict[Mention, int], person: bool) -> dict[Mention, ProperName]:
        return {mention: name for mention in mentions if (name := self._of(mention, heads[mention], person))}

    def _of(self, mention: Mention, head: int, person: bool) -> ProperName | None:
        """Nothing for a pronoun, a description (de broer van Anna, de Belg) or a list (Jan en Els)."""
        if not (span := self._span(mention, head)) or self.conjuncts(mention):
            return None
        start, stop = self._without_others(mention, span, person)
        while start < stop - 1 and self._describes(mention, range(start, stop), person):
            start += 1
        if start >= stop or person and any(token.word == AND for token in self._tokens[start:stop]):
            return None
        while not person and start > mention.start and self._has_own_capital(start - 1):
            start -= 1  # de Premier League
        start += not person and start < stop - 1 and self._tokens[start].word in ARTICLES
        start = self._with_particles(mention, start, person)
        start -= start == mention.start + 1 and self._is_unknown(mention.start)
        first = plain(self._tokens[mention.start].word)
        before = plain(self._tokens[start - 1].word) if start > mention.start else ""
        plural = self._is_plural(mention, start, stop)
        if plural and first not in ARTICLES or DETERMINER_KIND.get(before) == "indefinite":
            return None
        if stop - start == 1 and self._is_common(mention, start, person, plural):
            return None
        text = self._without_genitive(span_text(self._tokens, range(start, stop)), mention, stop - 1)
        title = before if noun_class(before) in ("male", "female") else ""
        return ProperName(text, before if before in ARTICLES else first * plural, plural, title)

    def conjuncts(self, mention: Mention) -> list[Mention]:
        """The mentions that it consists of, if it is a list such as `Jan, Els en de buurman`."""
        parts, t, joined = [], mention.start, False
        while t < mention.end:
            if inner := [m for m in self._starting.get(t, []) if m.end <= mention.end and m != mention]:
                parts.append(max(inner, key=lambda m: m.end))
                t = parts[-1].end
            elif parts and (self._tokens[t].upos == "CCONJ" or self._tokens[t].word == ","):
                joined |= self._tokens[t].upos == "CCONJ"
                t += 1
            else:
                return []
        return parts if joined and len(parts) > 1 else []

    def _span(self, mention: Mention, head: int) -> range:
        """The head's own name, or one in close apposition: de stad Palu, minister van Financiën Wopke Hoekstra."""

        def name(t: int) -> range:
            span = self._name_at.get(t, range(0)) if t < mention.end else range(0)
            return range(max(span.start, mention.start), min(span.stop, mention.end))

        own, last = name(head), name(mention.end - 1)
        described = any(self._is_title(t) for t in range(own.start if own else head, last.start if last else 0))
        if len(last) > 1 and last.start > head:  # de Republikeinse Senator Lamar Hill
            role, first = (token.word for token in self._tokens[last.start - 1 : last.start + 1])
            described |= is_role(role.lower()) or bool(first_name_gender(first))
        if own and last != own and self._is_one_name(mention, own, last):
            return range(own.start, last.stop)
        if own and not (described and last != own):
            return own
        if not own and plain(self._tokens[head].word) in PRONOUNS:
            return range(0)
        after = next((t for t in range(head + 1, mention.end) if plain(self._tokens[t].word) not in PARTICLES), head)
        if not own and name(after) and (after == head + 1 or self._is_surname(head, after)):
            return range(name(after).start, last.stop) if self._is_one_name(mention, name(after), last) else name(after)
        if not last or not described:
            return own
        start = max([last.start, *(other.end for other in self._others(mention) if other.start > head)])
        return own if self._tokens[start - 1].upos in _LINKING else range(start, last.stop) or own

    def _others(self, mention: Mention) -> list[Mention]:
        """The mentions of other entities within it."""
        within = (other for t in range(mention.start, mention.end) for other in self._starting.get(t, []))
        return [other for other in within if other.end <= mention.end and other.entity != mention.entity]

    def _is_one_name(self, mention: Mention, first: range, last: range) -> bool:
        """Capitals with only small words between them, and no mention within: Centrum voor Informatie en Media."""
        between = {plain(self._tokens[t].word) for t in range(first.stop, last.start) if t not in self._name_at}
        return bool(last) and between <= _WITHIN_A_NAME and not self._others(mention)

    def _without_others(self, mention: Mention, span: range, person: bool) -> tuple[int, int]:
        """A person's name leaves out an employer before it, and an employer or a country after a whole name."""
        start, stop = span.start, span.stop
        for other in self._others(mention):
            if other.start <= start < other.end and (person or other.end >= stop):
                start = other.end
            elif person and other.end == stop and other.start > start + 2:
                stop = other.start - (plain(self._tokens[other.start - 1].word) in PARTICLES)
        employers = (t for t in range(start + 2, stop - 1) if person and self._precedes_an_employer(t, stop))
        return start, next(employers, stop)

    def _precedes_an_employer(self, t: int, stop: int) -> bool:
        """Els Kok van Sportbedrijf Ede and Els Kok van RTL, but not Jan Peter van de Bank."""
        if self._tokens[t].word != OF or first_name_gender(self._tokens[t - 1].word):
            return False
        words = [token.word for token in self._tokens[t + 1 : stop] if len(token.word) > 1 and token.word.isalpha()]
        return any(word.isupper() or listed_kind(word.lower()) == "organisation" for word in words)

    def _describes(self, mention: Mention, name: range, person: bool) -> bool:
        """Whether a name's first word is a title, or a noun that owes its capital to its place."""
        t = name.start
        word, following = self._tokens[t].word, self._tokens[t + 1].word
        if first_name_gender(word):
            return False
        if word.lower() in GREETINGS and self._opens(t) and first_name_gender(following):
            return True
        head = word.rpartition("-")[2]
        if person and (self._is_title(t) or head.islower() and head not in PARTICLES and following.istitle()):
            return True
        row = self._lexicon.row(word.lower())
        determined = self._has_determiner(mention, t)
        if person and determined and _is_inhabitant(word):
            return True  # de Spaanse Inés Carrascal
        whole_name_follows = len(name) > 2 and self._tokens[t].ne == "O" and self._tokens[t + 1].ne.startswith("B-PER")
        if person and whole_name_follows and (determined or self._opens(t) and self._is_noun(t)):
            return True
        if person and row >= 0 and first_name_gender(following) and (determined or self._opens(t)):
            return self._is_for_people(word.lower())
        if not self._opens(t) or word in self._capitalised or plain(following) in PARTICLES:
            return False
        return self._is_for_people(word.lower()) and len(word) > 7 if person else bool(listed_kind(word.lower()))

    def _is_for_people(self, word: str) -> bool:
        row = self._lexicon.row(word)
        return row >= 0 and self._lexicon.kinds[row].argmax() == KINDS.index("person")

    def _is_noun(self, t: int) -> bool:
        """Whether the text has the word in lower case too, or the lexicon has it only so."""
        word, known = self._tokens[t].word, self._lexicon.rows
        return word.lower() in self._words or word.lower() in known and word not in known

    def _has_determiner(self, mention: Mention, t: int) -> bool:
        return t > mention.start and plain(self._tokens[mention.start].word) in DETERMINER_KIND

    def _has_own_capital(self, t: int) -> bool:
        """Not for opening a sentence, or for being an adjective of a place."""
        word = self._tokens[t].word
        adjective = self._tokens[t].upos == "ADJ" or word.lower() in COUNTRIES
        return len(word) > 1 and word.isupper() or word.istitle() and not (self._opens(t) or adjective)

    def _is_common(self, mention: Mention, t: int, person: bool, plural: bool) -> bool:
        """Whether one word with a capital is a noun all the same: de Belg, het IP-adres, Artsen at the start."""
        token = self._tokens[t]
        if first_name_gender(token.word) or t > mention.start and self._is_title(t - 1):
            return False
        if token.word.rpartition("-")[2].islower():
            return True
        if self._has_determiner(mention, t):
            if plural and token.word.istitle() and (token.ne[2:] == "NORP" or _is_inhabitant(token.word[:-1])):
                return True
            inhabitant = _is_inhabitant(token.word) or token.ne[2:] in _OF_PEOPLES or token.upos == "ADJ"
            return person and (plural or inhabitant or self._is_title(t))
        if not (self._opens(t) and token.word.istitle()) or token.word in self._capitalised:
            return False
        untyped = token.ne in ("O", "") and self._lexicon.row(token.word.lower()) >= 0
        return untyped or self._is_noun(t) or token.word.lower() in GREETINGS

    def _is_plural(self, mention: Mention, start: int, stop: int) -> bool:
        """Many surnames look it, so only after a determiner: de Democraten, but not de jonge Jan Claes."""
        before, own = self._tokens[mention.start : start], self._tokens[start:stop]
        if not before or any(token.upos in ("NOUN", "PROPN") for token in before) or first_name_gender(own[0].word):
            return False
        return own[-1].feature("Number") == "Plur" and all(token.upos != "ADP" for token in own)

    def _is_unknown(self, t: int) -> bool:
        """Whether a word that opens a sentence is no Dutch word, so that its capital is its own."""
        word = self._tokens[t].word
        return word.istitle() and self._opens(t) and self._lexicon.row(word.lower()) < 0 and not self._is_title(t)

    def _opens(self, t: int) -> bool:
        return t == self._tree.starts[self._tree.sentence[t]] or self._tokens[t - 1].word in _BEFORE_A_CAPITAL

    def _is_surname(self, title: int, t: int) -> bool:
        """With its particles: mevrouw de Wit and trainer Van Gaal, but not de trainer van Vitesse."""
        first = self._tokens[title + 1].word
        return first.istitle() or first in ARTICLES and self._is_title(title) and t == title + 2

    def _with_particles(self, mention: Mention, start: int, person: bool) -> int:
        first = start
        while first > mention.start and plain(self._tokens[first - 1].word) in PARTICLES:
            first -= 1
        if first == start or first > mention.start and self._is_title(first - 1):
            return first
        word = self._tokens[first].word
        if word.lower() not in ARTICLES:
            return first if word.istitle() or person and first == mention.start else start
        surname = person and not (self._is_title(start) or INHABITANT.fullmatch(self._tokens[start].word))
        surname = surname and self._tokens[start].feature("Number") != "Plur"
        return first if word.istitle() and (surname or not self._opens(first)) else start

    def _is_title(self, t: int) -> bool:
        word = self._tokens[t].word.lower().rstrip(".")
        if word in TITLES:
            return True
        noun = self._tokens[t].upos != "PROPN" or not self._tokens[t].word.istitle()
        known = listed_kind(word) == "person" or is_role(word) or noun_class(word) in ("male", "female", "person")
        return known and noun and not first_name_gender(word)

    def _before_a_noun(self, t: int) -> bool:
        return t + 1 < len(self._tokens) and self._tokens[t + 1].upos in ("NOUN", "ADJ", "NUM")

    def _without_genitive(self, text: str, mention: Mention, last: int) -> str:
        """A name that also stands where it owns nothing, as Philips and McDonald's do, keeps its s."""
        token = self._tokens[last]
        if plain(text).endswith("'"):
            return text[:-1].strip()
        enclosed = any(other.end > mention.end for other in self._starting[mention.start])
        if plain(text).endswith("'s"):
            owns = enclosed or self._before_a_noun(last) or "poss" in token.deprel
            return text[:-2].strip() if owns or token.word[:-2] in self._ungoverned else text
        owns = (enclosed or "poss" in token.deprel) and self._before_a_noun(last)
        whole = token.word in self._ungoverned or first_name_gender(token.word)
        return text[:-1] if text.endswith("s") and owns and not whole else text
