"""Long lists of names. Only their ends are read, so that a sentence may list hundreds."""

from collections.abc import Iterator

from nouncoref.dutch.fact_words import AND
from nouncoref.extract.reading.units import Unit

SEPARATORS = (",", ";", AND)
_LONGEST_READ = 10  # names


def with_short_lists(units: list[Unit]) -> list[Unit]:
    """A long list becomes `A, B en Z`, however it was punctuated. The other names are kept as `listed` after B."""
    gone: set[Unit] = set()
    for names in _lists(units):
        if len(names) > _LONGEST_READ:
            first, second, *middle, last = names
            units[second].listed = [units[n] for n in middle]
            gone.update(units[first + 2 : second], units[second + 1 : last - 1])
            for separator, text, pos in (units[first + 1], ",", "PUNCT"), (units[last - 1], AND, "CCONJ"):
                separator.text, separator.word, separator.pos = text, text, pos
    kept = [unit for unit in units if unit not in gone]
    for unit in kept if gone else ():
        unit.head = next((above for above in unit.ancestors() if above not in gone), None)
    return kept


def _lists(units: list[Unit]) -> Iterator[list[int]]:
    """The places of names that have separators, and nothing else, between them."""
    names: list[int] = []
    for n, unit in enumerate(units):
        if not (unit.text in SEPARATORS or unit.is_name) or unit.is_name and names and names[-1] == n - 1:
            yield names
            names = []
        if unit.is_name:
            names.append(n)
    yield names
