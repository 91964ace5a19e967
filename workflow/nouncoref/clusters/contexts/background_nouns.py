"""Which words of a background sentence count as nouns."""

from nouncoref.corpus.document import Token
from nouncoref.language.general import Language
from nouncoref.language.instances import DUTCH

MAX_KEY_LENGTH = 100


def noun_keys(tokens: list[Token], language: Language = DUTCH) -> dict[int, str]:
    """The cluster key of each noun by position. A multi-word name stands once, at the word that heads it."""
    nouns = {}
    for n, token in enumerate(tokens):
        if (token.upos == "NOUN" or token.upos == "PROPN") and not language.is_name_part(tokens, n):
            key = language.noun_key(tokens, n)
            if len(key) <= MAX_KEY_LENGTH and language.is_noun(key):
                nouns[n] = key
    return nouns
