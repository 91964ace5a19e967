"""Any language, known only by its lemmas and by UD's tags, features and labels."""

import unicodedata
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from nouncoref.dutch.key import MAX_NAME_TOKENS, is_name
from nouncoref.dutch.parsed import Word
from nouncoref.language.codes import CAPITALISE_NOUNS

__all__ = ["Language", "is_name"]

V = TypeVar("V")
_SHORTEST_HEAD, _SHORTEST_MODIFIER, _LONGEST = 4, 3, 60  # letters


@dataclass(frozen=True)
class Language:
    """`tokens` are those of one sentence, and a place among them counts from 0."""

    code: str

    def noun_key(self, tokens: Sequence[Word], index: int) -> str:
        """The one name of a noun in background and corpus: its lemma in lower case, or the lemmas of its whole name.

        A key is never empty and holds no white space.
        """
        words = [_lemma(tokens[index]).lower()]
        if tokens[index].upos == "PROPN":
            near = range(max(index - MAX_NAME_TOKENS, 0), min(index + MAX_NAME_TOKENS + 1, len(tokens)))
            head = self._name_head(tokens, index)
            own = [n for n in near if self._name_head(tokens, n) == head]
            proper = [n for n in own if tokens[n].upos == "PROPN"]  # so a title before it is left out
            words = [_with_capital(tokens[n]) for n in own if proper[0] <= n <= proper[-1]]
        return "_".join(unicodedata.normalize("NFC", " ".join(words)).split()) or "_"

    def is_name_part(self, tokens: Sequence[Word], index: int) -> bool:
        """Whether the word belongs to a name or fixed phrase that another word heads."""
        token, relation = tokens[index], _relation(tokens[index])
        if relation == "compound" and token.head > 0:
            return token.upos == tokens[token.head - 1].upos == "PROPN"
        return relation in ("flat", "fixed") or token.deprel.endswith(":flat")

    def is_noun(self, key: str) -> bool:
        """Of what is tagged as one. Numbers, signs and single letters of an alphabet are none."""
        return key[0].isalpha() and (len(key) > 1 or key.lower() == key.upper())

    def known_head(self, key: str, known: Container[str]) -> str:
        """The key if it is known, or else its head if that is, or else nothing.

        A name's head is its first known word. A compound's is what follows a hyphen or another known word.
        """
        if key in known:
            return key
        if is_name(key):
            return next((word for word in key.split("_") if is_name(word) and word in known), "")
        _, hyphen, last = key[-_LONGEST:].rpartition("-")
        if hyphen and last in known:
            return last
        for cut in range(_SHORTEST_MODIFIER, len(last) - _SHORTEST_HEAD + 1):
            stems = last[:cut], last[: max(cut - 1, _SHORTEST_MODIFIER)]  # a letter may link the parts
            if last[cut:] in known and any(stem in known for stem in stems):
                return last[cut:]
        return ""

    def keys_of_root(self, root: str) -> Iterator[str]:
        """For a word in a file of Brown clusters."""
        yield "_".join(root.split())

    def is_plain_root(self, root: str) -> bool:
        """Where several roots give one key, a plain one comes first."""
        return True

    def with_keys(self, entries: dict[str, V]) -> dict[str, V]:
        """A source's words, also in lower case as keys are. Where nouns have a capital, that spelling counts."""
        nouns = (word for word in entries if self.code in CAPITALISE_NOUNS and word == word.capitalize())
        lowered = {word.lower(): value for word, value in reversed(entries.items())}
        return lowered | entries | {noun.lower(): entries[noun] for noun in nouns}

    def determiner(self, head: Word, before: Sequence[Word], dependents: Sequence[Word]) -> str:
        """definite, demonstrative, indefinite, possessive or nothing. An article may be the noun's own suffix.

        Of the mention's words, some stand `before` its head and some are the head's `dependents`.
        """
        determiners = [word for word in dependents if _relation(word) == "det"]
        if any(word.deprel.endswith(":poss") or word.feature("Poss") == "Yes" for word in dependents):
            return "possessive"
        if any(word.feature("PronType") == "Dem" for word in determiners):
            return "demonstrative"
        marks = {word.feature("Definite") for word in [*determiners, head]}
        if "Def" in marks:
            return "definite"
        return "indefinite" if any("Ind" in marks or w.feature("PronType") == "Art" for w in determiners) else ""

    def gender(self, head: Word, before: Sequence[Word], number: str) -> str:
        """As UD spells it; nothing in a language without gender."""
        return head.feature("Gender")

    def makes_plural(self, word: Word) -> bool:
        """Of a conjunct's dependent. UD does not tell `and` from `or`."""
        return _relation(word) == "cc"

    def is_relative(self, tokens: Sequence[Word], index: int) -> bool:
        """Of an argument of a relative clause."""
        return "Rel" in tokens[index].feature("PronType").split(",")

    def is_negation(self, word: Word) -> bool:
        return "Neg" in (word.feature("Polarity"), word.feature("PronType"))

    def participle(self, word: Word) -> str:
        """The one spelling of a verb that serves as an adjective."""
        return _lemma(word)

    def _name_head(self, tokens: Sequence[Word], index: int) -> int:
        for _ in range(MAX_NAME_TOKENS):  # which also ends a cycle
            if tokens[index].head <= 0 or not self.is_name_part(tokens, index):
                break
            index = tokens[index].head - 1
        return index


def _relation(word: Word) -> str:
    return word.deprel.partition(":")[0]


def _lemma(word: Word) -> str:
    return word.lemma or word.word


def _with_capital(word: Word) -> str:
    """Some lemmatisers write names in lower case."""
    lemma = _lemma(word)
    if is_name(lemma) or not is_name(word.word):
        return lemma
    return lemma.upper() if word.word.isupper() else lemma.capitalize()
