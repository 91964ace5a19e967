"""Long lists of names. Only their ends are read, so that a sentence may list hundreds."""

from nouncoref.extract.reading.units import Unit

_LONGEST_READ = 10  # names


def with_short_lists(units: list[Unit]) -> list[Unit]:
    """The middle names of a long list leave the sentence, and are kept as `listed` after the second."""
    gone: set[Unit] = set()
    start = 0
    while start < len(units):
        end = start + 1
        while units[start].is_name and end + 1 < len(units) and units[end].text == "," and units[end + 1].is_name:
            end += 2
        if end - start > 2 * _LONGEST_READ:
            middle = units[start + 3 : end - 4]
            units[start + 2].listed = middle[1::2]
            gone.update(middle)
        start = end
    kept = [unit for unit in units if unit not in gone]
    for unit in kept if gone else ():
        unit.head = next((above for above in unit.ancestors() if above not in gone), None)
    return kept
