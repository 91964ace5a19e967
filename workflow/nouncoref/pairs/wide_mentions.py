"""Mentions of all three NP types, with the further columns that Hoste's features read."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import cast

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.noun_classes import noun_class
from nouncoref.dutch.pronouns import PRONOUNS, in_its_clause, is_human, plain
from nouncoref.dutch.words import GENITIVE_ENDING
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.describe import describe_mentions, in_text_order
from nouncoref.pairs.mentions import Mentions

NP_TYPES = ("pronoun", "name", "common")
_FUNCTIONS = {"nsubj": "subject", "obj": "object", "iobj": "object", "xcomp": "predicate"}
_SUBORDINATE = ("ccomp", "xcomp", "advcl", "acl", "csubj")
_CONTENT = ("NOUN", "PROPN", "ADJ", "VERB", "NUM")
_MAX_STEPS = 12  # up the tree; it also ends a cycle in a corpus's own heads
_MAX_WORDS = 30  # of a mention, for its roots and names


@dataclass(frozen=True)
class WideMentions(Mentions):
    np_type: Coded  # one of NP_TYPES
    family: Coded  # of a pronoun, which its cases share, or NA
    role: Coded  # of a pronoun (personal, possessive, ...), or NA
    person: Coded  # 1, 2, 3, NA
    referent_number: Coded  # Sing, Plur, NA: as `number`, and known for pronouns too
    natural_gender: Coded  # male, female, neuter, NA
    semantic_class: Coded  # person, organisation, location, time, NA
    function: Coded  # subject, object, predicate, NA
    label: Coded  # the head's dependency label
    path: Coded  # from the governing verb down to the head, as in make/nsubj/director/nmod
    clause: Coded  # main, subordinate
    roots: Coded  # the lemmas of the content words, parted by spaces
    names: Coded  # the words of the head's name, or of a name in apposition to it, in lower case
    left_word2: Coded
    left_tag2: Coded
    right_word: Coded
    right_tag: Coded
    right_word2: Coded
    right_tag2: Coded

    @classmethod
    def load(cls, path: Path) -> "WideMentions":
        return cast(WideMentions, super().load(path))


def describe_wide(documents: Sequence[Document], trees: Sequence[Tree] = ()) -> WideMentions:
    trees = trees or list(map(Tree, documents))
    narrow = describe_mentions(documents, trees)
    numbers, types, keys = narrow.number.words(), narrow.entity_type.words(), narrow.key.words()
    columns = defaultdict(list)
    row = 0
    for document, tree in zip(documents, trees, strict=True):
        for mention in in_text_order(document):
            head = int(narrow.head[row])
            found = _referent(tree, mention, head, numbers[row], types[row], keys[row])
            for name, value in (found | _syntax(tree, head) | _words(tree, mention, head)).items():
                columns[name].append(value)
            row += 1
    added = {field.name: Coded.of(columns[field.name]) for field in fields(WideMentions)[len(fields(Mentions)) :]}
    return WideMentions(**vars(narrow), **added)  # type: ignore[arg-type]


def _referent(tree: Tree, mention: Mention, head: int, number: str, entity_type: str, key: str) -> dict[str, str]:
    token = tree.tokens[head]
    alone = mention.end - mention.start == 1
    pronoun = PRONOUNS.get(plain(token.word)) if alone or (token.upos == "PRON" and head == mention.start) else None
    if pronoun:
        pronoun = pronoun._replace(number="Plur") if number == "Plur" and not alone else pronoun
        pronoun = in_its_clause(pronoun, tree.relation(head), _verb_number(tree, head))
        return {
            "np_type": "pronoun",
            "family": pronoun.family,
            "role": "possessive" if "Poss=Yes" in token.feats or "poss" in token.deprel else pronoun.role,
            "person": pronoun.person,
            "referent_number": pronoun.number,
            "natural_gender": pronoun.gender,
            "semantic_class": "person" if is_human(pronoun) else "NA",
        }
    kind = noun_class(key.lower()) if token.upos != "PROPN" else "NA"
    if kind == "NA" and token.upos == "PROPN":  # a title or a role before a name tells most
        before = (noun_class(plain(tree.tokens[t].word)) for t in range(max(mention.start, head - 2), head + 1))
        kind = next((found for found in before if found in ("male", "female", "person")), "NA")
    gendered = kind in ("male", "female")
    return {
        "np_type": "name" if token.upos == "PROPN" else "pronoun" if alone and token.upos == "PRON" else "common",
        "family": "NA",
        "role": "NA",
        "person": "3",
        "referent_number": number,
        "natural_gender": kind if gendered else "NA",
        "semantic_class": "person" if gendered else entity_type if kind == "NA" else kind,
    }


def _verb_number(tree: Tree, subject: int) -> str:
    governor = tree.governor[subject]
    if tree.relation(subject) != "nsubj" or governor < 0:
        return ""
    verbs = [child for child in tree.children[governor] if tree.relation(child) in ("aux", "cop")] + [governor]
    tokens = (tree.tokens[verb] for verb in verbs if tree.tokens[verb].upos in ("VERB", "AUX"))
    return next(filter(None, (token.feature("Number") for token in tokens)), "")


def _syntax(tree: Tree, head: int) -> dict[str, str]:
    line = [head]  # the head and the tokens above it
    while tree.governor[line[-1]] >= 0 and len(line) < _MAX_STEPS:
        line.append(tree.governor[line[-1]])
    steps = []
    for child, governor in zip(line, line[1:], strict=False):
        steps.append(f"{_lemma(tree, governor)}/{tree.relation(child)}")
        if tree.tokens[governor].upos in ("VERB", "AUX"):
            break
    copula = any(tree.relation(child) == "cop" for child in tree.children[head])
    clauses = line if copula else line[1:]
    return {
        "function": "predicate" if copula else _FUNCTIONS.get(tree.relation(head), "NA"),
        "label": tree.tokens[head].deprel or "NA",
        "path": "/".join(reversed(steps)) or "NA",
        "clause": "subordinate" if any(tree.relation(token) in _SUBORDINATE for token in clauses) else "main",
    }


def _words(tree: Tree, mention: Mention, head: int) -> dict[str, str]:
    span = range(mention.start, min(mention.end, mention.start + _MAX_WORDS))
    name = {head}
    for token in span:
        if tree.governor[token] in name and tree.relation(token) in ("flat", "appos", "fixed"):
            name.add(token)
    proper = (tree.tokens[t].word for t in sorted(name) if tree.tokens[t].upos == "PROPN")
    found = {
        "roots": " ".join(_lemma(tree, t) for t in span if tree.tokens[t].upos in _CONTENT),
        "names": " ".join(plain(word).removesuffix(GENITIVE_ENDING) for word in proper if word[:1].isupper()),
    }
    for side, number, edge, step in (
        ("left", "2", mention.start, -2),
        ("right", "", mention.end - 1, 1),
        ("right", "2", mention.end - 1, 2),
    ):
        there = 0 <= edge + step < len(tree.tokens) and tree.sentence[edge + step] == tree.sentence[edge]
        found[f"{side}_word{number}"] = tree.tokens[edge + step].word.lower() if there else "NA"
        found[f"{side}_tag{number}"] = (there and tree.tokens[edge + step].upos) or "NA"
    return found


def _lemma(tree: Tree, token: int) -> str:
    return (tree.tokens[token].lemma or tree.tokens[token].word).lower()
