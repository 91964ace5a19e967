"""The words by which facts are stated, denied and abbreviated. The lists are model-written."""

from nouncoref.dutch.days import DAYS
from nouncoref.dutch.names import SUFFIXES
from nouncoref.dutch.words import PLAIN_NEGATIONS


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# The tagger often misses these. Per lemma: finite forms | other forms.
_VERBS = """
baren       | geboren
overlijden  overleed overleden overlijdt | overleden
sterven     stierf stierven sterft | gestorven
sneuvelen   sneuvelde sneuvelden sneuvelt | gesneuveld
omkomen     omkwam omkwamen | omgekomen vermoord doodgeschoten onthoofd gefusilleerd terechtgesteld geëxecuteerd
trouwen     trouwde trouwden trouwt hertrouwde hertrouwt huwde huwden huwt | getrouwd hertrouwd gehuwd
studeren    studeerde studeerden studeert studeren afstudeerde | gestudeerd afgestudeerd studeren studeeren
promoveren  promoveerde promoveert doctoreerde | gepromoveerd
wonen       woonde woonden woont wonen | gewoond wonen woonachtig wonend wonende
verhuizen   verhuisde verhuisden verhuist verhuizen | verhuisd verhuizen
emigreren   emigreerde emigreerden emigreert | geëmigreerd
vestigen    vestigde vestigden vestigt | gevestigd
verblijven  verbleef verbleven verblijft |
groeien     groeide groeiden groeit |
opgroeien   opgroeide | opgegroeid getogen
richten     richtte richtten richt |
oprichten   oprichtte oprichtten opricht | opgericht opgerichte
stichten    stichtte stichtten sticht | gesticht gestichte
bezoeken    bezocht bezochten |
doorlopen   doorliep |
volgen      volgde |
treden      trad traden treedt | getreden
komen       kwam kwamen komt | gekomen
brengen     bracht brachten |
doorbrengen doorbracht | doorgebracht
zien        zag |
gaan        ging gingen |
"""
VERB_FORMS: dict[str, tuple[str, bool | None]] = {}  # the lemma, and whether it is finite; None if it may be either
for _line in _VERBS.strip().splitlines():
    (_lemma, *_finite), _other = (part.split() for part in _line.split("|"))
    VERB_FORMS |= dict.fromkeys(_finite, (_lemma, True))
    VERB_FORMS |= {form: (_lemma, None if form in _finite else False) for form in _other}

BORN, DIED = "baren", "overlijden"
# A dictionary's verbs, whose places need no preposition. A scanner reads the dagger as t or f.
SHORTHAND = {"geb": BORN, "*": BORN, "°": BORN, "ged": "dopen", "begr": "begraven", "stud": "studeren"}
SHORTHAND |= {"geh": "trouwen", "tr": "trouwen"} | dict.fromkeys(("gest", "overl", "†", "✝", "t", "f"), DIED)
NOUN_FORMS = {"zn": "zoon", "dr": "dochter"}  # before van
NEVER_NAMES = _set("zoon dochter kind echtgenote echtgenoot weduwe oprichter oprichtster hoofdstad")
ABBREVIATIONS = (
    SHORTHAND.keys() | NOUN_FORMS.keys() | SUFFIXES
    | _set("mr drs ir ing prof ds jhr jkvr mej mevr st ca theol philos phil jur med ling pred geref herv gem kol nr")
)  # fmt: skip
PATRONYMIC_ENDINGS = ("sz", "zn", "dr")

_AUXILIARIES = {"zijn": "is was waren", "worden": "werd werden wordt", "hebben": "heeft had hadden"}
_AUXILIARIES["zullen"] = "zou zouden zal zullen"
FINITE_AUXILIARIES = {form: lemma for lemma, forms in _AUXILIARIES.items() for form in forms.split()}
COPULAS = _set("zijn worden heten blijven")
SUBJECT_PRONOUNS = _set("hij zij ze ik wij we jij je u men hijzelf zijzelf")
POSSESSIVES = _set("zijn z'n haar hun diens")
RELATIVES = _set("die dat welke")
SUBORDINATORS = _set("waar waarna waarop waarbij waarin waarmee wie wiens wier toen nadat voordat omdat terwijl hoewel")
CONJUNCTIONS = _set("en maar doch of noch want &")
AND, OR, BUT, AS, OF, IN, AT = "en", "of", "maar", "als", "van", "in", "te"
SAME_PREPOSITION = {"te": "in", "der": "van", "des": "van"}
INDEFINITES = _set("een geen elke ieder iedere")
THERE = _set("aldaar daar er waar")
SEPARABLE = _set("op af bij door om aan uit terug")
YEARS = _set("jaar jaren")

NEGATIONS = _set("nimmer noch evenmin niemand nergens geenszins ongehuwd").union(PLAIN_NEGATIONS)
AFTER_AN_IDLE_NEGATION = _set("alleen enkel lang veel ver eerder meer")
DOUBTS = _set("misschien mogelijk wellicht zogenaamd hopelijk binnenkort onrechte")
MODALS = _set("zullen willen kunnen hoeven lijken schijnen")
CONDITIONS = _set("als indien mits tenzij alsof stel wanneer")
QUESTION_OPENERS = _set("of waar wanneer wie hoe waarom")
REAL_INFINITIVE_AFTER = _set("gaan komen blijven hebben zijn worden moeten")
UNCOMMITTED = _set(
    """ontkennen ontkende ontkent betwijfelen betwijfelde betwijfelt vragen vroeg vraagt denken dacht dachten geloven
    beweren beweerde beweert hopen hoopte vrezen vreesde willen dromen droomde onwaar onjuist onzeker onbekend
    onduidelijk onwaarschijnlijk gerucht mythe fabel misverstand vraag"""
)
BEFORE_A_DATE = _set("jaar ongeveer den").union(DAYS)
AFTER_AN_AGE = YEARS | {"oud"}
PLACE_RELATIONS = ("obl:in", "obl:naar")
NEVER_SUBJECTS = _set("zich hem er jaar jaren")
SAID_OF_PLACES = _set("hoofdstad")
FUTURE = _set("gaat gaan moet moeten")
PREPOSITIONS = _set("van in te op met aan naar door")
POSSESSED = _set("vader moeder ouders zoon dochter vrouw man echtgenoot echtgenote broer zus hoofdstad geboorteplaats")
FOUNDING, AFTER_THE_FOUNDED, WITH = _set("richten oprichten"), _set("op opgericht oprichtte"), "met"
ONE = _set("een één")
WHOM, THE_LATTERS, SELF, ALMOST = "wie", "diens", "zich", "bijna"
CHILDREN = _set("zoon dochter kind")
THEN, THAT = "dan", "dat"
BEFORE_AN_ALIAS = ("als", "onder")
NAMED_AFTER = _set("archief & zonen nv bv")  # with INSTITUTIONS, what makes a person's name a thing's
ALSO_OF_PEOPLE = _set("bond bank raad school")  # surnames
BEFORE_A_TOWN = _set("'s 's- s-")  # as a scanner reads 's-Gravenhage
MARRY = "trouwen"
