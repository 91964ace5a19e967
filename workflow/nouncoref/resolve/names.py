"""Names, read from capitals and digits, since the parser often breaks a foreign or long one apart."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, count
from operator import ne
from weakref import WeakKeyDictionary

from nouncoref.corpus.entity_types import entity_type
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch import name_parts as parts
from nouncoref.dutch.determiners import DETERMINER_KIND
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.name_parts import COUNTRIES, JOINING, LEGAL_FORMS, PARTICLES
from nouncoref.dutch.names import (
    AFTER_A_TOWN,
    ARTICLES,
    INHABITANT,
    INSTITUTIONS,
    SUFFIXES,
    TITLES,
    WITHIN_INSTITUTIONS,
)
from nouncoref.dutch.names import PARTICLES as SURNAME_PARTICLES
from nouncoref.dutch.pronouns import PRONOUNS
from nouncoref.dutch.referents import listed_kind
from nouncoref.dutch.roles import PORTFOLIOS, is_role
from nouncoref.dutch.words import AND

_MAX_TOKENS = 12
_MAX_ACRONYM = 7  # letters
_INITIALS = re.compile(r"(?:[A-Z][a-z]?\.)+[A-Z]?|[A-Z]")
_BEFORE_AN_OPENING = frozenset({'"', "'", ":", ",,", "''"})
_LINKS = JOINING | SURNAME_PARTICLES
_INSTITUTION_LINKS = _LINKS | WITHIN_INSTITUTIONS
_GOING_ON = _INSTITUTION_LINKS | parts.BEFORE_A_PARTICLE | set(".('\"")
_NEVER_NAMES = {*PRONOUNS, *DETERMINER_KIND, *parts.OPENING_PARTICLES}
_ARGUMENTS = ("nsubj", "obj", "iobj")
_FOUND: WeakKeyDictionary[Tree, list[tuple[int, int]]] = WeakKeyDictionary()
_entity_type = lru_cache(entity_type)
_gender = lru_cache(maxsize=100_000)(first_name_gender)


def find_names(tree: Tree) -> list[tuple[int, int]]:
    """The span of each, with its particles, initials and model number, and without a title or role."""
    if tree not in _FOUND:
        _FOUND[tree] = list(_Reader(tree).names())
    return list(_FOUND[tree])


@lru_cache(maxsize=100_000)
def _is_person_noun(noun: str) -> bool:
    listed = noun in TITLES or noun in parts.ADDRESSES or is_role(noun) or listed_kind(noun) == "person"
    return listed and not _gender(noun)


class _Reader:
    """A document's words. Each list ends in blanks, so that looking a few words ahead or back needs no check."""

    def __init__(self, tree: Tree) -> None:
        self.tree, self.tokens = tree, tree.tokens
        self.words = [parts.AS_WRITTEN.get(t.form, t.norm) if t.norm else t.form for t in tree.tokens] + [""] * 4
        self.lower = list(map(str.lower, self.words))
        self.sentence = tree.sentence + [-1] * 4
        cased = compress(count(), map(ne, self.words, self.lower))
        capitals = [t for t in cased if self.lower[t] not in _NEVER_NAMES]
        self.named: set[int] = set()
        for t in capitals:
            if self._in_name(t):
                self.named.add(t)
        # What the text shows of a word elsewhere settles what it is where a capital says nothing.
        self.certain = {self.words[t] for t in self.named if not self._opens(t) and self.tokens[t].upos == "PROPN"}
        self.named.update(t for t in capitals if self._opens_with_known_name(t))
        alone = (t for t in self.named if self.lower[t - 1] not in _LINKS and t - 1 not in self.named)
        self.organisations = {self.words[t] for t in alone if self._type(t) == "organisation"}
        self.surnames = {
            (self.lower[t - 1], self.words[t])
            for t in self.named
            if self.lower[t - 1] in SURNAME_PARTICLES
            and (self._is_given(t - 2) or self.words[t - 1].istitle() and not self._opens(t - 1))
        }

    def names(self) -> Iterator[tuple[int, int]]:
        end = 0
        for t in sorted(self.named):
            if t >= end:
                start, end = self._start(t, end), t + 1
                while end - start < _MAX_TOKENS and (further := self._continued(start, end)):
                    end = further
                yield start, end

    def _opens(self, t: int) -> bool:
        """Whether any word would have a capital here."""
        before, first = self.words[t - 1], self.tree.starts[self.sentence[t]]
        if t == first or before in _BEFORE_AN_OPENING:
            return True
        return not before.isalnum() and t - first < 4 and not any(word[0].isalnum() for word in self.words[first:t])

    def _type(self, t: int) -> str:
        return _entity_type(self.tokens[t].ne)

    def _is_given(self, t: int) -> bool:
        """A first name or initials."""
        word = self.words[t]
        return word[:1].isupper() and bool(_gender(word) or _INITIALS.fullmatch(word))

    def _is_capital(self, t: int, sentence: int) -> bool:
        return self.words[t][:1].isupper() and self.sentence[t] == sentence

    def _in_name(self, t: int) -> bool:
        token, word, lower = self.tokens[t], self.words[t], self.lower[t]
        if token.upos == "PUNCT" or word[0].isdigit() or self._is_title(t):
            return False
        opens = self._opens(t)
        if _gender(word) and word[0].isupper() and (lower not in parts.ALSO_WORDS or self._names_somebody(t)):
            return True
        if token.upos == "ADJ" and token.ne[2:] in ("NORP", "") and word[0].isalpha():
            of_a_place = token.ne[2:] or lower.endswith(parts.PLACE_ADJECTIVE_ENDINGS)
            portfolio = self.lower[t + 1] in PORTFOLIOS and self.words[t + 1].istitle()
            if opens:  # Klein gaf hem een medaille
                return token.deprel == "nsubj" and self._names_somebody(t) and self.tokens[t + 1].upos == "VERB"
            return self._is_surname(t) or portfolio or not of_a_place
        if not opens or token.upos == "PROPN" or not word[1:].islower() and len(word) > 1:
            return True
        joined = self.tokens[t + 1 : t + 2] and self.tokens[t + 1].ne[:1] == "I" or self._is_first_of_two(t)
        return self._type(t) == "person" and token.upos in ("NOUN", "SYM", "X") and (joined or self._names_somebody(t))

    def _is_first_of_two(self, t: int) -> bool:
        return self.words[t + 1] == AND and self._is_capital(t + 2, self.sentence[t])

    def _names_somebody(self, t: int) -> bool:
        """Whether a word that opens a sentence stands before a surname, or alone before a verb in the singular."""
        if self.sentence[t + 1] != self.sentence[t]:
            return False
        following = self.tokens[t + 1]
        acts = "VerbForm=Fin" in following.feats and "Number=Sing" in following.feats
        return acts or self._is_given(t) and self.words[t + 1].istitle() and not self._is_given(t + 1)

    def _opens_with_known_name(self, t: int) -> bool:
        known = t not in self.named and self.words[t] in self.certain and self._opens(t)
        return known and self.tokens[t].upos not in ("ADP", "DET", "PRON", "ADV") and not self._is_title(t)

    def _is_surname(self, t: int) -> bool:
        """Jan Groot, Frank de Boer, De Wit: whatever else the word may be."""
        if self.words[t - 1] in parts.CAPITAL_PARTICLES:
            return self.lower[t] in parts.AFTER_DE
        if self.lower[t - 1] == parts.DE:
            return self.lower[t] in parts.AFTER_DE and t - 2 in self.named
        return t - 1 in self.named and self._is_given(t - 1) and self.lower[t] not in COUNTRIES

    def _is_title(self, t: int) -> bool:
        """Many a surname is a trade too: `Bakker Jansen`, but `Jan Bakker`, `De Boer` and `zei Visser`."""
        token, noun = self.tokens[t], self.lower[t].rstrip(".")
        if not _is_person_noun(noun):
            return False
        if token.word.isupper():
            return len(noun) > 3 or is_role(noun)  # CEO, but not ING
        before_name = self._is_capital(t + 1, self.sentence[t]) or self.words[t + 1] == "." and noun in TITLES
        if self._is_surname(t):
            return False
        if noun in parts.TRADE_SURNAMES and (not before_name or self.lower[t + 1].replace(".", "") in LEGAL_FORMS):
            return self.lower[t - 1] in DETERMINER_KIND and token.upos != "PROPN"
        if token.upos != "PROPN":
            return not (t - 1 in self.named and self.tokens[t].ne[:1] == "I" and self._type(t) == "person")
        listed = noun in TITLES or noun in parts.ADDRESSES or is_role(noun)
        return listed and (before_name or t - 1 not in self.named and self.lower[t + 1] in SURNAME_PARTICLES)

    def _is_inhabitant(self, t: int) -> bool:
        return (self.lower[t - 1] == parts.DE or self._is_given(t + 1)) and (
            self.lower[t] in parts.NATIONALS or bool(INHABITANT.fullmatch(self.words[t]))
        )

    def _start(self, t: int, earliest: int) -> int:
        """Where a name starts whose first word, particles aside, is `t`."""
        if self.lower[t - 1] not in _LINKS and self.lower[t - 1] not in parts.OPENING_PARTICLES:
            return t
        for start in range(max(t - 3, earliest, self.tree.starts[self.sentence[t]]), t):
            first, *others = self.lower[start:t]
            particles = first in parts.OPENING_PARTICLES and SURNAME_PARTICLES.issuperset(others)
            if particles and self._is_particle(start, t):
                return start
        return t

    def _is_particle(self, start: int, t: int) -> bool:
        """`De Groot zei` and `Van Wijk woonde`, but not `De Rotterdammers wonnen` or `Van Ede naar Epe`."""
        word, lower, token = self.words[start], self.lower[start], self.tokens[start]
        if lower in parts.CLITIC_PARTICLES:
            return self.tokens[t].upos == "PROPN" and self.tokens[t].ne[2:] not in ("DATE", "TIME")
        if word == lower:  # mevrouw de Vries, but not de koning van Spanje
            return self.lower[start - 1].rstrip(".") in parts.FORMAL_ADDRESSES and self._type(t) != "location"
        if not self._opens(start) or (self.lower[t - 1], self.words[t]) in self.surnames:
            return True
        if lower in DETERMINER_KIND and lower not in parts.NO_ARTICLES_TODAY:
            person = self._type(t) == "person" and self.tokens[t].upos == "PROPN" and t + 1 not in self.named
            surname = (
                self.lower[t] in parts.AFTER_DE or person and self._names_somebody(t) and not self._is_inhabitant(t)
            )
            return token.upos == "PROPN" and self.tokens[t].ne[:1] == "I" or lower == parts.DE and surname
        inverted = self._names_somebody(t) and self.lower[t + 2] in parts.ONLY_SUBJECTS  # Van Philips kreeg hij
        if lower == parts.VAN and t == start + 1 and (inverted or self.lower[t + 1] in parts.AFTER_A_SOURCE):
            return False
        if token.upos != "ADP" or self.tokens[t].ne[:1] == "I":
            return True
        return not (
            self._is_given(t) or self._type(t) == "location" and not self._names_somebody(t)
        ) and self._is_subject(t)

    def _is_subject(self, t: int) -> bool:
        """Whether the verb after the word has no other subject."""
        if self.tree.relation(t) == "nsubj" or self.tree.relation(t - 1) == "nsubj":
            return True
        siblings = self.tree.children[self.tree.governor[t]]
        return self._names_somebody(t) and not any(self.tree.relation(other) == "nsubj" for other in siblings)

    def _continued(self, start: int, end: int) -> int:
        """The name's new end if it goes on after `end`, and otherwise 0."""
        words, sentence = self.words, self.sentence[start]
        if self.sentence[end] != sentence:
            return 0
        if end in self.named:
            return 0 if self._starts_another(start, end) else end + 1
        if self.lower[end].rstrip(".") in SUFFIXES or self._is_model_number(end):
            return end + 1
        if self.lower[end] not in _GOING_ON:
            return 0
        if tail := AFTER_A_TOWN.match(" ".join(words[end : end + 3])):
            after = end + len(tail[0].split())
            return after if self.sentence[after - 1] == sentence and not self._is_given(end - 1) else 0
        links = end
        if words[end] == "." and _INITIALS.fullmatch(words[end - 1]):
            links += 1
        elif words[end] + words[end + 2] in ("()", "''", '""') and words[end + 1].istitle():
            person = self._is_given(end - 1) or self._is_given(end + 1) or self._type(end - 1) == "person"
            links += 3 * person  # Johanna (Jo) Smit
        institution = any(word.endswith(INSTITUTIONS) for word in self.lower[start:end]) and not self._is_given(start)
        allowed = _INSTITUTION_LINKS if institution or self._type(start) == "organisation" else _LINKS
        t = links
        while t < links + 3 and t not in self.named and (self.lower[t] in allowed or self._in_het(t)):
            t += 1
        if t not in self.named or self.sentence[t] != sentence:
            return 0
        return t + 1 if links > end or self._joins(start, end, t, institution) else 0

    def _in_het(self, t: int) -> bool:
        """Sophie in 't Veld, Jan op den Kamp."""
        return (self.lower[t], self.lower[t + 1]) in parts.DOUBLE_PARTICLES and self._is_given(t - 1)

    def _starts_another(self, start: int, t: int) -> bool:
        """Whether a second name follows the first with nothing in between."""
        if self.lower[t - 1] in PORTFOLIOS and self.lower[t] not in PORTFOLIOS and self._after_role(start):
            return True
        if t == start + 1 and self._is_inhabitant(start) and not self._is_given(start):  # de Belg Philippaerts
            return True
        first_name, surname_follows = _gender(self.words[t]), self._surname_follows(t)
        if self._is_given(t - 1):  # gaf Anna Karel een boek
            if not first_name or surname_follows and self.tokens[t].ne[:1] != "B":
                return False
            opposite = first_name == -_gender(self.words[t - 1])
            after_verb = start > 0 and "VerbForm=Fin" in self.tokens[start - 1].feats
            apart = self.tree.relation(t) in _ARGUMENTS and self.tree.relation(start) in _ARGUMENTS
            return apart or opposite and after_verb and self.lower[t + 1] in DETERMINER_KIND
        person = self._type(t) == "person" and self.tokens[t].ne[:1] == "B"
        if person and self._type(t - 1) in ("organisation", "location") and (first_name or surname_follows):
            return True
        after_whole_name = self._is_given(start) and t - start > 1
        return bool(first_name) and surname_follows and (after_whole_name or self._after_role(start))

    def _surname_follows(self, t: int) -> bool:
        return t + 1 in self.named or self.lower[t + 1] in SURNAME_PARTICLES and t + 2 in self.named

    def _after_role(self, start: int) -> bool:
        """Whether the name says what somebody is minister or trainer of: Financiën, or Veiligheid after Justitie en."""
        before = self.lower[max(start - 6, 0) : start]
        linked = self.lower[start - 1] in parts.BEFORE_A_PORTFOLIO or self.words[start - 1].istitle()
        return linked and any(map(is_role, before))

    def _joins(self, start: int, end: int, t: int, institution: bool) -> bool:
        """Whether the words between two capitals belong to the name: Vincent van Gogh, but not Jan van Philips."""
        link, inside = self.words[end], self.tokens[t].ne[:1] == "I"
        if link == "&" or link.istitle():
            return not (self.lower[end - 1] in PORTFOLIOS and self._after_role(start))
        if self._is_given(end - 1) and link != "-":
            if self.lower[t - 1] in DETERMINER_KIND and end == t - 1:  # gaf Anna de Volkskrant
                return inside or self.lower[t] in parts.AFTER_DE or self.tokens[t].ne[2:] in ("PERSON", "PER", "")
            return self.words[t] not in self.organisations and (inside or self._type(t) != "organisation")
        whole_name = self._is_given(start) and end - start > 1
        if whole_name and (self.lower[t - 1] in ARTICLES or self._type(t) != "person"):  # Els Kok van de Hema
            return False
        if institution and self._type(t) == "location" and self.lower[end - 1].endswith(parts.NAMED_AFTER_A_PLACE):
            return True
        return inside or self.tokens[end].upos == "PROPN"

    def _is_model_number(self, t: int) -> bool:
        """A number that counts nothing: de iPhone 4, but not `verkocht Apple 4 miljoen toestellen`."""
        word = self.words[t]
        if not word[:1].isdigit() or "," in word:
            return False
        counts = self.sentence[t + 1] == self.sentence[t] and self.tokens[t + 1].upos in ("NOUN", "NUM", "SYM")
        return not (counts or self.words[t + 1] == "%") or not word.replace(".", "").isdigit()


def bare_name(words: list[str]) -> str:
    """In lower case, without a genitive's apostrophe, full stops or a legal form. A country has one name."""
    plain = [word.lower().replace("’", "'").removesuffix("'s").replace(".", "") for word in words]
    while len(plain) > 1 and plain[-1] in LEGAL_FORMS:
        plain.pop()
    name = " ".join(filter(None, plain))
    return COUNTRIES.get(name, name)


def acronym(words: list[str]) -> str:
    """Of a name of several words: its initials. Of a short name in capitals: itself."""
    letters = "".join(words).replace(".", "")
    if letters[1:] != letters[1:].lower() and sum(map(str.islower, letters)) <= 2 and len(letters) <= _MAX_ACRONYM:
        return "".join(filter(str.isupper, letters)).lower()
    parts = [part for word in bare_name(words).split() for part in word.split("-") if part not in PARTICLES]
    return "".join(part[:1] for part in parts) if len(parts) > 1 else ""


def bracketed(tree: Tree, t: int) -> bool:
    """Whether the token is an abbreviation between brackets."""
    if not (0 < t < len(tree.tokens) - 1 and tree.tokens[t - 1].word == "(" and tree.tokens[t + 1].word == ")"):
        return False
    word = tree.tokens[t].word
    return sum(map(str.isupper, word)) > 1 and len(word) <= 2 * _MAX_ACRONYM
