"""How Dutch writes the names of people and institutions. The lists are model-written."""

import re
import unicodedata

from nouncoref.dutch.countries import COUNTRY_OF as COUNTRY_OF
from nouncoref.dutch.determiners import DEFINITE_ARTICLES
from nouncoref.dutch.name_parts import USUAL_PARTICLES

PARTICLES = USUAL_PARTICLES | {
    "zu", "da", "di", "du", "del", "della", "la", "le", "des", "d'", "l'", "el", "al", "bin", "ibn", "dos",
}  # fmt: skip
TITLES = frozenset({
    "mr", "dr", "drs", "ir", "ing", "prof", "ds", "jhr", "jkvr", "mej", "mevr", "mw", "dhr", "jonker", "jonkheer",
    "jonkvrouw", "jonkvrouwe", "mevrouw", "meneer", "mejuffrouw", "heer", "sir", "baron", "barones", "graaf", "gravin",
    "hertog", "hertogin", "ridder", "prins", "prinses", "koning", "koningin", "keizer", "paus", "president", "premier",
    "minister", "burgemeester", "professor", "dokter",
})  # fmt: skip
NOBLE_TITLES = frozenset({"baron", "barones", "graaf", "gravin", "hertog", "hertogin", "ridder"})
AFTER_A_TOWN = re.compile(r"(op Zoom|(aan|op) (den? |het )?(Zee|Rijn|IJssel|Lek|Maas|Amstel|Geul|Vecht)|am Main)\b")
INHABITANT = re.compile(
    r"\w{3,}(dammer|enaar|lander|inger|burger|aan|ees)|Belg|Brit|Duitser|Engelsman|Fransman|Fries|Rus|Spanjaard|Vlaming"
)
SUFFIXES = frozenset({"jr", "sr"})
SCHOOLS = (
    "universiteit", "university", "universität", "université", "school", "academie", "akademie", "academy",
    "gymnasium", "lyceum", "atheneum", "athenaeum", "college", "conservatorium", "seminarie", "seminarium", "hbs",
    "ulo", "ecole", "école", "institute",
)  # fmt: skip
INSTITUTIONS = (
    *SCHOOLS, "vereniging", "vereeniging", "stichting", "partij", "bond", "instituut", "bureau", "raad", "comité",
    "genootschap", "maatschappij", "museum", "centrum", "fonds", "bank", "leger", "forum", "orde",
)  # fmt: skip
WITHIN_NAMES = PARTICLES | NOBLE_TITLES | {"&", "for", "and", "the"}
WITHIN_INSTITUTIONS = frozenset({"van", "voor", "tot", "der", "des", "de", "het", "of", "for"})

ARTICLES = frozenset(DEFINITE_ARTICLES)

_INVERTED = re.compile(r"([^,(]+?) ?(?:, |\()([^,()]+)\)?")


def folded(text: str) -> str:
    """In lower case and without accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def name_words(name: str) -> tuple[str, ...]:
    """The words that tell names apart: folded, and without titles, particles and loose letters, if others remain."""
    words = re.findall(r"\w+", folded(name))
    telling = [w for w in words if w not in PARTICLES and w not in TITLES and (len(w) > 1 or w in "iv" or w.isdigit())]
    return tuple(telling or words)


def usual_order(name: str) -> str:
    """Anna de Wit for a dictionary's WIT, Anna de and WIT (Anna de)."""
    if not (match := _INVERTED.fullmatch(name)):
        return name
    words = f"{match[2]} {match[1]}".split()
    return " ".join(w if not w.isupper() else w.lower() if w.lower() in PARTICLES else w.title() for w in words)
