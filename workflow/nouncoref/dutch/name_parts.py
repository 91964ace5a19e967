"""The words within names. The lists are model-written."""

from nouncoref.dutch.countries import COUNTRIES as COUNTRIES

_LEGAL_FORMS = "inc corp corporation ltd llc plc co company nv bv ag gmbh group groep holding holdings"
LEGAL_FORMS = frozenset(_LEGAL_FORMS.split())
USUAL_PARTICLES = frozenset({"van", "de", "der", "den", "het", "'t", "ten", "ter", "von"})
JOINING = USUAL_PARTICLES | {"of", "the", "and", "&", "-"}
PARTICLES = JOINING | {"voor", "en"}  # they give an acronym no letter


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


DE, VAN = "de", "van"
ONLY_SUBJECTS = _set("ik jij hij zij wij we men")
AFTER_A_SOURCE = _set("naar tot")  # van Ede naar Epe
CLITIC_PARTICLES = _set("'t 's")
AS_WRITTEN = {"'t": "'t", "’t": "'t", "‘t": "'t", "den": "den"}  # whatever the modern spelling
NO_ARTICLES_TODAY = _set("den der")
OPENING_PARTICLES = USUAL_PARTICLES | _set("te el onze") | CLITIC_PARTICLES
CAPITAL_PARTICLES = _set("De Van Den")
DOUBLE_PARTICLES = {("in", "'t"), ("op", "'t"), ("op", "den"), ("uit", "den"), ("aan", "den")}
BEFORE_A_PARTICLE = _set("in op uit aan am")
# Surnames that are ordinary words: those that take `de`, and trades.
AFTER_DE = _set(
    """vries jong jonge groot groote boer wit witte bruin bruijn bruyn zwart lange korte graaf koning keizer ridder haan
    vos wolf leeuw beer haas mol kok smet smedt wever backer bakker visser jager ruiter ruyter waal goede rijk wilde
    roos rooij winter vries bie bont hond kort man meester prins clercq cock heer"""
)
TRADE_SURNAMES = _set("bakker visser kok boer koning prins graaf keizer ridder timmerman schipper koopman slager")
FORMAL_ADDRESSES = _set("meneer mijnheer mevrouw mejuffrouw juffrouw heer dhr mevr mw")
ADDRESSES = FORMAL_ADDRESSES | _set("mr mrs ms mgr juf meester oom tante opa oma")
NATIONALS = _set(
    "deen zweed noor fin pool turk griek ier schot zwitser argentijn kroaat tsjech hongaar roemeen serviër"
)
PLACE_ADJECTIVE_ENDINGS = ("s", "se", "sch", "sche", "ze")
# First names that may open a sentence as another word.
ALSO_WORDS = _set("ben wil dik door koos lot frans wies elke lieve leen ad an")
BEFORE_A_PORTFOLIO = _set("van voor en")
NAMED_AFTER_A_PLACE = ("universiteit", "hogeschool", "bank", "raad")
