"""Which words of a background sentence count as nouns."""

import re

from nouncoref.clusters.key import NAME_PARTS, cluster_key
from nouncoref.corpus.document import Token

MAX_KEY_LENGTH = 100
# Old articles and pronouns, which a parser trained on modern Dutch takes for nouns and names.
_FUNCTION_WORDS = frozenset(
    """'k 'n 's 't dat de den der des dezen dezer dezes die dien een eenen eener eens elkander en
    ene enen ener ge gij hare harer het hetwelk hun hunne hunnen hunner hy in je jij mij mijn mijne
    mijnen mijner my myn myne onzen onzer op syn te ten ter u uw uwe uwen uwer van wat weder welken
    welker wiens wier wy zijn zijne zijnen zijner zijns zo zoo zy zyn zyne""".split()  # noqa: SIM905
)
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
    if not 1 < len(key) <= MAX_KEY_LENGTH or key.lower() in _FUNCTION_WORDS:
        return False
    return key.isalpha() or bool(_WORD.fullmatch(key))
