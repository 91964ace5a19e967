"""Text as the tokeniser and the parser expect it, with the way back to what was written."""

import re
from collections.abc import Callable
from functools import partial

from nouncoref.corpus.capitals import UNKNOWN, Rank, ordinary_case
from nouncoref.corpus.characters import ACCENTED, INVISIBLE, VARIANT, plain_character
from nouncoref.corpus.document import Token
from nouncoref.dutch import orthography

_SOFT_BREAK = re.compile(r"\xad[^\S\r\n]*[\r\n]\s*")
_BROKEN_WORD = re.compile(r"-(?<=\w-)[^\S\r\n]*[\r\n]\s*(?=(\w+))")
_OPTIONAL_START = re.compile(r"\((?<!\w\()([^\W\d_]+-?)\)(-?[^\W\d_])")  # (oud-)minister
_OPTIONAL_END = re.compile(r"([^\W\d_])\((?:['-]?[a-zà-ÿ]{1,5}|[A-Z]{1,2})\)")  # werknemer(s)
_EDITED_LETTERS = re.compile(r"[^\W\d_]\[[^\W\d_]{1,3}\]|\[[^\W\d_]{1,3}\][^\W\d_]")  # [H]ij
_DASH = re.compile("—+")
_TYPED_DASH = re.compile("-{2,}")
_UNDERSCORE = re.compile("_")
_SPACE = re.compile(r"\s(?:\s+|(?<! ))")
_FORM_BREAK = re.compile(rf"(?:[-\u2010\u2011\xad][{INVISIBLE}]{{0,3}})?\s+")


class Normalised:
    """`text`, and for each of its characters the stretch of `written` that it stands for."""

    def __init__(self, written: str, rank: Rank, gutenberg: bool = False) -> None:
        self.written = self.text = written
        places = list(range(len(written) + 1))
        self._starts, self._ends = places[:-1], places[1:]
        self._replace(_SOFT_BREAK, lambda _: "")
        self._replace(VARIANT, plain_character)
        if not self.text.isascii():
            self._replace(ACCENTED, plain_character)
        if gutenberg:  # which writes _italics_, and a dash as two hyphens
            self._replace(_UNDERSCORE, lambda _: "")
            self._replace(_TYPED_DASH, lambda _: "—")
        self._replace(_BROKEN_WORD, partial(_joint, rank=rank))
        if "(" in self.text:
            self._replace(_OPTIONAL_START, lambda match: match[1] + match[2])
            self._replace(_OPTIONAL_END, lambda match: match[1])
        if "[" in self.text:
            self._replace(_EDITED_LETTERS, lambda match: re.sub(r"\W", "", match[0]))
        self._replace(_DASH, lambda _: " — ")
        self._replace(_SPACE, lambda _: " ")
        self.text = ordinary_case(self.text, rank)

    def tokens(self, spans: list[tuple[int, int]], offset: int | None) -> list[Token]:
        """Stretches of `text` as they were written. `offset` is the place of `written` in its file."""
        tokens: list[Token] = []
        written, starts, ends, previous = self.written, self._starts, self._ends, 0
        for span in spans:
            start, end = starts[span[0]], ends[span[1] - 1]
            if tokens and written[previous:start] != " ":
                tokens[-1].space_after = any(map(str.isspace, written[previous:start]))
            form, previous = written[start:end], end
            token = Token(form if form.isprintable() else self._on_one_line(form, *span))
            if offset is not None:
                token.char_start, token.char_end = offset + start, offset + end
            tokens.append(token)
        return tokens

    def _on_one_line(self, form: str, start: int, end: int) -> str:
        """The form less its line break, and less a hyphen that only served the break."""
        hyphens = {self._starts[n] - self._starts[start] for n in range(start, end) if self.text[n] == "-"}
        return _FORM_BREAK.sub(lambda match: match[0][0] * (match.start() in hyphens), form)

    def _replace(self, pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str]) -> None:
        """Each character of a replacement stands for all that it replaces."""
        parts: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            (start, end), new = match.span(), replacement(match)
            if new == match[0]:
                continue
            parts += [self.text[done:start], new]
            starts += self._starts[done:start] + self._starts[start : start + 1] * len(new)
            ends += self._ends[done:start] + self._ends[end - 1 : end] * len(new)
            done = end
        if parts:
            self.text = "".join(parts) + self.text[done:]
            self._starts, self._ends = starts + self._starts[done:], ends + self._ends[done:]


def _joint(match: re.Match[str], rank: Rank) -> str:
    """What a hyphen at the end of a line stands for: nothing, a hyphen, or the hyphen of `in- en uitvoer`."""
    left, right = re.split(r"\W", match.string[max(match.start() - 40, 0) : match.start()])[-1], match[1]
    if left.isupper() and right.isupper():
        left, right = left.lower(), right.lower()
    if right in orthography.CONJUNCTIONS:
        return match[0]
    whole = min(rank(left + right), rank(left + right[0].translate(orthography.DIAERESIS) + right[1:]))
    if right in orthography.MAYBE_CONJUNCTIONS and whole == UNKNOWN:
        return match[0]
    if whole != (hyphenated := rank(f"{left}-{right}")) and right.islower():
        return "-" * (hyphenated < whole)
    ordinary = left[-1].islower() and right[0].islower() and left[-1] + right[0] not in orthography.CLASHING_VOWELS
    return "" if ordinary and left.lower() not in orthography.HYPHENATED_PREFIXES else "-"
