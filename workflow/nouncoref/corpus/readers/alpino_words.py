"""An Alpino word node as a token, whichever attributes its generation has.

Gold treebanks have a reliable `lemma` and CGN tag. In parser output, known by its `frame`, `root` and `pos` are
the reliable ones. The oldest files have only `word`, `root` and `pos`.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from nouncoref.corpus.document import Token

_BY_PT = {
    "adj": "ADJ", "bw": "ADV", "let": "PUNCT", "lid": "DET", "tsw": "INTJ", "tw": "NUM", "vg": "CCONJ",
    "vnw": "PRON", "vz": "ADP", "ww": "VERB",
}  # fmt: skip
_BY_POS = {
    "adj": "ADJ", "adv": "ADV", "comp": "SCONJ", "comparative": "SCONJ", "det": "DET", "num": "NUM", "part": "ADP",
    "pp": "ADV", "prep": "ADP", "pron": "PRON", "punct": "PUNCT", "tag": "INTJ", "verb": "VERB", "vg": "CCONJ",
}  # fmt: skip
_CLOSED_CLASSES = {"ADP", "ADV", "CCONJ", "DET", "PRON", "PUNCT"}
_PRONOUNS = frozenset(
    """'t al alle allen alles beide beiden dat datgene degene deze die dit elkaar ge gij haar hem
    hen het hetgeen hij hun ie ieder iedereen iemand iets ik je jij jou jullie me men mij niemand
    niets niks ons u veel wat we weinig welk welke wie wij ze zich zichzelf zij""".split()  # noqa: SIM905
)
_NUMBERS = dict.fromkeys(("sg", "ev"), "Number=Sing") | dict.fromkeys(("pl", "mv"), "Number=Plur")
_GENDERS = dict.fromkeys(("de", "zijd", "masc", "fem"), "Gender=Com") | dict.fromkeys(("het", "onz"), "Gender=Neut")
_ENTITIES = {"PER": "B-PER", "LOC": "B-LOC", "ORG": "B-ORG", "MISC": "B-MISC"}

Attributes = Callable[..., str]  # an element's `get`


def word_token(word: str, get: Attributes) -> Token:
    """Looking up an attribute is what extraction spends most on, so each is asked for only where it matters.

    The names that are asked for most are bytes, which lxml need not encode.
    """
    postag, lemma = get(b"postag", ""), get(b"lemma", "")
    upos, gender, number = _read_tag(postag or _tag_from_attributes(get))
    if upos in _CLOSED_CLASSES and lemma and not word[0].isupper():
        return Token(word, lemma, upos, postag)
    ne = ""
    if upos and lemma and get(b"frame") is None:  # gold
        if upos == "VERB" and get("pos") == "adj":  # a participle, whose lemma is its verb
            upos, lemma = "ADJ", get("root", word)
    else:
        root = get("root", "").replace("_DIM", "")
        upos = _parser_upos(upos, root or word, get)
        lemma = _parser_verb(root, lemma) if upos == "VERB" else root or lemma
        if upos == "NOUN" or upos == "PROPN":
            gender, number = _GENDERS.get(get("gen"), gender), _NUMBERS.get(get("num"), number)
            ne = _ENTITIES.get(get("neclass"), "") if upos == "PROPN" else ""
    token = Token(word, lemma, upos, postag, f"{gender}|{number}" if gender and number else gender or number)
    token.ne = ne
    return token


def _tag_from_attributes(get: Attributes) -> str:
    pt = get("pt")
    return f"{pt}({','.join(get(name, '') for name in ('ntype', 'spectype', 'getal', 'genus'))})" if pt else ""


@lru_cache(maxsize=1024)
def _read_tag(tag: str) -> tuple[str, str, str]:
    """The UD tag, gender and number in a CGN tag such as N(soort,ev,basis,zijd,stan)."""
    pt, *values = re.split("[(,)]", tag.lower())
    if pt != "n":
        return "PROPN" if "deeleigen" in values else _BY_PT.get(pt, "X" if pt else ""), "", ""
    gender, number = (next((table[v] for v in values if v in table), "") for table in (_GENDERS, _NUMBERS))
    return "PROPN" if "eigen" in values else "NOUN", gender, number


def _parser_upos(tagged: str, root: str, get: Attributes) -> str:
    pos = get("pos")
    if pos == "name":
        return "PROPN"
    if pos != "noun":
        return _BY_POS.get(pos, "X")
    if tagged:
        return tagged
    if root.lower() in _PRONOUNS:
        return "PRON"
    return "PROPN" if root.rpartition("_")[2][:1].isupper() and get("frame") is None else "NOUN"


def _parser_verb(root: str, lemma: str) -> str:
    """The particle from the root (ga_uit), which the lemma may have lost, before the infinitive or else the stem."""
    stem, _, particle = root.partition("_")
    verb = lemma or stem
    return verb if not particle or "_" in verb or (lemma and verb.startswith(particle)) else f"{particle}_{verb}"
