"""Where a paragraph ends. A line break may wrap prose or verse, or end a headline, list item or paragraph."""

import re
from collections.abc import Iterator
from itertools import compress, pairwise
from statistics import median

from nouncoref.corpus.characters import plain, visible
from nouncoref.dutch.orthography import ARTICLES, LEADING_CLITIC, OPENERS, TITLES, UNFINISHED

_WIDEST_WRAP = 100  # characters
_SHORT = 0.8  # of the width: wrapping leaves a ragged edge
_BULLET = re.compile(r"[•◦▪■●○‣·\uf0b7]|[-–*]\t")
_ITEM = re.compile(r"([-–—*+]|\d{1,2}[.)]|[a-z]\))\s")
_STOP = re.compile(r"[.!?…][\W_]*$")
_GOES_ON = re.compile(r"[,;:(\-\u2010\u2011–—][\"'”’»_]?$")
_FIRST_LETTER = re.compile(rf"(?:{LEADING_CLITIC}|[\W_])*+(\w)")
_DATELINE = re.compile(
    r"\s*(?:'[sS]-)?[A-Z][\w-]+(?:[ /][A-Z][\w-]+){0,2}(?:, \d\d? \w+\.?(?: \d{4})?)?(?: \([\w/ ]{2,20}\))?"
    r" [-–—](?= +[\"'„“‘]?[A-Z])"
)


def paragraph_starts(lines: list[str]) -> Iterator[int]:
    """Which of a run of non-empty lines, after the first, start a paragraph."""
    lines = [visible(line).strip() for line in lines]
    continues = list(map(_continues, lines[1:]))
    if all(continues):
        return
    wraps = list(map(len, compress(lines, continues)))
    wrapped = 5 * len(wraps) >= len(lines)
    longest = min(max(map(len, lines)), _WIDEST_WRAP)
    width = max(median(wraps), 0.7 * longest) if wrapped else longest
    verse = not wrapped and width < 60 and any(line.endswith((",", ";")) for line in lines[1:-1])
    fresh, in_list = True, _is_item(lines[0])  # of the line before the break: it starts a sentence; it is in an item
    for n, (line, following) in enumerate(pairwise(lines), 1):
        filled = (len(line) + 1 + len(following.split(maxsplit=1)[0])) / width
        stops = bool(_STOP.search(line[-12:]))
        if _is_item(following):
            ends = bool(_BULLET.match(following)) or in_list or stops or line.endswith(":") or filled < _SHORT
        elif verse or continues[n - 1]:
            ends = False
        elif not wrapped and len(line) > _WIDEST_WRAP:
            ends = stops or not _is_unfinished(line)
        elif not wrapped and len(following) > _WIDEST_WRAP and not _is_unfinished(line):
            ends = True
        elif stops:
            ends = filled < _SHORT and not (line.endswith(".") and len(line.rsplit(maxsplit=1)[-1]) <= 4)  # dhr.
        else:
            ends = (fresh or (in_list and filled < _SHORT)) and _is_heading(line, following, filled, wrapped)
        if ends:
            yield n
            in_list = _is_item(following)
        fresh = ends or stops


def dateline_end(text: str) -> int:
    """The length of an opening such as `DEN HAAG (ANP) -`, or 0."""
    return match.end() if (match := _DATELINE.match(text[:100])) else 0


def _is_heading(line: str, following: str, filled: float, wrapped: bool) -> bool:
    """Whether a line without a full stop stands alone, although the next one may start with a name."""
    words = [plain(word).lower() for word in line.split()]
    if line.endswith(","):
        return len(words) <= 4 and filled < _SHORT / 2  # a salutation
    if len(line) < 60 and line[-1].isalnum() and _opens_sentence(following):
        return True
    if _is_unfinished(line) and (filled > _SHORT / 2 or not words[-1].isalpha() or words[-1] in ARTICLES):
        return False
    if filled < _SHORT:
        return True
    if following.isupper() or (wrapped and filled > 1):
        return line.isupper() and not following.isupper()
    # Headlines go without articles.
    return line.isupper() or (len(line) < 50 and ARTICLES.isdisjoint(words) and words[-1] not in TITLES)


def _opens_sentence(line: str) -> bool:
    first, second = [*line.split(maxsplit=2), ""][:2]
    return first.lower() in OPENERS and second.islower()


def _is_unfinished(line: str) -> bool:
    return bool(_GOES_ON.search(line[-2:])) or plain(line.rsplit(maxsplit=1)[-1]).lower() in UNFINISHED


def _is_item(line: str) -> bool:
    return bool(_BULLET.match(line) or _ITEM.match(line))


def _continues(line: str) -> bool:
    """Whether it starts in lower case, and is no list item."""
    match = _FIRST_LETTER.match(line)
    return bool(match and match[1].islower()) and not _is_item(line)
