"""Which words of a background sentence count as nouns."""

import re

from nouncoref.clusters.key import cluster_key
from nouncoref.corpus.document import Token

MAX_KEY_LENGTH = 100
# Old articles and pronouns, which a parser trained on modern Dutch takes for nouns and names.
_FUNCTION_WORDS = frozenset(
    [
        "de",
        "den",
        "der",
        "des",
        "dien",
        "dezen",
        "dezer",
        "dezes",
        "een",
        "ene",
        "enen",
        "ener",
        "eens",
        "eenen",
        "eener",
        "ten",
        "ter",
        "van",
        "en",
        "het",
        "'t",
        "'n",
        "'k",
        "'s",
        "ge",
        "gij",
        "u",
        "uw",
        "uwe",
        "uwen",
        "uwer",
        "je",
        "jij",
        "mij",
        "mijn",
        "mijne",
        "mijnen",
        "mijner",
        "zijn",
        "zijne",
        "zijnen",
        "zijner",
        "zijns",
        "hare",
        "harer",
        "hun",
        "hunne",
        "hunnen",
        "hunner",
        "onzen",
        "onzer",
        "welken",
        "welker",
        "wier",
        "wiens",
    ]
)
_WORD = re.compile(r"('[st][-_])?[^\W\d_][\w'.&/-]+")  # no numbers, signs or single letters


def noun_keys(tokens: list[Token]) -> dict[int, str]:
    """The cluster key of each noun by position. A multi-word name stands once, at the word that heads it."""
    nouns = {}
    for n, token in enumerate(tokens):
        if token.upos != "NOUN" and token.upos != "PROPN":
            continue
        if token.deprel == "fixed" or token.deprel.startswith("flat"):
            continue
        key = cluster_key(tokens, n)
        if len(key) <= MAX_KEY_LENGTH and key.lower() not in _FUNCTION_WORDS and _WORD.fullmatch(key):
            nouns[n] = key
    return nouns
