"""The words by which a role is stated and qualified. The lists are model-written."""

import re

from nouncoref.dutch.compounds import known_head
from nouncoref.dutch.names import PARTICLES, folded
from nouncoref.dutch.roles import ROLES, is_role


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_AGENT_ENDINGS = (
    "er", "ist", "iste", "eur", "euse", "aar", "ares", "trice", "esse", "loog", "loge", "icus", "ica", "graaf", "grafe",
    "ant", "ante", "ent", "ente", "man", "vrouw", "baas",
)  # fmt: skip
# These have such an ending, or end in a role, but name no office or occupation.
_NO_ROLES = _set(
    """vader moeder ouder broer broeder zuster dochter zwager partner weduwnaar minnaar minnares buurman buurvrouw
    landgenoot bewoner bewoonster inwoner inwoonster burger bezoeker bezoekster ganger gangster reiziger passagier
    winnaar winnares verliezer finalist finaliste deelnemer deelneemster nieuwkomer debutant debutante
    dader moordenaar klant patiënt patiënte cliënt cliënte eiser eiseres huurder huurster koper gebruiker lezer kijker
    liefhebber liefhebster aanhanger voorstander tegenstander tegenstandster supporter volger opvolger opvolgster
    voorganger concurrent roker vegetariër veganist protestant migrant fietser fietsster automobilist wandelaar
    oprichter oprichtster stichter stichtster grondlegger grondlegster initiatiefnemer initiatiefneemster vinder
    recordhouder titelhouder aandeelhouder titelverdediger titelverdedigster routinier maker maakster tiener peuter
    kleuter puber twintiger dertiger veertiger meneer heer mevrouw juffrouw bewonderaar pionier exponent
    marktleider koploper nummer letter keer orkaan kamer roman krant zender gemeente"""
)
_ALSO_ROLES = _set(
    "juf dj boa postdoc kapelaan diaken koster schoolhoofd afdelingshoofd hoofd model stagiair stagiaire"
)
_KNOWN = ROLES | _NO_ROLES
ALSO_OF_COMPANIES = _set(
    """fabrikant producent uitgever aannemer ontwikkelaar beheerder leider handelaar verkoper makelaar bestuurder
    uitbater"""
)

FORMER = _set("oud ex voormalig voormalige vroegere gewezen toenmalig toenmalige emeritus gepensioneerd gepensioneerde")
DEPUTY = _set("vice adjunct assistent loco plaatsvervangend plaatsvervangende waarnemend waarnemende interim")
# Adjectives that are part of a role's name.
QUALIFIERS = FORMER | DEPUTY | _set(
    """algemeen technisch financieel commercieel zakelijk artistiek demissionair bijzonder buitengewoon gewoon openbaar
    openbare operationeel beeldend wetenschappelijk"""
)  # fmt: skip
NOT_YET = _set(
    """kandidaat aspirant beoogd beoogde toekomstig toekomstige aanstaand aanstaande aankomend aankomende volgende
    mogelijke vermeend vermeende zogenaamd zogenaamde zelfbenoemd zelfbenoemde nep valse gedroomde ideale"""
)
APPOINTING = _set("benoemen kiezen verkiezen herkiezen aanstellen bevorderen promoveren beëdigen kronen wijden")
PRETENDING = _set(
    """verkleed vermomd voordoen voordeed voorstelde uitgaf solliciteert solliciteerde gesolliciteerd getipt genoemd
    draagt droeg voorgedragen"""
)
POSING = _set("doen geven voorstellen stellen voordoen uitgeven")  # deed zich voor als
QUOTING = _set("aldus")
TO, ANY_MORE, NOT = "tot", "meer", "niet"
EMPLOYED_AT = _set("van bij aan voor")
CHIEF = "hoofd"
WITH_A_SUBJECT = _set("hoogleraar docent docente leraar lerares lector directeur manager adviseur")  # docent Frans


def names_a_role(noun: str, bare: bool) -> bool:
    """Of a noun in lower case. One that no list has counts by its ending, if it is `bare`: imker Jan Smit."""
    if head := known_head(noun, _KNOWN):
        return head not in _NO_ROLES
    by_ending = len(noun) > 4 and noun != "vrouw" and noun.endswith(_AGENT_ENDINGS) and not noun.endswith("ment")
    return bare and (by_ending or noun in _ALSO_ROLES)


def role_words(role: str) -> frozenset[str]:
    """What tells roles apart: Vitesse-trainer and hoofdtrainer van Vitesse have the same words."""
    words = set(re.findall(r"\w+", folded(role))) - PARTICLES - EMPLOYED_AT
    short = (word.removeprefix(CHIEF) if is_role(word.removeprefix(CHIEF)) else word for word in words)
    return frozenset("oud" if word in FORMER else word for word in short)
