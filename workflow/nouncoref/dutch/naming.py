"""How a name stands in a sentence."""

import re

BEFORE_A_ROLE = ("als",)  # hij werkt als kok
EMPHATIC = "zelf"  # hijzelf
POINTING = ("die", "deze")  # they take up a person or a thing, where dat and dit often take up a clause
_SIBILANT = re.compile(r"(?:[sxzßćčšž]|sc?h|tch|ce|[dr]ge)$", re.IGNORECASE)
_LONG_VOWEL = re.compile(r"(?:(?<![aA])a|(?<![oO])o|(?<![aeouAEOU])[iuy])$")  # written with one letter


def possessive(name: str) -> str:
    """Pieters, Annekes and Maries; Anna's and KLM's; Hans' and George'."""
    if name.endswith(("'s", "’s")):
        return name
    if _SIBILANT.search(name):
        return name + "'"
    return name + ("'s" if _LONG_VOWEL.search(name) or not name[-1:].islower() else "s")


def listed(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} en {names[-1]}"
