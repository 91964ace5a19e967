"""Nouns that only a man or only a woman can be. The lists are model-written; `de baas` is either."""

from functools import lru_cache

from nouncoref.dutch.compounds import known_head
from nouncoref.dutch.first_names import FEMALE, MALE

# These two also count in `noun_classes`.
MEN = """man heer meneer mijnheer dhr. monsieur monseigneur sir lord mister jongen jongetje knaap kerel vent vader papa
pa opa zoon zoontje broer broertje broeder oom neef neefje zwager echtgenoot bruidegom weduwnaar minnaar koning keizer
prins graaf baron hertog markies jonkheer paus bisschop pastoor priester pater monnik"""
WOMEN = """vrouw mevrouw mevr. mw. juffrouw juf freule madame mademoiselle miss mrs mrs. lady dame meisje meid moeder
mama ma oma dochter dochtertje zus zuster zusje tante nicht nichtje echtgenote bruid weduwe vriendin minnares koningin
keizerin prinses gravin barones hertogin boerin bazin heldin zangeres lerares dichteres onderwijzeres danseres
studente"""
_MEN = f"""{MEN} dhr buurman zakenman topman bewindsman doelman"""
_WOMEN = f"""{WOMEN} mevr eigenares winnares kunstenares docente agente assistente patiënte cliënte presidente advocate
journaliste atlete politica"""
GENDERED = dict.fromkeys(_MEN.split(), MALE) | dict.fromkeys(_WOMEN.split(), FEMALE)
# After a stem, as in schrijfster and woordvoerster; minister, koster and meester have none of these.
_FEMININE = ("trice", "esse", "oge", "dster", "fster", "kster", "pster", "tster", "rster", "lster", "mster", "gster")
# They can take up any person of their gender, where `de advocaat` seldom takes up `de rechter`.
_OF_ANYONE = """man vrouw heer dame jongen meisje kind kerel vent meid mens persoon tiener twintiger dertiger veertiger
vijftiger zestiger verdachte dader slachtoffer ander laatste"""
OF_ANYONE = frozenset(_OF_ANYONE.split())


@lru_cache(maxsize=100_000)
def noun_gender(noun: str) -> int:
    """Of a noun for a person: MALE, FEMALE or 0. A compound has that of its last part."""
    return GENDERED.get(known_head(noun, GENDERED), 0) or FEMALE * (len(noun) > 6 and noun.endswith(_FEMININE))
