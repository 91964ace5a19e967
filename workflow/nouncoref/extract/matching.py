"""When two ways of writing name the same date or thing."""

from functools import lru_cache

from nouncoref.dutch.dates import date_in
from nouncoref.dutch.names import name_words

DATED = ("born_at", "died_at")


@lru_cache(maxsize=10_000)
def words_of(name: str) -> frozenset[str]:
    return frozenset(name_words(name))


def same_name(a: str, b: str) -> bool:
    """The words of one are among those of the other."""
    return words_of(a) <= words_of(b) or words_of(b) <= words_of(a)


def covers(relation: str, short: str, full: str) -> bool:
    """Whether the object `full` says what `short` says, and perhaps more: 1854 covers 9 februari 1854."""
    if relation in DATED and (a := date_in(short)) and (b := date_in(full)):
        return a.covers(b)
    return words_of(short) <= words_of(full)


def same_object(relation: str, found: str, labelled: str) -> bool:
    """What scoring counts as right: a date with exactly the label's parts, or the same name."""
    if relation in DATED:
        return covers(relation, found, labelled) and covers(relation, labelled, found)
    return same_name(found, labelled)


def fullest(relation: str, objects: list[str]) -> list[str]:
    """The objects in order, without those that another one says more fully or says first."""
    kept: list[str] = []
    for new in dict.fromkeys(objects):
        if not any(covers(relation, new, old) for old in kept):
            kept = [old for old in kept if not covers(relation, old, new)] + [new]
    return kept
