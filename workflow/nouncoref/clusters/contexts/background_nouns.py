"""Which words of a background sentence count as nouns."""

import re

from nouncoref.corpus.document import Token
from nouncoref.dutch.key import NAME_PARTS, cluster_key
from nouncoref.dutch.old_forms import FUNCTION_WORDS

MAX_KEY_LENGTH = 100
_WORD = re.compile(r"('[st][-_])?[^\W\d_][\w'.&/-]+")  # no numbers, signs or single letters


def noun_keys(tokens: list[Token]) -> dict[int, str]:
    """The cluster key of each noun by position. A multi-word name stands once, at the word that heads it."""
    nouns = {}
    for n, token in enumerate(tokens):
        if token.upos != "NOUN" and token.upos != "PROPN":
            continue
        if token.deprel == "fixed" or token.deprel in NAME_PARTS:
            continue
        key = cluster_key(tokens, n)
        if _is_noun(key):
            nouns[n] = key
    return nouns


def _is_noun(key: str) -> bool:
    if not 1 < len(key) <= MAX_KEY_LENGTH or key.lower() in FUNCTION_WORDS:
        return False
    return key.isalpha() or bool(_WORD.fullmatch(key))
