"""Tokens and sentences for a text that comes with character offsets only. It needs no parser."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from itertools import pairwise

from nouncoref.corpus.capitals import UNKNOWN
from nouncoref.corpus.characters import plain
from nouncoref.corpus.document import MAX_SENTENCE_TOKENS, Token
from nouncoref.corpus.normalise import Normalised
from nouncoref.corpus.readers.text import Paragraph, split_paragraphs
from nouncoref.dutch.orthography import BEFORE_A_NAME, CLITIC

Span = tuple[int, int]  # of characters, the end exclusive

_LINE = re.compile(r"[^\r\n]+")
_WORD = re.compile(r"\S+")
_MARK_APART = re.compile(r"(?<!\S)[.,!?;:](?!\S)")
_MARK_ATTACHED = re.compile(r"[^\W\d_]{3}[.,!?;:][\"'”’]?(?!\S)")
_INNER_STOP = re.compile(r" [.!?] (?=[A-Z])")
_TOKEN = re.compile(
    rf"(?:[^\W\d_]\.){{2,}}(?!\w)|[A-Z]\.(?= [A-Za-z])|(?i:{'|'.join(sorted(BEFORE_A_NAME))})\."  # o.a., J., dhr.
    rf"|(?:{CLITIC.pattern}|'(?=[tns]\b))?\w+(?:(?:[-'&@/]|(?<=\d)[.,:](?=\d)|\.(?=[a-z]))\w+)*(?:-(?= ))?"
    r"|\.{2,}|,,|''|\S"
)
_STOP = re.compile(r"[.!?…]+")
_CLOSING = re.compile(r"[.!?…\"')\]]+")


def sentences_of(text: str, mentions: list[Span]) -> Iterator[list[Token]]:
    """Tokenised text keeps its tokens and lines. A mention that ends at a hyphen or the like divides its token."""
    edges = sorted({edge for span in mentions for edge in span if not inside_word(text, edge)})
    if _is_tokenised(text):
        for line in _LINE.finditer(text):
            words = _WORD.finditer(text, *line.span())
            if tokens := [Token(word[0], char_start=word.start(), char_end=word.end()) for word in words]:
                yield from _bounded(_divided(tokens, edges, text))
        return
    covered = _merged(mentions)
    for paragraph in split_paragraphs(text):
        assert isinstance(paragraph, Paragraph)
        normal = Normalised(paragraph.written, lambda _: UNKNOWN, paragraph.gutenberg)
        spans = [match.span() for match in _TOKEN.finditer(normal.text)]
        tokens = _divided(normal.tokens(spans, paragraph.start), edges, text)
        yield from divided_into_sentences(tokens, lambda token: not _within(covered, place(token)[0]))


def divided_into_sentences(
    tokens: list[Token], may_start: Callable[[Token], bool] = lambda _: True
) -> Iterator[list[Token]]:
    starts = [n for n in _sentence_starts(tokens) if may_start(tokens[n])]
    for start, end in pairwise([0, *starts, len(tokens)]):
        yield from _bounded(tokens[start:end])


def place(token: Token) -> Span:
    assert token.char_start is not None and token.char_end is not None
    return token.char_start, token.char_end


def inside_word(text: str, edge: int) -> bool:
    """Between two letters, or two digits."""
    kinds = {unicodedata.category(character)[0] for character in text[edge - 1 : edge + 1]}
    return 0 < edge < len(text) and (kinds <= {"L", "M"} or kinds == {"N"})


def _is_tokenised(text: str) -> bool:
    """Whether its punctuation stands apart, and a line is a sentence."""
    apart = len(_MARK_APART.findall(text)) > len(_MARK_ATTACHED.findall(text))
    return apart and len(_INNER_STOP.findall(text)) < len(_LINE.findall(text))


def _divided(tokens: list[Token], edges: list[int], text: str) -> list[Token]:
    pieces = []
    for token in tokens:
        start, end = place(token)
        if not (cuts := edges[bisect_right(edges, start) : bisect_left(edges, end)]):
            pieces.append(token)
            continue
        for first, last in pairwise([start, *cuts, end]):
            if form := "".join(text[first:last].split()):
                pieces.append(
                    Token(form, space_after=last == end and token.space_after, char_start=first, char_end=last)
                )
    return pieces


def _sentence_starts(tokens: list[Token]) -> Iterator[int]:
    """After a stop and the marks that cling to it, unless lower case or a comma follows."""
    forms = [plain(token.form) for token in tokens]
    stopped = False
    for n, form in enumerate(forms):
        if stopped and not tokens[n - 1].space_after and _CLOSING.fullmatch(form):
            continue
        if stopped and not form[0].islower() and form not in ",;:" and not _STOP.fullmatch(form):
            yield n
        stopped = bool(_STOP.fullmatch(form))


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _within(spans: list[Span], edge: int) -> bool:
    before = bisect_left(spans, (edge, edge))
    return before > 0 and edge < spans[before - 1][1]


def _bounded(tokens: list[Token]) -> Iterator[list[Token]]:
    return (tokens[n : n + MAX_SENTENCE_TOKENS] for n in range(0, len(tokens), MAX_SENTENCE_TOKENS))
