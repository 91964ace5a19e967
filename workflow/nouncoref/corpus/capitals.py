"""Text in capitals, which the parser takes for one long name, back in ordinary case."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise

from nouncoref.dutch.orthography import NAME_PARTICLE, ONE_LETTER_WORDS, STRESSED

Rank = Callable[[str], float]  # of a word by frequency, from 1
UNKNOWN = float("inf")

_NAME_ODDS = 2  # a word is a name if its rank with a capital is so many times better
_LONGEST_NAME = 10  # letters; a longer unknown word is a compound
_TWO_CAPITALS = re.compile("[A-ZÀ-Þ]{2}")
_WORD = re.compile(r"(?:'(?=[A-Z]\b))?[^\W\d_]+(?:'[^\W\d_]+)*")
_SENTENCE_BREAK = re.compile(r"[.!?][\"')]* |: ?[\"']")


def ordinary_case(text: str, rank: Rank) -> str:
    """The text, equally long, with its passages in capitals recased. A lone word may be an acronym, and stays."""
    if not _TWO_CAPITALS.search(text):
        return text
    letters = list(text)
    previous_end, all_capitals = 0, text.isupper()
    for capitals, group in groupby(_WORD.finditer(text), lambda word: word[0].isupper()):
        words = list(group)
        if capitals and (all_capitals or words[0][0] in STRESSED or any(_is_phrase(*pair) for pair in pairwise(words))):
            for word in words:
                new = _usual(word[0], rank)
                opens = not previous_end or _SENTENCE_BREAK.search(text, previous_end, word.start())
                if opens or NAME_PARTICLE.match(text, word.start()):
                    new = new if new[0].isupper() else _capitalised(new)
                if len(new) == len(word[0]):
                    letters[word.start() : word.end()] = new
                previous_end = word.end()
        previous_end = words[-1].end()
    return "".join(letters)


def _is_phrase(first: re.Match[str], second: re.Match[str]) -> bool:
    return first.string[first.end() : second.start()] == " " and min(len(first[0]), len(second[0])) > 1


def _usual(word: str, rank: Rank) -> str:
    lower, name = word.lower(), _capitalised(word.lower())
    if lower in ONE_LETTER_WORDS:
        return lower
    if len(word) == 1:
        return word
    ranks = {lower: rank(lower), name: rank(name) * _NAME_ODDS, word: rank(word) * _NAME_ODDS}
    best = min(ranks, key=ranks.__getitem__)
    # A model without vectors knows no word at all.
    return name if ranks[best] == UNKNOWN and len(word) <= _LONGEST_NAME and rank(".") != UNKNOWN else best


def _capitalised(word: str) -> str:
    letters = 2 if word.startswith("ij") else 1
    return word[:letters].upper() + word[letters:]
