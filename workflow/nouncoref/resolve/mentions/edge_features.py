"""What the detector knows of a span's edges."""

from typing import Any

from nouncoref.corpus.phrases import NOUNS
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.name_parts import COUNTRIES
from nouncoref.dutch.words import AND
from nouncoref.resolve.mentions.spans import QUOTES, Phrases, Span
from nouncoref.resolve.names import bracketed


def edge_features(p: Phrases, span: Span, corpus: int) -> dict[str, Any]:
    odd = _oddity(p, span)
    return {**_in_the_parse(p, span), **_among_names(p, span), "oddity": f"{odd} in {corpus}" if odd else "-"}


def _in_the_parse(p: Phrases, span: Span) -> dict[str, Any]:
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


def _among_names(p: Phrases, span: Span) -> dict[str, Any]:
    start, end, head, _ = span
    first, last = p.name_at.get(start), p.name_at.get(end - 1)
    inner = p.words[start:end]
    return {
        "starts_name": (first[0] == start) - (first[0] < start) if first else 0,
        "ends_name": (last[1] == end) - (last[1] > end) if last else 0,
        "name_follows": end in p.name_at,
        "head_in_name": head in p.name_at,
        "from_the_parse": (start, end) in p.parsed,
        "abbreviation": end - start == 1 and bracketed(p.tree, start),
        "commas": inner.count(","),
        "brackets": inner.count("(") + 2 * inner.count(")"),
        "tokens": end - start,
        "group_ahead": p.next_group[end] if AND in inner else -1,
        "after_noun": start > p.bounds[head][0] and p.tags[start - 1] in NOUNS,
        "name_within": sum(p.name_at.get(t, span)[0] == t for t in range(start + 1, end) if t in p.name_at),
        "quotes": sum(map(QUOTES.__contains__, inner)),
        "surname_elsewhere": min(p.last_words[inner[-1]] - 1, 2) if last and last[1] == end else -1,
        "person": (start, end) in p.people,
        "among_names": (p.words[start - 1] == AND and start - 2 in p.name_at)
        or (p.words[end : end + 1] == [AND] and end + 1 in p.name_at),
        "ends_phrase": end == p.bounds[head][1] or p.tags[end] in ("PUNCT", "VERB", "AUX"),
    }


def _oddity(p: Phrases, span: Span) -> str:
    """A shape that only some conventions allow."""
    start, end, _, _ = span
    if p.name_at.get(end - 1, span)[1] > end and any(map(str.isdigit, p.words[end])):
        return "without its number"
    if (name := p.name_at.get(end - 1)) and name[1] > end and first_name_gender(p.words[name[0]]):
        return "without its surname"
    if p.name_at.get(start, span)[0] < start and p.name_at[start][1] >= end:
        return "within a name"
    if "(" in (inner := p.words[start:end]) and start + inner.index("(") not in p.name_at:
        return "with brackets" if ")" in inner else "with one bracket"
    if start in p.name_at and p.name_at[start][1] in p.name_at and p.name_at[start][1] < end and p.follows_role(start):
        return "portfolio and name"
    return "nationality" if end - start == 1 and p.tags[start] == "ADJ" and inner[0] in COUNTRIES else ""
