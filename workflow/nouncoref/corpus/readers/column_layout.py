"""Which column of a CoNLL file holds the tokens. Tools add and drop columns freely, and no header names them."""

import re
from itertools import pairwise
from statistics import fmean

STANDARD = 3  # after the document, its part and the token's number
_NUMBER = re.compile(r"(?:[0-9]+[-_.:]|[tw])?([0-9]{1,9})")  # 7, or 2-7 with its sentence's
_MOSTLY = 0.8

Column = list[list[str]]  # its cells, per sentence


def token_column(columns: list[Column]) -> tuple[int, str]:
    """Of the columns before the coreference: the first after the tokens' numbers that varies as words do.

    With it comes a warning if that is a guess.
    """
    counter = next((n for n, column in enumerate(columns[:-1]) if _counts(column)), None)
    first = 0 if counter is None else counter + 1
    words = [n for n, column in enumerate(columns) if n >= first and not _repeats(column) and not _is_numbers(column)]
    if first == STANDARD and len(columns) > 10:  # all of CoNLL-2012's columns
        return STANDARD, ""
    if counter is None and len(columns) > STANDARD and _is_numbers(columns[STANDARD - 1]) and STANDARD in words:
        return STANDARD, ""
    if all(len(sentence) == 1 for sentence in columns[0]):  # nothing to go by
        return min(STANDARD, len(columns) - 1), ""
    if not words:
        n = min(first or STANDARD, len(columns) - 1)
        return n, f"no column that looks like words, column {n + 1} read as the tokens" * (len(columns) > n + 1)
    guessed = counter is None and len(words) > 1
    return words[0], f"no column of token numbers, column {words[0] + 1} read as the tokens" * guessed


def _is_numbers(column: Column) -> bool:
    return all(_NUMBER.fullmatch(cell) for sentence in column for cell in sentence)


def _counts(column: Column) -> bool:
    if not _is_numbers(column):
        return False
    numbers = ([int(re.findall("[0-9]+", cell)[-1]) for cell in sentence] for sentence in column)
    return _mostly([b == a + 1 for sentence in numbers for a, b in pairwise(sentence)])


def _repeats(column: Column) -> bool:
    """As a document's or a speaker's name does."""
    return _mostly([a == b for sentence in column for a, b in pairwise(sentence)])


def _mostly(truths: list[bool]) -> bool:
    return bool(truths) and fmean(truths) >= _MOSTLY
