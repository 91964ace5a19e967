"""How a name stands in a sentence, and what that tells of its kind. The lists are model-written."""

import re

from nouncoref.dutch.compounds import known_head
from nouncoref.dutch.referents import listed_kind

BEFORE_A_ROLE = ("als",)  # hij werkt als kok
BEFORE_A_PLACE = ("in", "uit", "vanuit", "te", "nabij")
BEFORE_A_SOURCE = ("volgens", "aldus")
AND, OF = "en", "van"
DOERS = ("er", "ant", "ent")  # endings: a klokkenmaker or fabrikant may be a firm or a person
GREETINGS = (
    "hoi",
    "hallo",
    "hey",
    "hé",
    "ha",
    "hi",
    "dag",
    "beste",
    "geachte",
    "groet",
    "groeten",
    "groetjes",
    "liefs",
)
EMPHATIC = "zelf"  # hijzelf
POINTING = ("die", "deze")  # they take up a person or a thing, where dat and dit often take up a clause
_SIBILANT = re.compile(r"(?:[sxzßćčšž]|sc?h|tch|ce|[dr]ge)$", re.IGNORECASE)
_LONG_VOWEL = re.compile(r"(?:(?<![aA])a|(?<![oO])o|(?<![aeouAEOU])[iuy])$")  # written with one letter
_NAME_HEADS = {
    "organisation": """kamer groep kruis comité corporatie bakkerij drukkerij kwekerij slagerij rederij university
        college institute institution foundation association society committee council department agency service party
        police company group airlines airways air news times post journal daily united fc sc vv sv kv bv nv""",
    "place": """straat laan weg plein gracht singel kade dijk park bos meer vaart haven brug arena zwembad café street
        road avenue square county beach bay river lake island islands mountains valley airport""",
    "other": "cup league festival show award prijs trofee race ronde spelen week wet act oorlog",
}
_HEAD_KINDS = {word: kind for kind, words in _NAME_HEADS.items() for word in words.split()}


def kind_in_name(words: list[str]) -> str:
    """What its first or last word says that it is: Hoge Raad, Drukkerij Pelgrom, Central Park. Never a person."""
    ends = (words[-1].lower(), words[0].lower())
    kinds = {_HEAD_KINDS.get(known_head(word, _HEAD_KINDS)) or listed_kind(word) for word in ends}
    return next((kind for kind in ("organisation", "other", "place") if kind in kinds), "")


def possessive(name: str) -> str:
    """Pieters, Annekes and Maries; Anna's and KLM's; Hans' and George'."""
    if name.endswith(("'s", "’s")):
        return name
    if _SIBILANT.search(name):
        return name + "'"
    return name + ("'s" if _LONG_VOWEL.search(name) or not name[-1:].islower() else "s")


def listed(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} en {names[-1]}"
