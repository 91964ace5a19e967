"""Dutch as a `Language`, and the language of a code."""

from collections.abc import Container, Iterator, Sequence

from nouncoref.dutch.compounds import DIMINUTIVE, known_head, spellings_of_root
from nouncoref.dutch.determiners import ARTICLE_GENDER, DETERMINER_KIND
from nouncoref.dutch.key import NAME_PARTS, WORD, cluster_key
from nouncoref.dutch.old_forms import FUNCTION_WORDS
from nouncoref.dutch.parsed import Word
from nouncoref.dutch.pronouns import plain
from nouncoref.dutch.words import ADJECTIVE_ENDING, AND, NEGATIONS, RELATIVE_PRONOUNS
from nouncoref.language.codes import DUTCH_CODE
from nouncoref.language.general import Language, V


class Dutch(Language):
    """It goes by words where it can, since the parser errs on old text and Alpino's tags say less than UD's."""

    def noun_key(self, tokens: Sequence[Word], index: int) -> str:
        return cluster_key(tokens, index)

    def is_name_part(self, tokens: Sequence[Word], index: int) -> bool:
        return tokens[index].deprel == "fixed" or tokens[index].deprel in NAME_PARTS

    def is_noun(self, key: str) -> bool:
        return len(key) > 1 and key.lower() not in FUNCTION_WORDS and (key.isalpha() or bool(WORD.fullmatch(key)))

    def known_head(self, key: str, known: Container[str]) -> str:
        return known_head(key, known)

    def keys_of_root(self, root: str) -> Iterator[str]:
        return spellings_of_root(root)

    def is_plain_root(self, root: str) -> bool:
        return DIMINUTIVE not in root

    def with_keys(self, entries: dict[str, V]) -> dict[str, V]:
        return entries

    def determiner(self, head: Word, before: Sequence[Word], dependents: Sequence[Word]) -> str:
        return DETERMINER_KIND.get(_first(before), "")

    def gender(self, head: Word, before: Sequence[Word], number: str) -> str:
        return head.feature("Gender") or (ARTICLE_GENDER.get(_first(before), "") if number == "Sing" else "")

    def makes_plural(self, word: Word) -> bool:
        return word.word.lower() == AND

    def is_relative(self, tokens: Sequence[Word], index: int) -> bool:
        """After a comma, taggers take one for a demonstrative."""
        tagged = "PronType=Rel" in tokens[index].feats or tokens[index - 1].upos == "PUNCT"
        return tagged and tokens[index].word in RELATIVE_PRONOUNS

    def is_negation(self, word: Word) -> bool:
        return word.word.lower() in NEGATIONS

    def participle(self, word: Word) -> str:
        """It stays one (gesteld, winnend), as in Alpino's roots."""
        return word.word.lower().removesuffix(ADJECTIVE_ENDING)


DUTCH = Dutch(DUTCH_CODE)


def language_of(code: str) -> Language:
    return DUTCH if code == DUTCH_CODE else Language(code)


def _first(words: Sequence[Word]) -> str:
    return plain(words[0].word) if words else ""
