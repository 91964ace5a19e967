"""Where sentences start, by punctuation. The parser cuts names in two and overlooks full stops."""

import re
from collections.abc import Callable

from nouncoref.dutch.orthography import ABBREVIATIONS, BEFORE_A_NAME, OPENERS

_STOP = re.compile(r"[.!?…]+")
_INITIALS = re.compile(r"(?:[A-Z][a-z]?\.)*[A-Z]")
_QUOTES = frozenset({'"', "'", "''", ",,"})
_OPENING = _QUOTES | {"(", "[", "-", "–", "—", "'s", "'t", "'k", "'n"}
_CLOSING = frozenset(")]")
_GOES_ON = frozenset(",;:([-–—/&")


def sentence_starts(words: list[str], spaces: list[bool], is_word: Callable[[str], bool]) -> list[bool | None]:
    """Per word, whether it starts a sentence; None leaves that to the parser. `is_word` refuses an abbreviation."""
    starts: list[bool | None] = [None]
    last = 0  # the last word that is no closing mark
    for n in range(1, len(words)):
        word, before = words[n], words[n - 1]
        if before.isalnum() and word[0].isalnum() and not word[0].isupper():
            starts.append(False)
        elif word in _CLOSING or word in _QUOTES and word != ",," and _closes(spaces, n):
            starts.append(False)
            continue
        elif word in (",", ";", ":") or _STOP.fullmatch(word) or before in _QUOTES and last == n - 1:
            starts.append(False)
        else:
            starts.append(_starts_after(words, last, n, is_word))
        last = n
    return starts[: len(words)]


def _closes(spaces: list[bool], n: int) -> bool:
    """A quotation mark belongs to the words that it touches."""
    return not spaces[n - 1] or spaces[n] or n + 1 == len(spaces)


def _starts_after(words: list[str], last: int, n: int, is_word: Callable[[str], bool]) -> bool | None:
    mark, previous = words[last], words[last - 1] if last else ""
    first, second = [*(word for word in words[n : n + 5] if word not in _OPENING), "", ""][:2]
    capital = first[:1].isupper() or first.startswith("'s-")
    opener = capital and first.lower() in OPENERS and not second[:1].isupper()
    stop = bool(_STOP.fullmatch(mark))
    if not stop and not mark.endswith("."):
        if mark in _GOES_ON or not capital:
            return False
        return None if opener or not mark[-1].isalnum() else False
    if stop and (not previous or previous in ("(", "[") or last == 1 and previous.isdigit()):  # a list's number
        return False
    if stop and mark != ".":
        return capital or None if last == n - 1 and first[:1].isalpha() else capital
    stem = previous if stop else mark[:-1]
    listed = "" if stem.isupper() else stem.lower()  # VS is not vs.
    if listed in BEFORE_A_NAME and last == n - 1:
        return False
    if not stop or listed in ABBREVIATIONS or _INITIALS.fullmatch(stem):
        if opener or capital and (last < n - 1 or words[n] in _QUOTES):
            return True
        return None if capital and not _INITIALS.fullmatch(stem) else False
    if capital:
        return True
    return (last == n - 1 and first[:1].isalnum() and is_word(stem)) or None
