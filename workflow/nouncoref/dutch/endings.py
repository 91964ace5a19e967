"""Endings of plurals and diminutives, for looking up a word that comes without a lemma."""

from nouncoref.dutch.plurals import _IRREGULAR

_CONSONANTS = "bdfgklmnprst"
_FINAL = {"v": "f", "z": "s"} | {consonant: consonant for consonant in _CONSONANTS}


def endings() -> list[tuple[str, str]]:
    """Each with what it may replace in the plain singular, the longest first. A vocabulary must choose."""
    plurals = [("en", ""), ("n", ""), ("s", ""), ("'s", ""), ("ven", "f"), ("zen", "s"), ("leden", "lid")]
    plurals += [("ea", "eum"), ("ia", "ium"), ("ici", "icus")]
    plurals += [(c + c + "en", c) for c in _CONSONANTS]  # katten
    plurals += [(v + c + "en", v + v + final) for v in "aeou" for c, final in _FINAL.items()]  # bomen, rozen
    plurals += [(plural.removeprefix("-"), singular) for plural, singular in _IRREGULAR.items()]
    diminutives = [("je", ""), ("tje", ""), ("mpje", "m"), ("nkje", "ng"), ("ngetje", "ng")]
    diminutives += [(c + c + "etje", c) for c in "blmnpr"]
    found = plurals + [(ending + s, plain) for ending, plain in diminutives for s in ("", "s")]
    return sorted(found, key=lambda pair: -len(pair[0]))
