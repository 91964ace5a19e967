"""The cluster key: the one name of a noun in background text and gold corpus alike."""

import re
import unicodedata
from collections.abc import Sequence

from nouncoref.dutch.nouns import base_form
from nouncoref.dutch.parsed import Word

MAX_NAME_TOKENS = 12  # on either side of the token asked about
NAME_PARTS = frozenset({"flat", "flat:name", "flat:foreign", "mwp"})
WORD = re.compile(r"('[st][-_])?[^\W\d_][\w'.&/-]+")  # no numbers, signs or single letters
_ABBREVIATIONS = """afb afd bijl blz bladz ca co dhr dr drs ds fa fig fl fr gebr hfst ing inc ir jhr jr ltd mej
    mevr mgr mr mrs mw nr pag pct prof sr st"""
_OWN_STOP = re.compile(  # N.V., Z._M., Mohammed_B., dr.
    rf"([._][^\W\d_]|(^|[_-])({'|'.join(_ABBREVIATIONS.split())}))$", re.IGNORECASE
)


def cluster_key(tokens: Sequence[Word], index: int) -> str:
    """The key of the noun at `index` (from 0) in one sentence.

    A common noun is its plain singular in lower case, with a compound unsplit. A name keeps its capitals, and each of
    its words gives the whole name, joined by underscores. Only an abbreviation keeps a final full stop. A key is never
    empty and holds no white space.
    """
    token = tokens[index]
    key = _name(tokens, index) or base_form(_without_stop(token.word), _without_stop(token.lemma), _number(token))
    return key if key.isalpha() else "_".join(unicodedata.normalize("NFC", key).split()) or "_"


def is_name(key: str) -> bool:
    return key != key.lower()


def _number(token: Word) -> str:
    return "Sing" if "Number=Sing" in token.feats else "Plur" if "Number=Plur" in token.feats else ""


def _name(tokens: Sequence[Word], index: int) -> str:
    start, end = index, index + 1
    while start > 0 and index - start < MAX_NAME_TOKENS and _joined(tokens, start):
        start -= 1
    while end < len(tokens) and end - index <= MAX_NAME_TOKENS and _joined(tokens, end):
        end += 1
    if end - start == 1 and tokens[index].upos != "PROPN":
        return ""
    # Parsers disagree about the words around a name (den heer Jansen), so it runs from capital to capital.
    capitals = [n for n in range(start, end) if is_name(tokens[n].word)]
    if not any(tokens[n].upos == "PROPN" for n in capitals):
        return ""
    first, last = capitals[0], capitals[-1]
    if not first <= index <= last and tokens[index].upos == "NOUN":
        return ""
    if first == last:
        return _single_name(tokens[first])
    return _plain_name("_".join(token.word for token in tokens[first : last + 1]))


def _joined(tokens: Sequence[Word], index: int) -> bool:
    """Whether the token at `index` and the one before it belong to one multi-word unit."""
    left, right = tokens[index - 1], tokens[index]
    if right.deprel == "fixed":
        return left.upos == right.upos == "PROPN"
    return (0 < right.head <= index and right.deprel in NAME_PARTS) or (left.head > index and left.deprel in NAME_PARTS)


def _single_name(token: Word) -> str:
    word = _plain_name(token.word)
    if _number(token) == "Plur" and word[1:].islower():  # Russen; an -s goes only on the lemma's word
        return word[0] + base_form(word, _without_stop(token.lemma), "Plur" if word.endswith("en") else "")[1:]
    return word


def _plain_name(name: str) -> str:
    return _without_stop(name).replace("\u2019", "'").removesuffix("'s")


def _without_stop(word: str) -> str:
    """A tokeniser leaves the sentence's full stop on a word that could be an abbreviation, such as hand."""
    bare = word.rstrip(".\u2026")
    if bare in (word, ""):
        return word
    return bare + "." if _OWN_STOP.search(bare) else bare
