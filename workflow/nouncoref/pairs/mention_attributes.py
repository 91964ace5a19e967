"""What the features need to know of one mention. Gold entity attributes play no part."""

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.entity_types import entity_type
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.determiners import ARTICLE_GENDER, DETERMINER_KIND
from nouncoref.dutch.key import cluster_key

UNKNOWN = "NA"

_KINDS = {"NOUN": "common", "PROPN": "name", "PRON": "pronoun", "DET": "pronoun"}
_RELATIONS = {"nsubj": "subject", "obj": "object", "iobj": "indirect_object"}


def attributes(document: Document, tree: Tree, mention: Mention, head: int) -> dict[str, str]:
    token, sentence = tree.tokens[head], tree.sentence[head]
    words = [tree.tokens[t].word.lower().replace("’", "'") for t in range(mention.start, mention.end)]
    first = words[0] if head > mention.start else ""
    number = _number(tree, mention, head)
    left = None if mention.start == tree.starts[tree.sentence[mention.start]] else tree.tokens[mention.start - 1]
    return {
        "text": " ".join(words),
        "key": cluster_key(document.sentences[sentence].tokens, head - tree.starts[sentence]),
        "kind": _KINDS.get(token.upos, "other"),
        "number": number,
        "gender": token.feature("Gender") or (number == "Sing" and ARTICLE_GENDER.get(first)) or UNKNOWN,
        "entity_type": _entity_type(tree, mention, head),
        "relation": _RELATIONS.get(tree.relation(head), UNKNOWN),
        "determiner": DETERMINER_KIND.get(first, UNKNOWN),
        "left_word": left.word.lower() if left else UNKNOWN,
        "left_tag": (left and left.upos) or UNKNOWN,
    }


def _number(tree: Tree, mention: Mention, head: int) -> str:
    token = tree.tokens[head]
    within = range(mention.start, mention.end)
    conjuncts = [child for child in tree.children[head] if child in within and tree.relation(child) == "conj"]
    if any(tree.tokens[t].word.lower() == "en" for conjunct in conjuncts for t in tree.children[conjunct]):
        return "Plur"
    return token.feature("Number") or ("Sing" if token.upos == "PROPN" else UNKNOWN)


def _entity_type(tree: Tree, mention: Mention, head: int) -> str:
    """Of the head or else of the name that follows it, as in `de stad Brugge`."""
    named = [t for t in tree.children[head] if head < t < mention.end and tree.relation(t) in ("appos", "flat")]
    return next(filter(None, (entity_type(tree.tokens[t].ne) for t in [head, *named])), UNKNOWN)
