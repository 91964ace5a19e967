"""Whole numbers below 120, in figures or in words."""

_UNITS = ["een", "twee", "drie", "vier", "vijf", "zes", "zeven", "acht", "negen"]
_TEENS = ["tien", "elf", "twaalf", "dertien", "veertien", "vijftien", "zestien", "zeventien", "achttien", "negentien"]
_TENS = ["twintig", "dertig", "veertig", "vijftig", "zestig", "zeventig", "tachtig", "negentig"]

NUMERALS = dict(zip([*_UNITS, *_TEENS], range(1, 20), strict=True))
for _ten, _word in enumerate(_TENS, 2):
    NUMERALS[_word] = 10 * _ten
    NUMERALS |= {f"{unit}{en}{_word}": 10 * _ten + n for n, unit in enumerate(_UNITS, 1) for en in ("en", "ën")}
NUMERALS |= {"honderd": 100} | {f"honderd{word}": 100 + n for word, n in NUMERALS.items() if n < 20}
NUMERALS |= {str(n): n for n in range(1, 120)}


def age_in_adjective(word: str) -> int | None:
    """45 for 45-jarige and for vijfenveertigjarige."""
    number, found, ending = word.rpartition("jarig")
    return NUMERALS.get(number.rstrip("- ")) if found and ending in ("", "e", "en") else None
