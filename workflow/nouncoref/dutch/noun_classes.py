"""Natural gender and a coarse semantic class of Dutch nouns, from short model-written lists and from suffixes."""

from functools import lru_cache

from nouncoref.dutch.genders import MEN, WOMEN
from nouncoref.dutch.referents import STARRED

_LISTS = {
    "male": f"""{MEN} mr mr. herr don grootvader gemaal vriend vorst ridder jonker abt dominee knecht baas meester boer
        soldaat officier kapitein majoor kolonel luitenant generaal sergeant matroos koetsier jongeling grijsaard
        gentleman held god ventje mannetje heertje kereltje""",
    "female": f"""{WOMEN} mejuffrouw moe grootmoeder gade gemalin vorstin markiezin non godin maagd gouvernante kamenier
        actrice directrice secretaresse wijf vrouwtje dametje moedertje""",
    "person": """baby ouder lui lieden volk gast bediende dienaar dokter dr. professor notaris inspecteur commissaris
        politie dief moordenaar getuige consul ambtenaar reiziger passagier bezoeker bewoner inwoner burger vreemdeling
        buur collega kameraad makker metgezel kennis vijand koopman bankier klerk medewerker arbeider artiest lezer
        leraar onderwijzer leerling student winnaar lid patiënt zieke engel duivel gids portier kok bakker visser""",
    "organisation": "gemeente provincie familie gezin gezelschap groep",
    "location": "straat weg plein gracht haven berg bos veld tuin park kamer zaal station plek wereld",
    "time": "ogenblik morgen lente zomer herfst winter keer maal poos",
}
_CLASSES = {noun: "location" if kind == "place" else kind for noun, kind in STARRED.items()}
_CLASSES |= {noun: name for name, nouns in _LISTS.items() for noun in nouns.split()}
_SUFFIXES = {"female": ("ster", "esse", "trice"), "person": ("aar", "eur", "ist", "loog")}
_NOT_PEOPLE = (
    "venster", "monster", "klooster", "register", "pleister", "semester", "oester", "rooster", "cluster", "deur",
    "kleur", "geur", "humeur", "scheur", "keur", "kist", "mist", "twist", "gevaar", "baar", "paar", "haar",
    "sigaar", "altaar", "waar", "schaar", "pilaar", "roman", "schouder",
)  # fmt: skip


@lru_cache(maxsize=100_000)
def noun_class(noun: str) -> str:
    """male, female, person, organisation, location, time or NA. A compound has the class of its last part."""
    if noun in _CLASSES:
        return _CLASSES[noun]
    endings = [noun[n:] for n in range(3, len(noun) - 2)]
    if noun.endswith(_NOT_PEOPLE):
        return "NA"
    known = next((_CLASSES[ending] for ending in endings if ending in _CLASSES), "")
    return known or next((name for name, ends in _SUFFIXES.items() if len(noun) > 5 and noun.endswith(ends)), "NA")
