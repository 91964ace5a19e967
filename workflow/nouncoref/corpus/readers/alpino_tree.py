"""An Alpino tree as arcs between words, with UD's relations. Unlike in UD, auxiliaries and copulas stay heads."""

from dataclasses import dataclass, field

from lxml import etree

from nouncoref.corpus.document import MAX_SENTENCE_TOKENS, Sentence, Token
from nouncoref.corpus.readers.alpino_words import word_token
from nouncoref.dutch.words import AUXILIARIES, COPULA
from nouncoref.errors import InputError

MAX_DEPTH = 200
_POSITIONS = {str(n): n for n in range(MAX_SENTENCE_TOKENS)}
_TOO_LONG = f"the sentence is longer than the limit of {MAX_SENTENCE_TOKENS:,} tokens"
_BAD_WORD = "a word is empty, or lacks a position of its own in `begin`"
_HEADS = ("hd", "body", "nucl", "cnj")
_RELATIONS = {
    "app": "appos", "cmp": "mark", "cnj": "conj", "crd": "cc", "det": "det", "dp": "parataxis", "hd": "case",
    "me": "obl", "obj1": "obj", "obj2": "iobj", "pc": "obl:arg", "predc": "xcomp", "sat": "parataxis", "se": "expl:pv",
    "su": "nsubj", "sup": "expl", "svp": "compound:prt", "tag": "parataxis", "vc": "ccomp",
}  # fmt: skip


@dataclass(slots=True)
class TreeSentence(Sentence):
    """`shared` holds the further roles of co-indexed words, as (dependent, head, relation), counted from 0."""

    shared: list[tuple[int, int, str]] = field(default_factory=list)


def convert(alpino_ds: etree._Element) -> TreeSentence:
    """The sentence in an `alpino_ds` element. An error's line counts from that element."""
    tree = _Tree(alpino_ds)
    top = tree.phrase(alpino_ds, "", 0)
    try:
        tokens = list(map(tree.tokens.__getitem__, range(len(tree.tokens))))
    except KeyError:
        raise InputError("the words' positions must run 0, 1, 2, ...") from None
    if top is None or top < 0:
        raise InputError("the sentence has no words")
    tokens[top].head, tokens[top].deprel = 0, "root"
    if min([token.head for token in tokens]) < 0:
        raise InputError("co-indexing leaves a word without a head")
    return TreeSentence(tokens, shared=list(tree.shared))


class _Tree:
    """A node is summed up by the position of its head word; by ~position if that word belongs to another node."""

    def __init__(self, root: etree._Element) -> None:
        self.root = root
        self.tokens: dict[int, Token] = {}
        self.shared: dict[tuple[int, int, str], None] = {}
        self.heads: dict[str, int | None] = {}  # by index
        self.indexed: dict[str, etree._Element] = {}
        self.relative_clauses: set[int] = set()
        self.after_door: set[int] = set()

    def node(self, node: etree._Element, depth: int) -> int | None:
        word, index = node.get(b"word"), node.get(b"index")
        if word is None:
            category = node.get(b"cat", "")
            if not category and node.tag != "node":
                return None
            if not len(node) or (not category and node.find("node") is None):
                return None if index is None else self.co_indexed(index, node, depth)
        if index is not None:
            if index in self.heads:
                if self.indexed.get(index) is node:  # an earlier empty node has asked for it
                    return self.heads[index]
                raise InputError("two full nodes have the same index", line=node.sourceline)
            self.heads[index] = None
        if word is None:
            head = self.phrase(node, category, depth + 1)
        else:
            head = _POSITIONS.get(node.get(b"begin"))
            if head is None or head in self.tokens or not word:
                too_long = head is None and node.get("begin", "").isdigit()
                raise InputError(_TOO_LONG if too_long else _BAD_WORD, line=node.sourceline)
            self.tokens[head] = word_token(word, node.get)
        if index is not None:
            self.heads[index] = head
        return head

    def co_indexed(self, index: str, empty: etree._Element, depth: int) -> int | None:
        if index not in self.heads:
            if not self.indexed:
                self.indexed = {node.get("index"): node for node in self.root.xpath(".//node[@index][@word or node]")}
            if index not in self.indexed:
                raise InputError("an empty node's index belongs to no full node", line=empty.sourceline)
            self.node(self.indexed[index], depth + 1)
        head = self.heads.get(index)
        return head if head is None or head < 0 else ~head

    def phrase(self, node: etree._Element, category: str, depth: int) -> int | None:
        if depth > MAX_DEPTH:
            raise InputError(f"the tree is nested deeper than the limit of {MAX_DEPTH}", line=node.sourceline)
        parts: list[tuple[int, str]] = []
        by_relation: dict[str, int] = {}  # the first of each
        for child in node[:]:  # a slice is quicker than lxml's iterator
            if (part := self.node(child, depth)) is not None:
                relation = child.get(b"rel")
                parts.append((part, relation))
                by_relation.setdefault(relation, part)
        if not parts:
            return None
        result = by_relation.get("obj1" if category == "pp" else "hd")  # nearly always there
        if result is None:
            result = self.head_of(parts, by_relation)
        head = result if result >= 0 else ~result
        tokens = self.tokens
        if category == "mwu":
            return self.multi_word_unit(parts, result)
        if category == "rel":
            self.relative_clauses.add(head)
            if (pronoun := by_relation.get("rhd", -1)) >= 0 and tokens[pronoun].upos == "PRON":
                tokens[pronoun].feats = "PronType=Rel"
        elif category == "pp":
            if by_relation.get("hd", -1) >= 0 and tokens[by_relation["hd"]].lemma == "door":
                self.after_door.add(head)
        elif "vc" in by_relation or "predc" in by_relation:
            self.predicate(tokens[head], by_relation)
        for part, relation in parts:
            dependent = part if part >= 0 else ~part
            if part == result or dependent == head:
                continue
            label = _RELATIONS.get(relation) or self.modifier(dependent, relation, category, by_relation)
            if part >= 0:
                token = tokens[part]
                token.head, token.deprel = head + 1, label
            elif tokens[dependent].head != head + 1 or tokens[dependent].deprel != label:
                self.shared[dependent, head, label] = None
        return result

    def head_of(self, parts: list[tuple[int, str]], by_relation: dict[str, int]) -> int:
        for relation in _HEADS:
            if relation in by_relation:
                return by_relation[relation]
        own = [head for head, _ in parts if head >= 0] or [parts[0][0]]
        return min([head for head in own if head < 0 or self.tokens[head].upos != "PUNCT"] or own)

    def multi_word_unit(self, parts: list[tuple[int, str]], first: int) -> int:
        """The first word heads the others, which are `flat` if the unit has a name in it and else `fixed`."""
        head = first if first >= 0 else ~first
        words = [self.tokens[part] for part, _ in parts if part >= 0 and part != head]
        name = any(token.upos == "PROPN" for token in (self.tokens[head], *words))
        for token in words:
            token.head, token.deprel = head + 1, "flat" if name else "fixed"
            if entity := self.tokens[head].ne:
                token.ne = "I" + entity[1:]
        return first

    def predicate(self, verb: Token, by_relation: dict[str, int]) -> None:
        """Mark an auxiliary or copula, and give a predicative adjective its subject."""
        if verb.upos == "VERB" and verb.lemma in (AUXILIARIES if "vc" in by_relation else COPULA):
            verb.upos = "AUX"
        if "predc" in by_relation and "su" in by_relation and "obj1" not in by_relation:
            subject, predicate = (n if n >= 0 else ~n for n in (by_relation["su"], by_relation["predc"]))
            if self.tokens[predicate].upos == "ADJ":
                self.shared[subject, predicate, "nsubj"] = None

    def modifier(self, dependent: int, relation: str, category: str, siblings: dict[str, int]) -> str:
        """The label of a relation whose UD name depends on the words."""
        upos = self.tokens[dependent].upos
        if relation != "mod" and relation != "ld":
            return "punct" if upos == "PUNCT" else "dep"
        if dependent in self.relative_clauses:
            return "acl:relcl"
        if upos not in ("NOUN", "PROPN", "PRON"):
            return "advmod" if category != "np" else "amod" if upos == "ADJ" else "acl"
        if category == "ppart" and dependent in self.after_door and "su" not in siblings:
            return "obl:agent"
        return "nmod" if category == "np" else "obl"
