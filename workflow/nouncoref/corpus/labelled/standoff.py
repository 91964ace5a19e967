"""Stand-off labels: a file per document, which holds all but the text.

    group: the-story
    set aside: no

    passage 12 5f0c31aa 2 3 5 4 3 1 |
    1-2 1 De man
    4-5 - zijn jas
    4 1 zijn

A passage has its id in the source, the CRC-32 of its text, and the length of each token; `|` ends a sentence. A mention
has its tokens, counted from the last passage's first, its entity (`-` for a singleton), and its first and last word.
A sentence, and a mention within it, may run on into the next passage.
"""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from nouncoref.corpus.document import Document, Token
from nouncoref.corpus.readers.draft import Draft, Markable
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_lines

_HEADER = (re.compile(r"group ?: ?(\S+)", re.IGNORECASE), re.compile(r"set aside ?: ?(yes|no)", re.IGNORECASE))
_PASSAGE = re.compile(r"passage (\S+) ([0-9a-f]{8})((?: [1-9][0-9]{0,3}(?: \|)?)+)", re.IGNORECASE)
_MENTION = re.compile(r"([1-9][0-9]{0,3})(?:-([1-9][0-9]{0,3}))? ([0-9]+|-) (\S+(?: \S+)?)")
_WORD = re.compile(r"[^\s\u200b]+")


@dataclass(frozen=True)
class Header:
    group: str
    set_aside: bool


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.strip().encode()):08x}"


def read_header(path: Path) -> Header:
    return _header(_lines(path), path)


def passage_lines(path: Path) -> list[str]:
    return [line for _, line in _lines(path) if _PASSAGE.fullmatch(line)]


def read_standoff(path: Path, passages: Mapping[str, str]) -> Document:
    """The document that the labels make of these passages. A passage that has changed is refused."""
    draft, lines = Draft(path.stem, path, Skipped()), _lines(path)
    draft.group = _header(lines, path).group
    mentions, offset = [], 0
    for number, line in lines:
        if passage := _PASSAGE.fullmatch(line):
            offset = draft.size
            _add_passage(draft, passage, passages, number)
        elif (mention := _MENTION.fullmatch(line)) and draft.size:
            mentions.append((mention, offset, number))
        else:
            expected = "`passage ID CHECKSUM LENGTH...`, or under it a mention such as `3-5 1 de burgemeester`"
            raise InputError(f"expected {expected}", path, number)
    if not draft.size:
        raise InputError("the file has no passage", path)
    _add_mentions(draft, mentions)
    return draft.finish(["ident"])


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    lines = ((number, " ".join(line.split())) for number, line in read_lines(path))
    return ((number, line) for number, line in lines if line and not line.startswith("#"))


def _header(lines: Iterator[tuple[int, str]], path: Path) -> Header:
    values = []
    for pattern in _HEADER:
        number, line = next(lines, (1, ""))
        if not (found := pattern.fullmatch(line)):
            raise InputError("the file must start with `group: NAME` and `set aside: yes` or `no`", path, number)
        values.append(found[1])
    return Header(values[0], values[1].lower() == "yes")


def _add_passage(draft: Draft, passage: re.Match[str], passages: Mapping[str, str], line: int) -> None:
    name, expected, lengths = passage.groups()
    if name not in passages:
        raise InputError(f"the source has no passage {name}", draft.path, line)
    if (found := checksum(passages[name])) != expected.lower():
        cause = f"the text of passage {name} has changed since it was labelled: its checksum is {found}, not {expected}"
        raise InputError(cause, draft.path, line)
    words = _WORD.findall(passages[name])
    rest = words.pop(0) if words else ""
    for length in lengths.split():
        if length == "|":
            draft.end_sentence()
        elif int(length) > len(rest):
            cause = f"a token of {length} characters does not fit in {rest!r}, in passage {name}"
            raise InputError(cause, draft.path, line)
        else:
            form, rest = rest[: int(length)], rest[int(length) :]
            draft.add_token(Token(form, space_after=not rest), line)
            rest = rest or (words.pop(0) if words else "")
    if rest:
        raise InputError(f"the tokens of passage {name} end before {rest!r}", draft.path, line)


def _add_mentions(draft: Draft, mentions: list[tuple[re.Match[str], int, int]]) -> None:
    """Each comes with the position of its passage and the number of its line."""
    ends = accumulate(len(sentence.tokens) for sentence in draft.sentences)
    sentence_end = [end for end, sentence in zip(ends, draft.sentences, strict=True) for _ in sentence.tokens]
    seen = set()
    for mention, offset, line in mentions:
        first, last, entity, cue = mention.groups()
        start, end = offset + int(first) - 1, offset + int(last or first)
        if not start < end <= draft.size or end > sentence_end[start]:
            raise InputError("a mention must run forward, within one sentence", draft.path, line)
        if (found := " ".join(draft.tokens[n].form for n in sorted({start, end - 1}))) != cue:
            tokens = enumerate(draft.tokens[offset : sentence_end[start]], 1)
            numbered = " ".join(f"{number}:{token.form}" for number, token in tokens)
            raise InputError(f"these tokens give the cue {found!r}, not {cue!r}, in {numbered}", draft.path, line)
        if (start, end) in seen:
            raise InputError("these tokens are a mention already", draft.path, line)
        seen.add((start, end))
        draft.markables.append(Markable(f"line {line}" if entity == "-" else entity, line, [(start, end)]))
