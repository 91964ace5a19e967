"""The same tokens for two readings of one text. A stand-off file has no tokens, so each reader guesses its own."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from os.path import commonprefix

from nouncoref.corpus.characters import INVISIBLE
from nouncoref.corpus.document import Link, Mention, Token
from nouncoref.corpus.formats import Source
from nouncoref.errors import InputError

_LOOSE = re.compile(f"[-\u2010\u2011_{INVISIBLE}]")  # what a reader may drop, such as the hyphen at a line's end

_Place = tuple[int, int]  # the firm characters so far, and the loose ones since the last of those


def on_common_tokens(key: Source, response: Source) -> tuple[Source, Source]:
    """Both with a token's end wherever either has one. Their text must be the same, but for spacing."""
    sides = [source.document.tokens() for source in (key, response)]
    if [token.form for token in sides[0]] == [token.form for token in sides[1]]:
        return key, response
    wanted, found = ([_LOOSE.sub("", _letters(token)) for token in tokens] for tokens in sides)
    if "".join(wanted) != "".join(found):
        if len(wanted) == len(found):  # perhaps only respelled
            return key, response
        same = len(commonprefix(["".join(wanted), "".join(found)]))
        (ours, line), (theirs, key_line) = _from(response, found, same), _from(key, wanted, same)
        cause = f"the response has {ours} where the key ({key.path}:{key_line}) has {theirs}"
        raise InputError(f"the texts of document {key.document.name} differ: {cause}", response.path, line)
    places = [_places(tokens) for tokens in sides]
    ends = sorted({token[-1] for side in places for token in side if token})
    return _divided(key, places[0], ends), _divided(response, places[1], ends)


def _letters(token: Token) -> str:
    return "" if token.empty else "".join(token.form.split())


def _from(source: Source, words: list[str], character: int) -> tuple[str, int | None]:
    """The words from that character on, and their line."""
    n = bisect_right(list(accumulate(map(len, words))), character)
    forms = [token.form[:40] for token in source.document.tokens()[n : n + 4]]
    return repr(" ".join(forms)) if forms else "no more words", source.lines[min(n, len(words) - 1)]


def _places(tokens: list[Token]) -> list[list[_Place]]:
    """Of each token, the place after each of its characters."""
    place, places = (0, 0), []
    for token in tokens:
        places.append(
            [place := (place[0], place[1] + 1) if _LOOSE.match(c) else (place[0] + 1, 0) for c in _letters(token)]
        )
    return places


def _cuts(places: list[list[_Place]], ends: list[_Place]) -> Iterator[list[int]]:
    """Per token, after how many characters to cut. A loose character that only the other side has is a blank piece."""
    last = max((n for n, token in enumerate(places) if token), default=0)
    done = 0
    for n, token in enumerate(places):
        upto = len(ends) if n == last else bisect_right(ends, token[-1]) if token else done
        yield [bisect_right(token, end) for end in ends[done : max(upto - 1, done)]]
        done = upto


def _divided(source: Source, places: list[list[_Place]], ends: list[_Place]) -> Source:
    """The first piece of a token keeps its annotation, and the others hang from it."""
    document = source.document
    cuts = list(_cuts(places, ends))
    to = list(accumulate((len(own) + 1 for own in cuts), initial=0))
    sentences, first = [], 0
    for sentence in document.sentences:
        tokens: list[Token] = []
        for n, token in enumerate(sentence.tokens, first):
            letters = _letters(token) or token.form
            forms = [letters[start:end] or "-" for start, end in pairwise([0, *cuts[n], len(letters)])]
            head = to[first + token.head - 1] - to[first] + 1 if token.head > 0 else token.head
            parent = len(tokens) + 1 if head >= 0 else -1
            tokens += [replace(token, form=forms[0], head=head), *(Token(form, head=parent) for form in forms[1:])]
            for piece in tokens[-len(forms) :]:
                piece.space_after = piece is tokens[-1] and token.space_after
        sentences.append(replace(sentence, tokens=tokens))
        first += len(sentence.tokens)

    def move(mention: Mention) -> Mention:
        gaps = tuple(piece for n in mention.gaps for piece in range(to[n], to[n + 1]))
        head = None if mention.head is None else to[mention.head]
        return replace(mention, start=to[mention.start], end=to[mention.end], head=head, gaps=gaps)

    links = [Link(link.kind, move(link.anaphor), move(link.antecedent)) for link in document.links]
    document = replace(document, sentences=sentences, mentions=list(map(move, document.mentions)), links=links)
    lines = [line for line, own in zip(source.lines, cuts, strict=True) for _ in range(len(own) + 1)]
    return replace(source, document=document, lines=lines)
