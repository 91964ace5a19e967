"""The words of CoNLL-U sentences. Range lines (3-4) and empty nodes (8.1) are not words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from nouncoref.corpus.document import MAX_SENTENCE_TOKENS, Sentence, Token
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_lines

MAX_BLOCK_LINES = 5 * MAX_SENTENCE_TOKENS  # comments, ranges and empty nodes included
_TOO_LONG = f"the sentence is longer than the limit of {MAX_SENTENCE_TOKENS:,} tokens"
_POSITIONS = {str(n): n for n in range(MAX_SENTENCE_TOKENS + 1)} | {"_": -1, "": -1}
_NOT_A_WORD = re.compile(r"[0-9]+[-.][0-9]+")
_NEW_PARAGRAPH = re.compile(r"#\s*new(par|doc)\b", re.IGNORECASE)
_SENTENCE_ID = re.compile(r"#\s*sent_id\b\s*=?\s*(.*)", re.IGNORECASE)


def read_sentences(path: Path, encoding: str = "auto", skipped: Skipped | None = None) -> Iterator[Sentence]:
    """Stream a file's sentences. A malformed one is an error or, given `skipped`, is counted there and left out."""
    new_paragraph = False
    for first, lines in read_blocks(path, encoding, skipped):
        try:
            sentence = parse_block(lines, path, first)
        except InputError as error:
            if skipped is None:
                raise
            skipped.add(error.cause, path, error.line)
            sentence = Sentence([], any(map(_NEW_PARAGRAPH.match, lines)))
        new_paragraph |= sentence.starts_paragraph
        if sentence.tokens:
            sentence.starts_paragraph, new_paragraph = new_paragraph, False
            yield sentence


def read_blocks(path: Path, encoding: str, skipped: Skipped | None = None) -> Iterator[tuple[int, list[str]]]:
    """Each run of non-empty lines, with the number of its first line. A run is cut off just past the limit."""
    lines: list[str] = []
    first = 0
    for number, line in read_lines(path, encoding, skipped):
        if text := line.strip():
            if len(text) < len(line) and text[0] != "#" and line.lstrip().count("\t") >= 9:  # empty last cells
                text += "\t_" * (9 - text.count("\t"))
            if not lines:
                first = number
            if number - first <= MAX_BLOCK_LINES:
                lines.append(text)
        elif lines:
            yield first, lines
            lines = []
    if lines:
        yield first, lines


def parse_block(lines: list[str], path: Path, first: int) -> Sentence:
    """The sentence in a block that starts on line `first`; a block of comments gives one without tokens."""
    if len(lines) > MAX_BLOCK_LINES:
        raise InputError(_TOO_LONG, path, first)
    tokens: list[Token] = []
    new_paragraph, identifier = False, ""
    for number, line in enumerate(lines, first):
        if line[0] == "#":
            if named := _SENTENCE_ID.match(line):
                identifier = named[1]
            new_paragraph |= bool(_NEW_PARAGRAPH.match(line))
            continue
        fields = line.split("\t")
        if len(fields) != 10:
            raise InputError("a CoNLL-U line must have 10 tab-separated columns", path, number)
        if _POSITIONS.get(fields[0]) != len(tokens) + 1:
            if _NOT_A_WORD.fullmatch(fields[0]):
                continue
            if len(tokens) == MAX_SENTENCE_TOKENS:
                raise InputError(_TOO_LONG, path, first)
            raise InputError("the word numbers of a sentence must run 1, 2, 3, ...", path, number)
        tokens.append(parse_token(fields, path, number))
    check_heads(tokens, path, first)
    return Sentence(tokens, new_paragraph, id=identifier)


def parse_token(fields: list[str], path: Path, number: int) -> Token:
    """An underscore is an empty value, except as the form."""
    _, form, lemma, upos, xpos, feats, head, deprel, _, misc = fields
    position = _POSITIONS.get(head)
    if position is None:
        raise InputError("the head must be the number of a word, 0 or _", path, number)
    if not form:
        raise InputError("the word's form is empty", path, number)
    ne, norm, space_after = ("", "", True) if misc == "_" else _parse_misc(misc)
    return Token(
        form,
        "" if lemma == "_" else lemma,
        "" if upos == "_" else upos,
        "" if xpos == "_" else xpos,
        "" if feats == "_" else feats,
        position,
        "" if deprel == "_" else deprel,
        ne,
        norm,
        space_after,
    )


@lru_cache(maxsize=4096)
def _parse_misc(misc: str) -> tuple[str, str, bool]:
    values = dict(item.partition("=")[::2] for item in misc.split("|"))
    return values.get("NE", ""), values.get("Norm", "").replace("%7C", "|"), values.get("SpaceAfter") != "No"


def check_heads(tokens: list[Token], path: Path, line: int) -> None:
    """Whoever climbs from a word to its heads must stay inside the sentence and come to an end."""
    if any(token.head > len(tokens) for token in tokens):
        raise InputError("a head lies outside its sentence", path, line)
    if cycles(tokens):
        raise InputError("the sentence's heads form a cycle", path, line)


def cycles(tokens: list[Token]) -> list[Token]:
    """One word of each cycle of heads."""
    heads = [0] + [token.head for token in tokens]
    reached_from = [0] * len(heads)
    found = []
    for start in range(1, len(heads)):
        word = start
        while word > 0 and not reached_from[word]:
            reached_from[word] = start
            word = heads[word]
        if word > 0 and reached_from[word] == start:
            found.append(tokens[word - 1])
    return found
