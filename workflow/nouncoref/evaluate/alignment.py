"""Pairing a response's documents and tokens with the key's. One lost token would shift every later mention."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple
from unicodedata import normalize

from nouncoref.corpus.document import Document, Link, Mention, Token
from nouncoref.corpus.formats import Source
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.evaluate.common_tokens import on_common_tokens


class _Word(NamedTuple):
    form: str
    ends_sentence: bool
    sentence: int  # from 1
    number: int  # in the sentence, from 1
    line: int | None


def align(keys: list[Source], responses: list[Source], skipped: Skipped) -> list[tuple[Document, Document]]:
    """Each key document with its response, numbered alike so that their mentions can be compared."""
    pairs = []
    for key, response in _pair_documents(keys, responses, skipped):
        if guessed := "brat" in (key.format, response.format):
            key, response = on_common_tokens(key, response)
        empty = [[token.empty for token in source.document.tokens()] for source in (key, response)]
        # A format without empty nodes holds them as ordinary tokens, or not at all.
        same_nodes = empty[0] == empty[1] or (len(empty[0]) == len(empty[1]) and not (any(empty[0]) and any(empty[1])))
        wanted, found = _words(key, same_nodes), _words(response, same_nodes)
        _check_in_step(key, response, wanted, found)
        for expected, word in zip(wanted, found, strict=True):
            if expected.form != word.form:
                skipped.add("token spelled differently in the key, scored as the same", response.path, word.line)
            if expected.ends_sentence != word.ends_sentence and not guessed:
                skipped.add("sentence boundary that differs from the key's, ignored", response.path, word.line)
        pairs.append((key.document, response.document) if same_nodes else _renumbered(key.document, response.document))
    return pairs


def _pair_documents(keys: list[Source], responses: list[Source], skipped: Skipped) -> list[tuple[Source, Source]]:
    """By name, or in order if the two sides have no name in common."""
    key_names, named = _by_name(keys, _plain), _by_name(responses, _plain)
    if len(key_names) < len(keys) or len(named) < len(responses):  # only such details tell some names apart
        key_names, named = _by_name(keys, str), _by_name(responses, str)
    elif key_names.keys() != named.keys():
        bare_keys, bare = _by_name(keys, _bare), _by_name(responses, _bare)
        if bare_keys.keys() == bare.keys() and len(bare) == len(keys) == len(responses):
            key_names, named = bare_keys, bare
    if len(keys) == len(responses) and key_names.keys().isdisjoint(named):
        for response in responses if len(responses) > 1 else ():
            skipped.add("document named otherwise than in the key, paired by order", response.path)
        return list(zip(keys, responses, strict=True))
    for name, key in key_names.items():
        if name not in named:
            raise InputError(f"the response lacks the key's document {name}", key.path, key.lines[0])
    for name, response in named.items():
        if name not in key_names:
            raise InputError(f"the key lacks the response's document {name}", response.path, response.lines[0])
    return [(key, named[name]) for name, key in key_names.items()]


def _by_name(sources: list[Source], spell: Callable[[str], str]) -> dict[str, Source]:
    return {spell(source.document.name): source for source in sources}


def _plain(name: str) -> str:
    """Formats and file systems differ in how they keep spaces, accents and punctuation."""
    return " ".join(re.sub(r'[<>:"/\\|?*]', "_", normalize("NFC", name).lstrip("./- ")).split())


def _bare(name: str) -> str:
    """Annotation tools add the file's suffix to a name, and e2e-coref adds the part: NAME_0."""
    return re.sub(r"(\.txt|\.conllu?|_0+)+$", "", re.sub(r"\.part(?=[0-9]+$)", "_", _plain(name)))


def _words(source: Source, with_empty_nodes: bool) -> list[_Word]:
    words: list[_Word] = []
    lines = iter(source.lines)
    for sentence_number, sentence in enumerate(source.document.sentences, 1):
        located = zip(sentence.tokens, lines, strict=False)
        kept = [(token.form, line) for token, line in located if with_empty_nodes or not token.empty]
        words += [_Word(form, n == len(kept), sentence_number, n, line) for n, (form, line) in enumerate(kept, 1)]
    return words


def _check_in_step(key: Source, response: Source, wanted: list[_Word], found: list[_Word]) -> None:
    place = _first_out_of_step(wanted, found)
    if place is not None:
        word = found[min(place, len(found) - 1)] if found else _Word("", True, 1, 1, None)
        in_key = f" ({key.path}:{wanted[place].line})" if place < len(wanted) else ""
        raise InputError(
            f"the response is out of step with the key in document {key.document.name}, sentence {word.sentence}, "
            f"token {word.number}: it has {_excerpt(found, place)} where the key{in_key} has {_excerpt(wanted, place)}"
            f"; the document has {len(found):,} tokens in the response and {len(wanted):,} in the key",
            response.path,
            word.line,
        )


def _excerpt(words: list[_Word], place: int) -> str:
    return repr(" ".join(word.form[:40] for word in words[place : place + 4])) if words[place:] else "no more tokens"


def _first_out_of_step(wanted: list[_Word], found: list[_Word]) -> int | None:
    """Respelled tokens differ in place. Shifted ones differ too, but turn up elsewhere in the same differing run."""
    places = [] if len(wanted) == len(found) else [_best_cut(wanted, found)]
    for differs, group in groupby(range(min(len(wanted), len(found))), lambda n: wanted[n].form != found[n].form):
        if differs:
            run = list(group)
            if not {wanted[n].form for n in run}.isdisjoint(found[n].form for n in run):
                places.append(run[0])
                break
    return min(places, default=None)


def _best_cut(wanted: list[_Word], found: list[_Word]) -> int:
    """Where to lose or gain the difference in length so that most agrees before it and, from the end, after it."""

    def agreement(first: list[_Word], second: list[_Word]) -> list[int]:
        pairs = zip(first, second, strict=False)
        return [0, *accumulate(2 * (a.form == b.form) + (a.ends_sentence == b.ends_sentence) for a, b in pairs)]

    before, after = agreement(wanted, found), agreement(wanted[::-1], found[::-1])[::-1]
    return max(range(len(before)), key=lambda n: (before[n] + after[n], n))


def _renumbered(key: Document, response: Document) -> tuple[Document, Document]:
    """Each with a blank token for every empty node that only the other has."""
    key_ids, response_ids = _node_ids(key), _node_ids(response)
    number = {node: n for n, node in enumerate(sorted({*key_ids, *response_ids}))}
    return (
        _moved(key, [number[node] for node in key_ids], len(number)),
        _moved(response, [number[node] for node in response_ids], len(number)),
    )


def _node_ids(document: Document) -> list[tuple[int, int]]:
    ids = [(0, 0)]
    for token in document.tokens():
        word, empty = ids[-1]
        ids.append((word, empty + 1) if token.empty else (word + 1, 0))
    return ids[1:]


def _moved(document: Document, to: list[int], size: int) -> Document:
    tokens, bounds = document.tokens(), [0, *to[1:], size]
    sentences, first = [], 0
    for sentence in document.sentences:
        start, end = bounds[first], bounds[first + len(sentence.tokens)]
        padded = [Token("_", empty=True) for _ in range(start, end)]
        for n, token in enumerate(sentence.tokens, first):
            head = to[first + token.head - 1] - start + 1 if token.head > 0 else token.head
            padded[to[n] - start] = replace(token, head=head)
        sentences.append(replace(sentence, tokens=padded))
        first += len(sentence.tokens)

    def move(mention: Mention) -> Mention:
        gaps = tuple(to[n] for n in mention.gaps if not tokens[n].empty)
        head = None if mention.head is None else to[mention.head]
        return Mention(to[mention.start], to[mention.end - 1] + 1, mention.entity, head, gaps)

    links = [Link(link.kind, move(link.anaphor), move(link.antecedent)) for link in document.links]
    return replace(document, sentences=sentences, mentions=list(map(move, document.mentions)), links=links)
