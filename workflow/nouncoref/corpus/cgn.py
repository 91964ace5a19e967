"""From the Dutch CGN tags and Alpino relations that corpora bring to the UD names that the features read."""

import re

from nouncoref.corpus.document import Sentence, Token

_UPOS = {"N": "NOUN", "ADJ": "ADJ", "WW": "VERB", "TW": "NUM", "VNW": "PRON", "LID": "DET", "VZ": "ADP"}
_UPOS |= {"VG": "CCONJ", "BW": "ADV", "TSW": "INTJ", "LET": "PUNCT", "SPEC": "X"}
_FEATURES = {"zijd": "Gender=Com", "onz": "Gender=Neut", "ev": "Number=Sing", "singular": "Number=Sing"}
_FEATURES |= {"mv": "Number=Plur", "plural": "Number=Plur", "mascfem": "Gender=Com", "neutral": "Gender=Neut"}
_RELATIONS = {"su": "nsubj", "obj1": "obj", "obj2": "iobj", "app": "appos", "mwp": "flat", "cnj": "conj"}
_RELATIONS |= {"predc": "xcomp", "ROOT": "root"}


def add_ud_tags(token: Token) -> None:
    """Fill `upos` and `feats` from a CGN tag, such as N[soort,ev], N(soort,ev) or N with type=name|num=singular."""
    tag, *parts = re.findall(r"[\w-]+", f"{token.xpos} {token.feats}") or [""]
    if token.upos or tag not in _UPOS:
        return
    token.upos, values = _UPOS[tag], set(parts)
    if {"eigen", "deeleigen", "name"} & values or (token.xpos == "SPEC" and token.ne not in ("", "O")):
        token.upos = "PROPN"
    elif tag == "VNW" and {"prenom", "prenominal"} & values and not {"bez", "possessive"} & values:
        token.upos = "DET"
    elif tag == "VNW" and "adv-pron" in values:
        token.upos = "ADV"
    elif {"onder", "subord"} & values:
        token.upos = "SCONJ"
    token.feats = "|".join(sorted({_FEATURES[value] for value in values if value in _FEATURES}))


def use_ud_relations(sentence: Sentence) -> None:
    """Rename Alpino's relations and keep its heads. A preposition's object is no direct object."""
    for token in sentence.tokens:
        governor = sentence.tokens[token.head - 1].upos if token.head > 0 else ""
        if token.deprel == "obj1" and governor == "ADP":
            token.deprel = "obl"
        elif token.deprel == "mod" and governor in ("NOUN", "PROPN"):
            token.deprel = "nmod" if token.upos == "ADP" else "amod"
        else:
            token.deprel = _RELATIONS.get(token.deprel, token.deprel)
