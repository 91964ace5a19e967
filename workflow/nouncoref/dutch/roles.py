"""Nouns for an office or occupation, and what a minister is minister of. The lists are model-written."""

from functools import lru_cache

from nouncoref.dutch.compounds import known_head

_ROLES = """minister premier president staatssecretaris secretaris burgemeester wethouder schepen gedeputeerde senator
kamerlid raadslid parlementslid bestuurslid congreslid parlementariër afgevaardigde vertegenwoordiger kanselier
gouverneur commissaris ambassadeur consul diplomaat politicus politica lijsttrekker ombudsman ambtenaar griffier
koning koningin keizer keizerin paus kardinaal bisschop pastoor priester predikant dominee imam rabbijn
topman topvrouw ceo cfo directeur directrice voorzitter voorzitster penningmeester bestuurder chef manager leider
leidster coördinator ondernemer zakenman zakenvrouw woordvoerder woordvoerster voorlichter adviseur consultant
medewerker medewerkster assistent assistente secretaresse beheerder uitbater makelaar bankier boekhouder accountant
analist econoom uitgever handelaar koopman winkelier verkoper verkoopster fabrikant aannemer
trainer coach aanvoerder aanvoerster spits keeper doelman doelvrouw aanvaller verdediger middenvelder voetballer
voetbalster renner renster schaatser schaatsster tennisser tennisster zwemmer zwemster golfer coureur atleet atlete
zanger zangeres rapper acteur actrice regisseur producent schrijver schrijfster auteur dichter dichteres vertaler
schilder schilderes beeldhouwer kunstenaar kunstenares fotograaf fotografe ontwerper ontwerpster architect componist
dirigent muzikant musicus pianist pianiste violist violiste gitarist drummer danser danseres cabaretier conservator
presentator presentatrice journalist journaliste verslaggever verslaggeefster correspondent redacteur redactrice
columnist hoogleraar professor docent docente leraar lerares leerkracht onderwijzer onderwijzeres rector decaan lector
onderzoeker onderzoekster wetenschapper historicus historica filosoof chemicus chemica fysicus kundige bioloog biologe
psycholoog psychologe socioloog viroloog archeoloog theoloog cardioloog neuroloog oncoloog meteoroloog ingenieur
arts dokter chirurg psychiater therapeut therapeute apotheker verpleger verpleegster tandarts huisarts
rechter advocaat advocate raadsman raadsvrouw aanklager notaris jurist officier agent agente inspecteur rechercheur
sheriff generaal admiraal kolonel majoor kapitein luitenant sergeant commandant militair soldaat brandweerman
chauffeur machinist conducteur piloot schipper stewardess monteur technicus programmeur ontwikkelaar elektricien
loodgieter timmerman metselaar hovenier tuinman boswachter boer boerin veehouder teler kweker visser bakker slager kok
kapper kapster ober serveerster schoonmaker schoonmaakster beveiliger conciërge postbode bezorger bibliothecaris"""
ROLES = frozenset(_ROLES.split())

_PORTFOLIOS = """zaken financiën justitie veiligheid defensie onderwijs cultuur wetenschap volksgezondheid welzijn sport
landbouw visserij natuur milieu klimaat energie verkeer waterstaat infrastructuur mobiliteit werkgelegenheid werk wonen
volkshuisvesting ordening economie handel begroting migratie asiel jeugd zorg media werken pensioenen toerisme
ontwikkelingssamenwerking"""
PORTFOLIOS = frozenset(_PORTFOLIOS.split())  # by their last word: Buitenlandse Zaken


@lru_cache(maxsize=100_000)
def is_role(noun: str) -> bool:
    """Of a noun in lower case. A compound goes by its last part."""
    return bool(known_head(noun, ROLES))
