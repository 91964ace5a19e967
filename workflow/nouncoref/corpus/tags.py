"""The tags of HTML and Markdown's stars in typed text: tokens that the parser does not see."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from nouncoref.corpus.document import Token

_ATTRIBUTE = r"""\s[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)"""
TAG = re.compile(rf"</?[A-Za-z][A-Za-z\d:-]*+(?:{_ATTRIBUTE}(?:{_ATTRIBUTE}|\s[\w-]+)*+)?\s?/?>|\*{{2,3}}")
BLOCK_TAG = re.compile(r"</?(?:p|div|h[1-6]|li|td|th|title|blockquote)\b", re.IGNORECASE)  # no sentence runs past one


def is_tag(word: str) -> bool:
    return word[0] in "<*" and bool(TAG.fullmatch(word))


def with_tags(sentences: list[list[Token]], originals: list[Token], words: list[str]) -> Iterator[list[Token]]:
    """The sentences that were parsed without the tags among `originals`, with those put back as punctuation."""
    shown = [n for n, word in enumerate(words) if not is_tag(word)]
    firsts = list(accumulate(map(len, sentences), initial=0))
    cuts = [0]
    for first in firsts[1:-1]:  # a closing tag stays with the sentence before it
        between = range(shown[first - 1] + 1, shown[first])
        opening = (n for n in between if words[n][0] == "<" or originals[n - 1].space_after)
        cuts.append(next((n for n in opening if words[n][1] != "/"), shown[first]))
    for n, (start, end) in enumerate(pairwise([*cuts, len(words)])):
        parsed = sentences[n] if sentences else []
        yield _among(parsed, originals[start:end], [t - start for t in shown[firsts[n] : firsts[n] + len(parsed)]])


def _among(parsed: list[Token], originals: list[Token], places: list[int]) -> list[Token]:
    root = next((n + 1 for n, token in zip(places, parsed, strict=True) if not token.head), 1)
    tokens = [replace(t, lemma=t.form, upos="PUNCT", xpos="LET", head=root, deprel="punct", ne="O") for t in originals]
    for n, token in zip(places, parsed, strict=True):
        tokens[n] = replace(token, head=token.head and places[token.head - 1] + 1)
    tokens[root - 1].head, tokens[root - 1].deprel = 0, "root"
    return tokens
