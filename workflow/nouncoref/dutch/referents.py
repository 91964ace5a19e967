"""What kind of thing a word refers to, in today's Dutch. The lists are model-written."""

from functools import lru_cache

from nouncoref.dutch.compounds import known_head

KINDS = ("person", "organisation", "place", "animal", "thing", "time", "other")
REFLEXIVE_ENDINGS = ("zelf", "zelve", "zelven")  # zich zelf

# By kind and sort. The nouns before the bar can take up any noun of their sort, as `het dier` takes up `de hond`.
# Those with a star also count in `noun_classes`.
_SORTS = {
    ("person", "person"): """| man vrouw heer dame jongen meisje vader moeder zoon dochter broer zus mens* persoon*
        kind* minister* premier* president* bewindsman bewindsvrouw staatssecretaris burgemeester* wethouder* politicus
        politica senator kamerlid kanselier gouverneur* koning koningin prins prinses paus topman topvrouw ceo
        directeur* voorzitter* bestuurder* oprichter baas chef* manager ondernemer miljardair woordvoerder leider*
        eigenaar* speler* spits keeper doelman aanvaller verdediger middenvelder voetballer renner schaatser schaatsster
        coureur atleet atlete kampioen coach* trainer* zanger zangeres rapper acteur actrice regisseur schrijver*
        schrijfster auteur dichter* schilder* kunstenaar* componist presentator journalist* hoogleraar onderzoeker*
        wetenschapper arts* rechter* advocaat* agent* verdachte* dader* slachtoffer* chauffeur* piloot monteur klant*
        werknemer* analist*""",
    ("organisation", "company"): """bedrijf* concern* onderneming* firma* multinational gigant reus maatschappij* |
        fabrikant* producent maker bouwer leverancier keten bank* verzekeraar brouwer brouwerij uitgeverij vervoerder
        provider retailer supermarkt webwinkel winkelketen aanbieder exploitant holding dochteronderneming marktleider
        prijsvechter start-up startup bakkerij slagerij drukkerij kwekerij rederij""",
    ("organisation", "association"): """organisatie* bond* vereniging* | vakbond vakcentrale stichting* federatie koepel
        beweging unie alliantie fonds belangenclub""",
    ("organisation", "party"): "partij* | fractie coalitie oppositie",
    ("organisation", "team"): "club* ploeg* team* | elftal selectie koploper landskampioen",
    ("organisation", "authority"): """instantie instelling overheid | regering* kabinet* ministerie* departement
        parlement senaat commissie* raad* bestuur* rechtbank toezichthouder waakhond autoriteit dienst agentschap
        instituut bureau inspectie politie leger* universiteit* hogeschool school ziekenhuis museum""",
    ("organisation", "medium"): "| krant dagblad omroep zender persbureau",
    ("organisation", "band"): "| band orkest koor",
    ("place", "town"): "stad* plaats* gemeente | hoofdstad dorp* metropool",
    ("place", "country"): "land* | staat republiek koninkrijk natie",
    ("place", "region"): "gebied* regio | provincie streek* eiland* deelstaat wijk",
    ("place", "water"): "| rivier* zee* kanaal",
    ("place", "house"): "huis* woning* pand gebouw* | villa flat appartement boerderij herenhuis bungalow",
    ("place", "building"): """gebouw pand bouwwerk | kerk* toren kasteel paleis kantoor* fabriek loods molen stadion
        hotel""",
    ("animal", "animal"): """dier beest | hond kat poes kater paard pony ezel koe stier kalf schaap lam geit varken
        konijn haas muis rat hamster cavia wolf vos beer leeuw tijger olifant aap giraf hert ree zwijn egel das otter
        bever eekhoorn zeehond walvis potvis dolfijn haai vis slang krokodil schildpad kikker spin puppy pup kitten
        veulen viervoeter herdershond teckel labrador panda""",
    ("animal", "bird"): "dier beest vogel | kip haan eend gans zwaan duif meeuw uil arend ooievaar papegaai mus merel",
    ("thing", "car"): "auto wagen voertuig | taxi cabrio jeep suv ambulance bolide camper",
    ("thing", "vehicle"): "voertuig | trein tram bus truck tractor motor",
    ("thing", "bicycle"): "voertuig rijwiel tweewieler | fiets scooter brommer bromfiets",
    ("thing", "ship"): "schip boot vaartuig | tanker jacht veerpont ferry kotter sloep fregat onderzeeër",
    ("thing", "aircraft"): "toestel vliegtuig | helikopter straaljager drone",
    ("thing", "device"): """apparaat toestel machine product | telefoon smartphone mobieltje computer laptop tablet
        printer camera televisie radio koelkast oven magnetron stofzuiger horloge robot router""",
    ("thing", "weapon"): "wapen | pistool geweer revolver mes bijl zwaard",
    ("thing", "instrument"): "instrument | viool piano gitaar cello trompet orgel",
    ("thing", "furniture"): "meubel meubelstuk | stoel tafel kast bed",
    ("thing", "book"): "boek | roman bundel biografie thriller",
    ("thing", "painting"): "doek kunstwerk schilderij | portret stilleven",
    ("thing", "software"): "software | app applicatie besturingssysteem browser",
    ("time", "time"): """| tijd* moment* seconde* minuut* uur* dag* nacht* ochtend* middag* avond* week* maand* jaar*
        eeuw* kwartaal*""",
    ("other", "accident"): "ongeluk ongeval incident | botsing aanrijding crash",
    ("other", "match"): "wedstrijd duel | finale derby",
}
_KIND: dict[str, str] = {}
_TAKEN_UP_BY: dict[str, set[str]] = {}
for (_kind, _), _nouns in _SORTS.items():
    _general, _particular = map(str.split, _nouns.replace("*", "").split("|"))
    for _noun in _general + _particular:
        _KIND.setdefault(_noun, _kind)
        _TAKEN_UP_BY.setdefault(_noun, set()).update(_general)

LISTED_KINDS = _KIND.items()
STARRED = {noun[:-1]: kind for (kind, _), nouns in _SORTS.items() for noun in nouns.split() if noun[-1] == "*"}

# Alone after `de` or `het`, these are likely to mean a name that has just been used.
_BODIES = ("company", "association", "party", "team", "medium", "band")
_OTHERS = """stad hoofdstad dorp land eiland provincie rivier minister premier president bewindsman bewindsvrouw
    politicus politica staatssecretaris burgemeester wethouder topman topvrouw miljardair spits keeper doelman aanvaller
    verdediger middenvelder voetballer renner schaatser schaatsster coureur atleet atlete zanger zangeres rapper acteur
    actrice regisseur schrijver schrijfster auteur dichter schilder kunstenaar componist presentator hoogleraar toestel
    apparaat telefoon smartphone schip vliegtuig auto wagen"""
_OF_NAMES = {*_OTHERS.split(), *" ".join(_SORTS["organisation", sort] for sort in _BODIES).replace("*", "").split()}


@lru_cache(maxsize=100_000)
def listed_kind(noun: str) -> str:
    """One of KINDS, or nothing. A compound has the kind of its last part."""
    return _KIND.get(known_head(noun, _KIND), "")


def describes_names(noun: str) -> bool:
    """Whether `de stad` or `het bedrijf` alone is likely to mean a name that has just been used."""
    return known_head(noun, _KIND) in _OF_NAMES


@lru_cache(maxsize=100_000)
def general_nouns(noun: str) -> frozenset[str]:
    """Those that can take up this one."""
    return frozenset(_TAKEN_UP_BY.get(known_head(noun, _KIND), ()))
