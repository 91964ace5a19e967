"""The days of the week."""

DAYS = ("maandag", "dinsdag", "woensdag", "donderdag", "vrijdag", "zaterdag", "zondag")
_PARTS = ("", "ochtend", "morgen", "middag", "avond", "nacht")
_DAYS_AND_PARTS = frozenset(day + part for day in DAYS for part in _PARTS)


def is_day(word: str) -> bool:
    """`vrijdag` or `vrijdagavond`. With a capital it belongs to a name: `Goede Vrijdag`."""
    return word in _DAYS_AND_PARTS
