"""What the features need to know of one mention. Gold entity attributes play no part."""

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.entity_types import entity_type
from nouncoref.corpus.phrases import Tree
from nouncoref.language.general import Language
from nouncoref.language.instances import DUTCH

UNKNOWN = "NA"

_KINDS = {"NOUN": "common", "PROPN": "name", "PRON": "pronoun", "DET": "pronoun"}
_RELATIONS = {"nsubj": "subject", "obj": "object", "iobj": "indirect_object"}


def attributes(
    document: Document, tree: Tree, mention: Mention, head: int, language: Language = DUTCH
) -> dict[str, str]:
    token, sentence = tree.tokens[head], tree.sentence[head]
    words = [tree.tokens[t].word.lower().replace("’", "'") for t in range(mention.start, mention.end)]
    within = [child for child in tree.children[head] if mention.start <= child < mention.end]
    before, number = tree.tokens[mention.start : head], _number(tree, within, head, language)
    left = None if mention.start == tree.starts[tree.sentence[mention.start]] else tree.tokens[mention.start - 1]
    return {
        "text": " ".join(words),
        "key": language.noun_key(document.sentences[sentence].tokens, head - tree.starts[sentence]),
        "kind": _KINDS.get(token.upos, "other"),
        "number": number,
        "gender": language.gender(token, before, number) or UNKNOWN,
        "entity_type": _entity_type(tree, mention, head),
        "relation": _RELATIONS.get(tree.relation(head), UNKNOWN),
        "determiner": language.determiner(token, before, [tree.tokens[t] for t in within]) or UNKNOWN,
        "left_word": left.word.lower() if left else UNKNOWN,
        "left_tag": (left and left.upos) or UNKNOWN,
    }


def _number(tree: Tree, dependents: list[int], head: int, language: Language) -> str:
    token, conjuncts = tree.tokens[head], [child for child in dependents if tree.relation(child) == "conj"]
    if any(language.makes_plural(tree.tokens[t]) for conjunct in conjuncts for t in tree.children[conjunct]):
        return "Plur"
    return token.feature("Number") or ("Sing" if token.upos == "PROPN" else UNKNOWN)


def _entity_type(tree: Tree, mention: Mention, head: int) -> str:
    """Of the head or else of the name that follows it, as in `the poet Burns`."""
    named = [t for t in tree.children[head] if head < t < mention.end and tree.relation(t) in ("appos", "flat")]
    return next(filter(None, (entity_type(tree.tokens[t].ne) for t in [head, *named])), UNKNOWN)
