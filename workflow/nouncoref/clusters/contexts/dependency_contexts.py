"""The syntactic contexts of the nouns in a sentence, such as `object:drink` for wine."""

import re
from collections.abc import Iterator

from nouncoref.corpus.document import Sentence, Token
from nouncoref.corpus.readers.alpino_tree import TreeSentence
from nouncoref.language.general import Language
from nouncoref.language.instances import DUTCH

RELATIONS = (
    "adjective",
    "subject",
    "object",
    "indirect_object",
    "prepositional_complement",
    "prepositional_modifier",
    "apposition",
    "coordination",
)
MAX_CONJUNCTS = 20  # of a longer list only the start gives coordination contexts, since every pair does
_ARGUMENTS = {  # a passive gives the logical roles
    "nsubj": "subject",
    "obl:agent": "subject",
    "obj": "object",
    "nsubj:pass": "object",
    "iobj": "indirect_object",
}
_OBLIQUES = ("obl", "obl:arg", "obl:mod", "obl:lmod", "obl:tmod")
_MODIFIERS = ("nmod", "nmod:arg", "appos")
_USED = {*_ARGUMENTS, *_OBLIQUES, *_MODIFIERS, "amod", "conj", "case", "compound:prt", "xcomp"}
_NOT_IN_A_WORD = re.compile(r"[\s_]")

Arc = tuple[int, int, str]  # dependent, head (both from 0) and UD relation


def dependency_contexts(
    sentence: Sentence, nouns: dict[int, str], language: Language = DUTCH
) -> Iterator[tuple[str, str]]:
    """(context, noun) for the `nouns` of a sentence, given by position. A context is `relation:word`."""
    tokens = sentence.tokens
    arcs = [(n, t.head - 1, t.deprel) for n, t in enumerate(tokens) if t.deprel in _USED and t.head > 0]
    arcs += sentence.shared if isinstance(sentence, TreeSentence) else _shared_subjects(tokens, arcs)
    conjuncts: dict[int, list[int]] = {}
    prepositions: dict[int, str] = {}
    particles: dict[int, str] = {}
    for dependent, head, relation in arcs:
        if relation == "case":
            if head not in prepositions and tokens[dependent].upos == "ADP":
                prepositions[head] = _plain(tokens[dependent].word)
        elif relation == "conj":
            conjuncts.setdefault(_first_conjunct(tokens, head), []).append(dependent)
        elif relation == "compound:prt":
            particles[head] = _plain(tokens[dependent].word)

    def with_conjuncts(n: int) -> list[int]:
        return [n, *conjuncts[n]] if n in conjuncts else [n]

    for dependent, head, relation in arcs:
        if relation == "amod":
            if head in nouns:
                for n in with_conjuncts(dependent):
                    if tokens[n].upos in ("ADJ", "VERB"):
                        yield "adjective:" + _adjective(tokens[n], language), nouns[head]
        elif relation in _ARGUMENTS or relation in _OBLIQUES:
            noun = dependent if dependent in nouns else _antecedent(tokens, dependent, language)
            upos = tokens[head].upos
            if noun not in nouns or upos not in ("VERB", "ADJ"):
                continue
            word = _verb(tokens[head], particles.get(head, "")) if upos == "VERB" else _lemma(tokens[head])
            for n in with_conjuncts(noun):
                if n not in nouns:
                    continue
                preposition = prepositions.get(dependent if n == noun else n) or prepositions.get(dependent)
                if preposition and (relation in _OBLIQUES or relation == "iobj"):
                    yield f"prepositional_complement:{word}_{preposition}", nouns[n]
                elif upos == "VERB" and relation in _ARGUMENTS:
                    yield f"{_ARGUMENTS[relation]}:{word}", nouns[n]
                elif relation == "nsubj":  # the wine is red
                    yield "adjective:" + word, nouns[n]
        elif relation in _MODIFIERS and head in nouns:
            for n in with_conjuncts(dependent):
                if n not in nouns:
                    continue
                if relation == "appos":
                    yield "apposition:" + nouns[n], nouns[head]
                    yield "apposition:" + nouns[head], nouns[n]
                elif preposition := prepositions.get(n) or prepositions.get(dependent):
                    yield f"prepositional_modifier:~_{preposition}_{nouns[n]}", nouns[head]
                    yield f"prepositional_modifier:{nouns[head]}_{preposition}_~", nouns[n]
    for first in conjuncts:
        keys = [nouns[n] for n in with_conjuncts(first)[:MAX_CONJUNCTS] if n in nouns]
        yield from (("coordination:" + other, key) for key in keys for other in keys if other != key)


def _shared_subjects(tokens: list[Token], arcs: list[Arc]) -> list[Arc]:
    """What Alpino co-indexes and a basic UD tree leaves out: the subject of a conjoined or controlled predicate."""
    subjects = {head: (dependent, relation) for dependent, head, relation in arcs if relation.startswith("nsubj")}
    if not subjects:
        return []
    with_object = {head for _, head, relation in arcs if relation in ("obj", "iobj")}
    passive = {token.head - 1 for token in tokens if token.deprel == "aux:pass"}
    shared = []
    for dependent, head, relation in arcs:
        if head not in subjects or dependent in subjects:
            continue
        subject, role = subjects[head]
        if relation == "conj" or (relation == "xcomp" and head not in with_object and role == "nsubj"):
            if dependent in passive:
                role = "nsubj:pass"
            elif "VerbForm=Part" not in tokens[dependent].feats:
                role = "nsubj"
            subjects[dependent] = subject, role
            shared.append((subject, dependent, role))
    return shared


def _first_conjunct(tokens: list[Token], n: int) -> int:
    for _ in range(MAX_CONJUNCTS):
        if tokens[n].deprel != "conj" or tokens[n].head <= 0:
            break
        n = tokens[n].head - 1
    return n


def _antecedent(tokens: list[Token], n: int, language: Language) -> int:
    """The word that a relative pronoun stands for, or -1."""
    if tokens[n].head <= 0 or not language.is_relative(tokens, n):
        return -1
    clause = tokens[_first_conjunct(tokens, tokens[n].head - 1)]
    return clause.head - 1 if clause.deprel == "acl:relcl" else -1


def _verb(token: Token, particle: str) -> str:
    lemma = _lemma(token)
    return lemma if "_" in token.lemma or lemma.startswith(particle) else particle + lemma


def _adjective(token: Token, language: Language) -> str:
    return _plain(language.participle(token)) if token.upos == "VERB" else _lemma(token)


def _lemma(token: Token) -> str:
    return _plain(token.lemma or token.word)


def _plain(word: str) -> str:
    return (word if word.isalpha() else _NOT_IN_A_WORD.sub("", word)).lower()
