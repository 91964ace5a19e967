"""What the detector knows of a span's head."""

from collections import Counter
from typing import Any

from nouncoref.corpus.phrases import NOUNS
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.noun_classes import noun_class
from nouncoref.dutch.pronouns import PRONOUNS
from nouncoref.dutch.referents import listed_kind
from nouncoref.dutch.words import CLAUSE_OPENERS, NEGATIONS
from nouncoref.resolve.mentions.spans import Phrases

_CLAUSES = ("ccomp", "csubj", "xcomp", "advcl")


def head_features(
    p: Phrases, head: int, words: Counter[str], lemmas: Counter[str], names: Counter[str]
) -> dict[str, Any]:
    """The counts are the document's."""
    return _in_its_clause(p, head, words) | _salience(p, head, lemmas, names)


def _in_its_clause(p: Phrases, head: int, counts: Counter[str]) -> dict[str, Any]:
    """The governor and its other dependants tell an idiom's noun, and a het that refers to nothing."""
    token, governor = p.tree.tokens[head], p.tree.governor[head]
    lemma = (token.lemma or token.word).lower()
    verb = p.tree.tokens[governor].lemma.lower() if governor >= 0 else "-"
    own = {p.relations[child]: child for child in p.tree.children[head]}
    sisters = {p.relations[child] for child in p.tree.children[governor]} if governor >= 0 else set()
    case, determiner = (p.words[own[name]] if name in own else "-" for name in ("case", "det"))
    closed = p.words[head] if p.tags[head] not in NOUNS else p.tags[head]
    ahead = p.words[head + 1 : min(head + 12, p.bounds[head][1])]
    return {
        "head_word": p.words[head],
        "head_lemma": lemma,
        "head_ending": p.words[head][-3:],
        "head_tag": token.xpos or token.upos or "-",
        "head_label": f"{token.upos} {token.deprel}",
        "head_entity": token.ne or "-",
        "head_class": noun_class(lemma),
        "idiom": f"{case} {determiner} {p.words[head]}",
        "case_determiner": f"{case} {determiner}",
        "verb_object": f"{verb} {p.words[head]}",
        "governor": f"{verb} {p.relations[head]}",
        "role": f"{closed} {token.deprel} {p.tags[governor] if governor >= 0 else '-'} {'cop' in sisters}",
        "head_count": counts[p.words[head]] / (len(p.words) + 1000) * 1000,
        "head_capital": token.word[:1].isupper() + 2 * (head == p.bounds[head][0]),
        "head_length": len(token.word),
        "predicate": "cop" in own,
        "relative_clause": "acl" in own,
        "sister_clause": not sisters.isdisjoint(_CLAUSES),
        "clause_ahead": next((n for n, word in enumerate(ahead) if word in CLAUSE_OPENERS), 12),
        "negated": any(word in NEGATIONS for word in p.words[max(head - 3, 0) : head]),
        "sentence_length": p.bounds[head][1] - p.bounds[head][0],
    }


def _salience(p: Phrases, head: int, lemmas: Counter[str], names: Counter[str]) -> dict[str, Any]:
    """Some conventions mark only what a text is about."""
    token, name = p.tree.tokens[head], p.name_at.get(head)
    neuter = p.last_neuter[head] if p.words[head] in PRONOUNS else -1
    return {
        "neuter_before": min(p.tree.sentence[head] - p.tree.sentence[neuter], 3) if neuter >= 0 else 3,
        "tokens_from_neuter": min(head - neuter, 30) if neuter >= 0 else 30,
        "first_name": bool(name and first_name_gender(p.words[name[0]])),
        "head_as_written": token.word if name or token.upos == "ADJ" else token.lemma.lower() or token.word,
        "head_referent": listed_kind(token.lemma.lower()) or "-",
        "repeats": min(lemmas[token.lemma.lower()], 4),
        "name_repeats": min(names[" ".join(p.words[slice(*name)])], 4) if name else 0,
        "relation": token.deprel or "-",
        "opening": p.tree.sentence[head] == 0,
        "governed_by_name": p.tree.governor[head] in p.name_at,
    }
