"""Natural gender and a coarse semantic class of Dutch nouns, from short model-written lists and from suffixes."""

from functools import lru_cache

_LISTS = {
    "male": """man heer meneer mijnheer mr mr. dhr. monsieur monseigneur sir lord mister herr don jongen knaap kerel
        vent vader papa pa opa grootvader zoon broer broeder oom neef zwager echtgenoot gemaal bruidegom weduwnaar
        vriend minnaar koning keizer prins vorst graaf baron hertog markies ridder jonker jonkheer paus bisschop
        pastoor priester pater monnik abt dominee knecht baas meester boer soldaat officier kapitein majoor kolonel
        luitenant generaal sergeant matroos koetsier jongeling grijsaard gentleman held god ventje jongetje mannetje
        heertje kereltje zoontje broertje neefje""",
    "female": """vrouw mevrouw mevr. mw. juffrouw mejuffrouw juf freule madame mademoiselle miss mrs mrs. lady dame
        meisje meid moeder mama ma moe oma grootmoeder dochter zus zuster zusje tante nicht nichtje echtgenote gade
        gemalin bruid weduwe vriendin minnares koningin keizerin prinses vorstin gravin barones hertogin markiezin non
        boerin bazin heldin godin maagd gouvernante kamenier actrice directrice zangeres lerares dichteres
        onderwijzeres danseres secretaresse studente wijf vrouwtje dametje dochtertje moedertje""",
    "person": """mens persoon kind baby ouder lui lieden volk gast bediende dienaar dokter dr. arts professor rechter
        advocaat notaris agent inspecteur commissaris politie dief moordenaar dader verdachte slachtoffer getuige
        minister president premier burgemeester wethouder gouverneur consul ambtenaar directeur voorzitter chef
        leider eigenaar bestuurder chauffeur reiziger passagier bezoeker bewoner inwoner burger vreemdeling buur
        collega kameraad makker metgezel kennis vijand klant koopman bankier klerk werknemer medewerker arbeider
        schrijver dichter schilder kunstenaar artiest lezer leraar onderwijzer leerling student onderzoeker speler
        trainer coach winnaar lid patiënt zieke engel duivel gids portier kok bakker visser journalist analist""",
    "organisation": """bedrijf firma onderneming concern maatschappij fabrikant bank regering kabinet ministerie
        gemeente provincie raad partij bond vereniging stichting organisatie club ploeg team commissie bestuur
        universiteit leger familie gezin gezelschap groep""",
    "location": """stad dorp land streek gebied eiland straat weg plein gracht haven rivier zee berg bos veld tuin park
        huis woning kamer zaal gebouw kerk kantoor station plaats plek wereld""",
    "time": """tijd ogenblik moment seconde minuut uur dag nacht ochtend morgen middag avond week maand jaar eeuw
        kwartaal lente zomer herfst winter keer maal poos""",
}
_CLASSES = {noun: name for name, nouns in _LISTS.items() for noun in nouns.split()}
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
