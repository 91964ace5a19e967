"""What the detector knows of a proposed span."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.phrases import NOUNS, Tree, with_trees
from nouncoref.dutch.noun_classes import noun_class
from nouncoref.dutch.referents import KINDS, listed_kind
from nouncoref.dutch.words import CLAUSE_OPENERS, NEGATIONS
from nouncoref.pairs.coded import Coded
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.mentions.spans import Phrases, Span

_CLAUSES = ("ccomp", "csubj", "xcomp", "advcl")
_DIRECTIONS = 12  # of the head's vector: those in which words differ most


@dataclass(frozen=True)
class Proposals:
    """One row per span."""

    spans: list[Span]
    document: np.ndarray
    label: np.ndarray  # whether the span is a gold mention
    numbers: dict[str, np.ndarray]
    words: dict[str, Coded]


def propose(documents: Sequence[Document], trees: Sequence[Tree] = (), lexicon: Lexicon | None = None) -> Proposals:
    spans, owner, label = [], [], []
    columns: dict[str, list[Any]] = defaultdict(list)
    for number, (document, tree) in enumerate(with_trees(documents, trees)):
        p = Phrases(tree)
        gold = {(mention.start, mention.end) for mention in document.mentions}
        counts = Counter(p.words)
        lemmas = Counter(token.lemma.lower() for token in tree.tokens)
        names = Counter(" ".join(p.words[start:end]) for start, end in p.names)
        of_head: dict[int, dict[str, Any]] = {}
        for span in p.spans():
            if span.head not in of_head:
                of_head[span.head] = _head_features(p, span.head, counts) | _salience(p, span.head, lemmas, names)
            for name, value in (of_head[span.head] | _edge_features(p, span) | _name_features(p, span)).items():
                columns[name].append(value)
            spans.append(span._replace(head=p.tree.head(Mention(span.start, span.end, ""))))
            owner.append(number)
            label.append((span.start, span.end) in gold)
    words = {name: Coded.of(values) for name, values in columns.items() if isinstance(values[0], str)}
    numbers = {name: np.array(values, np.float32) for name, values in columns.items() if name not in words}
    if spans:
        numbers |= _of_meaning(words.pop("head_as_written"), lexicon or Lexicon())
    return Proposals(spans, np.array(owner, int), np.array(label, bool), numbers, words)


def _head_features(p: Phrases, head: int, counts: Counter[str]) -> dict[str, Any]:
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
    return {
        "head_as_written": token.word if name or token.upos == "ADJ" else token.lemma.lower() or token.word,
        "head_referent": listed_kind(token.lemma.lower()) or "-",
        "repeats": min(lemmas[token.lemma.lower()], 4),
        "name_repeats": min(names[" ".join(p.words[slice(*name)])], 4) if name else 0,
        "relation": token.deprel or "-",
        "opening": p.tree.sentence[head] == 0,
        "governed_by_name": p.tree.governor[head] in p.name_at,
    }


def _name_features(p: Phrases, span: Span) -> dict[str, Any]:
    start, end, head, _ = span
    first, last = p.name_at.get(start), p.name_at.get(end - 1)
    inner = p.words[start:end]
    return {
        "starts_name": (first[0] == start) - (first[0] < start) if first else 0,
        "ends_name": (last[1] == end) - (last[1] > end) if last else 0,
        "name_follows": end in p.name_at,
        "head_in_name": head in p.name_at,
        "from_the_parse": (start, end) in p.parsed,
        "commas": inner.count(","),
        "brackets": inner.count("(") + 2 * inner.count(")"),
        "tokens": end - start,
        "ends_phrase": end == p.bounds[head][1] or p.tags[end] in ("PUNCT", "VERB", "AUX"),
    }


def _of_meaning(head: Coded, lexicon: Lexicon) -> dict[str, np.ndarray]:
    rows = [lexicon.row(word) for word in head.labels()]
    kinds, vectors = lexicon.kinds_of(rows)[head.codes], lexicon.vectors_of(rows)
    directions = np.resize(vectors.T, (_DIRECTIONS, len(rows)))[:, head.codes]
    return {f"is_{kind}": kinds[:, n] for n, kind in enumerate(KINDS)} | {
        f"direction_{n}": column for n, column in enumerate(directions)
    }


def _edge_features(p: Phrases, span: Span) -> dict[str, Any]:
    start, end, head, _ = span
    first, limit = p.bounds[head]
    before, tag_before = (p.words[start - 1], p.tags[start - 1]) if start > first else ("-", "-")
    after, tag_after = (p.words[end], p.tags[end]) if end < limit else ("-", "-")
    tag_beyond = p.tags[end + 1] if end + 1 < limit else "-"
    governors = p.tree.governor
    closed = p.words[head] if p.tags[head] not in NOUNS and end - start == 1 else p.tags[head]
    left = [t for t in p.tree.children[head] if t < start]
    right = [t for t in p.tree.children[head] if t >= end and p.tags[t] != "PUNCT"]
    return {
        "text": " ".join(p.words[start : min(end, start + 4)]),
        "first_word": p.words[start] if start < head else f"bare {p.tags[head]}",
        "word_before": f"{before} {p.determines(start)}",
        "word_after": f"{after} {end == head + 1}",
        "before_and_first": f"{before} {p.words[start]}",
        "head_and_before": f"{before} {closed}",
        "head_and_after": f"{closed} {after}",
        "lemma_and_after": f"{p.words[end - 1]} {after}",
        "joint": f"{p.words[head + 1]} {p.relations[end - 1]}" if end > head + 1 else "-",
        "left_tags": f"{tag_before} {p.tags[start]} {start == head}",
        "right_tags": f"{p.tags[end - 1]} {tag_after} {tag_beyond}",
        "around": f"{tag_before} {closed} {tag_after}",
        "shape": " ".join(p.tags[start : min(end, start + 6)]),
        "left_out_before": p.relations[left[-1]] if left else "-",
        "left_out_after": f"{p.tree.tokens[right[0]].deprel} {p.first[right[0]] == end}" if right else "-",
        "link_before": f"{p.relations[start - 1]} {start <= governors[start - 1] < end}" if start > first else "-",
        "link_after": f"{p.relations[end]} {start <= governors[end] < end}" if end < limit else "-",
        "entity_edges": f"{p.tree.tokens[start].ne[:1]} {p.tree.tokens[end].ne[:1] if end < limit else '-'}",
        "tokens_before_head": head - start,
        "tokens_after_head": end - head - 1,
        "from_parsed_start": start - p.parsed_start(head),
        "from_tagged_start": start - p.tagged_start(head),
        "from_parsed_end": end - 1 - p.last[head],
        "tops": sum(not start <= governors[t] < end for t in range(start, end)),
        "coordinated": span.coordinated,
        "punctuation": p.tags[start:end].count("PUNCT"),
        "verbs": p.tags[start:end].count("VERB") + p.tags[start:end].count("AUX"),
        "capital_before": start > first + 1 and p.tree.tokens[start - 1].word[:1].isupper(),
        "capital_after": end < limit and p.tree.tokens[end].word[:1].isupper(),
    }
