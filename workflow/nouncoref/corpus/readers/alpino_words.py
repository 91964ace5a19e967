"""An Alpino word node as a token, whichever attributes its generation has.

Gold treebanks have a reliable `lemma` and CGN tag (`pt`). In parser output, known by its `frame`, `root` and `pos` are
the reliable ones. The oldest files have only `word`, `root` and `pos`.
"""

from collections.abc import Callable

from nouncoref.corpus.document import Token

_BY_PT = {
    "adj": "ADJ", "bw": "ADV", "let": "PUNCT", "lid": "DET", "tsw": "INTJ", "tw": "NUM", "vg": "CCONJ",
    "vnw": "PRON", "vz": "ADP", "ww": "VERB",
}  # fmt: skip
_BY_POS = {
    "adj": "ADJ", "adv": "ADV", "comp": "SCONJ", "comparative": "SCONJ", "det": "DET", "num": "NUM", "part": "ADP",
    "pp": "ADV", "prep": "ADP", "pron": "PRON", "punct": "PUNCT", "tag": "INTJ", "verb": "VERB", "vg": "CCONJ",
}  # fmt: skip
_PRONOUNS = frozenset(
    [
        "al",
        "alle",
        "allen",
        "alles",
        "beide",
        "beiden",
        "dat",
        "datgene",
        "degene",
        "deze",
        "die",
        "dit",
        "elkaar",
        "ge",
        "gij",
        "haar",
        "hem",
        "hen",
        "het",
        "hetgeen",
        "hij",
        "hun",
        "ie",
        "ieder",
        "iedereen",
        "iemand",
        "iets",
        "ik",
        "je",
        "jij",
        "jou",
        "jullie",
        "me",
        "men",
        "mij",
        "niemand",
        "niets",
        "niks",
        "ons",
        "u",
        "veel",
        "wat",
        "we",
        "weinig",
        "welk",
        "welke",
        "wie",
        "wij",
        "ze",
        "zich",
        "zichzelf",
        "zij",
        "'t",
    ]
)
_NUMBERS = {"sg": "Sing", "pl": "Plur", "ev": "Sing", "mv": "Plur"}
_GENDERS = {"de": "Com", "het": "Neut", "zijd": "Com", "masc": "Com", "fem": "Com", "onz": "Neut"}
_ENTITIES = {"PER": "B-PER", "LOC": "B-LOC", "ORG": "B-ORG", "MISC": "B-MISC"}

Attributes = Callable[..., str]  # an element's `get`


def word_token(word: str, get: Attributes) -> Token:
    pos, pt, lemma = get("pos"), get("pt"), get("lemma")
    if pt and lemma and pt in _BY_PT and pt != "ww" and pos != "name":  # most words
        return Token(word, lemma, _BY_PT[pt], get("postag", ""))
    root = get("root", "")
    gold = bool(pt and lemma) and get("frame") is None
    upos = _gold_upos(pt, pos, get) if gold else _parser_upos(pt, pos, root or word, get)
    token = Token(word, lemma if gold else root.replace("_DIM", "") or lemma or "", upos, get("postag", ""))
    if upos == "VERB":
        if not gold:
            token.lemma = _parser_verb(root, lemma)
    elif upos == "ADJ":  # a participle used as an adjective has its verb as lemma
        token.lemma = root or token.lemma
    elif upos in ("NOUN", "PROPN"):
        gender = _GENDERS.get(get("gen")) or _GENDERS.get(get("genus"))
        number = _NUMBERS.get(get("num")) or _NUMBERS.get(get("getal"))
        token.feats = "|".join(filter(None, (gender and "Gender=" + gender, number and "Number=" + number)))
        if upos == "PROPN":
            token.ne = _ENTITIES.get(get("neclass"), "")
    return token


def _gold_upos(pt: str, pos: str, get: Attributes) -> str:
    if pt == "n":
        return "PROPN" if get("ntype") == "eigen" else "NOUN"
    if pt == "spec":
        return "PROPN" if get("spectype") == "deeleigen" else "X"
    return "ADJ" if pt == "ww" and pos == "adj" else _BY_PT.get(pt, "X")


def _parser_upos(pt: str, pos: str, root: str, get: Attributes) -> str:
    if pos == "name":
        return "PROPN"
    if pos != "noun":
        return _BY_POS.get(pos, "X")
    if pt:
        return _gold_upos(pt, pos, get)
    if root.lower() in _PRONOUNS:
        return "PRON"
    return "PROPN" if get("frame") is None and root.rpartition("_")[2][:1].isupper() else "NOUN"


def _parser_verb(root: str, lemma: str | None) -> str:
    """The particle from the root (ga_uit), which the lemma may have lost, before the infinitive or else the stem."""
    stem, _, particle = root.partition("_")
    verb = lemma or stem
    return verb if not particle or "_" in verb or (lemma and verb.startswith(particle)) else f"{particle}_{verb}"
