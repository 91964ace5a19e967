"""UD's trees from parsers that have other labels: ClearNLP's (spaCy's English) and TIGER's (its German).

In both, a preposition or copula heads the word that heads it in UD. Only what contexts and features read is mapped.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path

from nouncoref.corpus.document import Token
from nouncoref.errors import InputError

ToUd = Callable[[list[Token]], None]
_UD = """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated expl
    fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root vocative
    xcomp"""
_UD_LABELS = frozenset(_UD.split())
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
_CLEARNLP = """nsubjpass=nsubj:pass csubjpass=csubj:pass auxpass=aux:pass dobj=obj dative=iobj agent=obl:agent
    poss=nmod:poss prt=compound:prt relcl=acl:relcl npadvmod=obl neg=advmod predet=det preconj=cc acomp=xcomp attr=xcomp
    oprd=xcomp quantmod=advmod intj=discourse"""
_TIGER = """sb=nsubj oa=obj oa2=obj og=obj da=iobj sbp=obl:agent op=obl cvc=obl ag=nmod pg=nmod mnr=nmod app=appos
    cj=conj cd=conj ju=cc pnc=compound nmc=compound svp=compound:prt rc=acl:relcl oc=xcomp pd=xcomp cp=mark pm=mark
    cm=case ng=advmod mo=advmod ep=expl ph=expl par=parataxis"""
_TIGER_IN_A_PHRASE = {"DET": "det", "ADJ": "amod", "NUM": "nummod", "PROPN": "appos", "NOUN": "nmod"}
_TIGER_PASSIVE = "werden"


def check_ud_labels(tokens: Iterable[Token], path: Path) -> None:
    """Other schemes share some of UD's labels, but not nine in ten."""
    labels = Counter(token.deprel.partition(":")[0].lower() for token in tokens if token.deprel)
    other = Counter({label: count for label, count in labels.items() if label not in _UD_LABELS})
    if other.total() > 0.1 * labels.total():
        commonest = ", ".join(label for label, _ in other.most_common(3))
        cause = f"its dependencies have labels such as {commonest}, which are not those of Universal Dependencies"
        raise InputError(f"{cause}; give it with UD's, or without a parse", path)


def mapping_for(labels: Collection[str]) -> ToUd | None:
    """What makes UD of a sentence with a parser's `labels`, in place; None if nothing does."""
    if "pobj" in labels:
        return _from_clearnlp
    if "nk" in labels:
        return _from_tiger
    return (lambda _: None) if "nsubj" in labels and "obj" in labels else None


def _from_clearnlp(tokens: list[Token]) -> None:
    for word, preposition in _arcs(tokens, "pobj"):
        _promote(tokens, word, preposition, "case")
    for word, preposition in _arcs(tokens, "pcomp"):
        _promote(tokens, word, preposition, "mark")
    for token in (token for token in tokens if token.deprel in ("prep", "pcomp", "pobj")):
        token.deprel = "nmod" if tokens[token.head - 1].upos in _NOMINAL else "obl"
    existential = {verb for _, verb in _arcs(tokens, "expl")}
    for word, verb in _arcs(tokens, "attr", "acomp"):
        if verb in existential:
            tokens[word].deprel = "nsubj"
        elif tokens[verb].upos == "AUX":
            _promote(tokens, word, verb, "cop")
    for word, first in _arcs(tokens, "cc"):
        later = (n + 1 for n, head in _arcs(tokens, "conj") if head == first and n > word)
        tokens[word].head = next(later, first + 1)
    for word, verb in _arcs(tokens, "nsubj", "nsubjpass", "dobj"):
        if tokens[word].xpos in ("WDT", "WP") and tokens[verb].deprel == "relcl":
            tokens[word].feats = "PronType=Rel"
    _rename(tokens, _CLEARNLP)


def _from_tiger(tokens: list[Token]) -> None:
    for word, head in _arcs(tokens, "nk"):
        if tokens[head].upos == "ADP" and tokens[word].upos in _NOMINAL:
            _promote(tokens, word, head, "case")
            tokens[word].deprel = "op" if tokens[word].deprel == "mo" else tokens[word].deprel
    for word, conjunction in _arcs(tokens, "cj"):
        if tokens[conjunction].deprel == "cd" and tokens[conjunction].upos == "CCONJ":
            _promote(tokens, word, conjunction, "cc")
    for word, _ in _arcs(tokens, "oc", "pd"):
        while tokens[word].deprel in ("oc", "pd") and tokens[verb := tokens[word].head - 1].upos == "AUX":
            passive = tokens[verb].lemma == _TIGER_PASSIVE and tokens[word].feature("VerbForm") == "Part"
            _promote(tokens, word, verb, "aux:pass" if passive else "cop" if tokens[word].deprel == "pd" else "aux")
    for _, word in _arcs(tokens, "cop"):
        tokens[word].upos = "ADJ" if tokens[word].xpos == "ADJD" else tokens[word].upos  # it was an adverb
    passives = {verb for _, verb in _arcs(tokens, "aux:pass")}
    for word, head in _arcs(tokens, "sb", "nk"):
        if tokens[word].deprel == "nk":
            tokens[word].deprel = _TIGER_IN_A_PHRASE.get(tokens[word].upos, "dep")
        elif head in passives:
            tokens[word].deprel = "nsubj:pass"
    _rename(tokens, _TIGER)


def _arcs(tokens: list[Token], *labels: str) -> Iterator[tuple[int, int]]:
    """Dependent and head, from 0, as they stand when each is reached."""
    return ((n, token.head - 1) for n, token in enumerate(tokens) if token.deprel in labels and token.head > 0)


def _promote(tokens: list[Token], word: int, function_word: int, label: str) -> None:
    """The word takes its head's place and dependents, and that head hangs from it."""
    tokens[word].head, tokens[word].deprel = tokens[function_word].head, tokens[function_word].deprel
    for token in (token for token in tokens if token.head == function_word + 1):
        token.head = word + 1
    tokens[function_word].head, tokens[function_word].deprel = word + 1, label


def _rename(tokens: list[Token], table: str) -> None:
    labels = dict(item.split("=") for item in table.split())
    for token in tokens:
        label = labels.get(token.deprel, token.deprel)
        token.deprel = label if label.partition(":")[0] in _UD_LABELS else "dep"
