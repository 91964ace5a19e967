"""The usual ways to ask for each kind of fact, as patterns over folded words without punctuation."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nouncoref.dutch.names import folded
from nouncoref.dutch.role_words import names_a_role

TEMPLATES = {
    "born_at": "Wanneer werd {} geboren?",
    "born_in": "Waar werd {} geboren?",
    "died_at": "Wanneer overleed {}?",
    "died_in": "Waar overleed {}?",
    "child_of": "Van wie was {} een kind?",
    "married_with": "Met wie was {} getrouwd?",
    "studied_at": "Waar studeerde {}?",
    "lived_in": "Waar woonde {}?",
    "age": "Hoe oud is {}?",
    "role": "Welke functie heeft {}?",
    "capital_of": "Waarvan is {} de hoofdstad?",
    "founder_of": "Wat richtte {} op?",
}

_PARTS = {
    "WHEN": "(?:wanneer|(?:in |op )?welke? (?:jaar|dag|datum|maand)|in wat voor jaar)",
    "WHERE": "(?:waar|(?:in|op|aan|naar|te) welke? \\w+)",
    "WHO": "(?:wie|welke? \\w+)",
    "WHAT": "(?:wie|wat|hoe|welke? \\w+)",
    "IS": "(?:is|was|zijn|waren|werd|werden|wordt|heeft|had|hebben|heet|heette|heten|heetten|ging)(?: er)?",
    "BORN": "(?:geboren|ter wereld(?: gekomen)?)",
    "DIES": "(?:overleed|overleden|stierf|stierven|sterft|overlijdt)",
    "DEAD": "(?:overleden|gestorven|dood|doodgegaan|vermoord|omgekomen|gesneuveld)",
    "WEDS": "(?:trouwde|trouwt|huwde|hertrouwde)",
    "WED": "(?:getrouwd|gehuwd|hertrouwd)(?: geweest)?",
    "SPOUSE": "(?:vrouw|man|echtgenoot|echtgenote|partner|weduwe|weduwnaar)",
    "CHILD": "(?:zoon|zoons|zonen|dochter|dochters|kind|kinderen)",
    "PARENT": "(?:vader|moeder|ouder|ouders)",
    "STUDIES": "(?:studeerde|studeerden|studeert|promoveerde)",
    "STUDIED": "(?:gestudeerd|afgestudeerd|gepromoveerd|opgeleid|studeren|naar school|op school(?: gezeten)?)",
    "LIVES": "(?:woonde|woonden|woont|wonen|leefde|verbleef|verhuisde|groeide)",
    "LIVED": "(?:gewoond|wonen|woonachtig|geleefd|opgegroeid|verhuisd)",
    "FOUNDS": "(?:richtte|richtten|stichtte|stichtten)",
    "FOUNDED": "(?:opgericht|gesticht)",
    "FOUNDER": "(?:mede ?)?(?:oprichters?|oprichtster|stichters?|stichtster|grondleggers?|grondlegster)",
    "THE": "(?:(?:de|het|een) )?",
    "JOB": "(?:functies?|rol|beroep|ambt|baan|werk|positie)",
    "DOES": "(?:doet|deed)",
    "PLACE": "(?:in|te|op|aan)",
    "X": "(?P<name>.+?)",
}
# Per relation: wordings that give the subject and ask the object, and the reverse.
_WORDINGS = {
    "born_at": (
        "WHEN (?:IS|kwam) X BORN; (?:WHAT IS )?THEgeboorte(?:datum|jaar|dag) (?:van )?X; WHEN IS X jarig;"
        "X IS WHEN BORN; WHAT IS X geboorte(?:datum|jaar|dag)",
        "",
    ),
    "born_in": (
        "WHERE (?:IS|kwam) X BORN; (?:WHAT IS )?THEgeboorte(?:plaats|stad|dorp|land) (?:van )?X;"
        "waar (?:komt|kwam) X vandaan;"
        "X IS WHERE BORN; WHAT IS X geboorte(?:plaats|stad|dorp)",
        "",
    ),
    "died_at": (
        "WHEN DIES X; WHEN IS X DEAD; (?:WHAT IS )?THE(?:sterf|overlijdens)(?:datum|jaar|dag) (?:van )?X; X DIES WHEN",
        "",
    ),
    "died_in": (
        "WHERE DIES X; WHERE IS X DEAD; (?:WHAT IS )?THE(?:sterf|overlijdens)plaats (?:van )?X; X DIES WHERE",
        "",
    ),
    "child_of": (
        "van wie IS X THECHILD; (?:WHAT IS )?THEPARENT van X; (?:wiens|wier) CHILD IS X; WHAT IS X PARENT;"
        "X IS THECHILD van wie",
        "(?:WHAT IS )?THECHILD van X; van wie IS X THEPARENT; welke CHILD (?:IS|kreeg) X; WHAT IS X CHILD",
    ),
    "married_with": (
        "met wie (?:WEDS|IS|trad) X(?: WED| in het huwelijk)?; (?:WHAT IS )?THESPOUSE van X;"
        "WHO WEDS (?:er )?(?:met )?X;"
        "WHO IS met X WED; WHO IS WED met X; WHAT IS X SPOUSE; X (?:WEDS|IS WED) met wie; van wie IS X THESPOUSE",
        "",
    ),
    "studied_at": (
        "WHERE STUDIES X(?: af)?; WHERE (?:IS|zat) X STUDIED; welke (?:school|universiteit) (?:bezocht|doorliep) X;"
        "(?:op|naar) welke school (?:zat|ging) X; waar volgde X (?:een |zijn |haar )?(?:opleiding|studie)",
        "WHO STUDIES (?:er )?PLACE X; WHO IS PLACE X STUDIED; WHO IS STUDIED PLACE X",
    ),
    "lived_in": (
        "WHERE LIVES X(?: op| heen| naartoe)?; WHERE IS X LIVED; (?:WHAT IS )?THEwoonplaats (?:van )?X;"
        "waar vestigde X zich",
        "WHO LIVES (?:er )?(?:PLACE|naar) X(?: op)?; WHO IS PLACE X LIVED; WHO IS LIVED PLACE X",
    ),
    "age": (
        "hoe oud IS X(?: geworden| nu)?; (?:WHAT IS )?THEleeftijd (?:van )?X; welke leeftijd IS X;"
        "hoeveel jaar IS X(?: oud)?;"
        "op welke leeftijd (?:DIES|IS) X(?: DEAD)?",
        "WHO IS X jaar(?: oud)?",
    ),
    "capital_of": (
        "(?:van welke? \\w+|waarvan|van wat|waar) IS X THEhoofdstad(?: van)?; WHO IS X als hoofdstad;"
        "X IS THEhoofdstad van (?:welke? \\w+|wat)",
        "(?:WHAT IS )?THEhoofdstad (?:van )?X; WHAT IS X hoofdstad; welke hoofdstad IS X",
    ),
    "founder_of": (
        "(?:wat|welke? (?:bedrijf|bedrijven|organisatie|partij|vereniging|stad)) FOUNDS X(?: op)?;"
        "(?:wat|welke? (?:bedrijf|bedrijven|organisatie|partij|vereniging|stad)) IS (?:door )?X FOUNDED;"
        "(?:wat|welke? \\w+) IS FOUNDED door X; (?:van welke? \\w+|waarvan|van wat|waar) IS X THEFOUNDER(?: van)?",
        "WHO FOUNDS X(?: op)?; (?:door wie|WHO) IS X FOUNDED; (?:WHAT IS )?THEFOUNDER (?:van )?X;X IS FOUNDED door wie",
    ),
    "role": (  # last, as it is tried only if no other fits
        "WHAT IS THEJOB van X;"
        "(?:welke?|wat voor(?: een)?) JOB (?:IS|DOES|bekleedt|bekleedde|oefent|oefende) X(?: uit)?;"
        "wat DOES X(?: voor(?: een)? JOB| voor de kost| in het dagelijks leven)?; wat IS X van beroep; WHAT IS X JOB;"
        "als wat (?:werkt|werkte) X; (?:wie|wat) (?:is|was) (?!het |een |er |dit |dat |de \\w+ van )X",
        "(?:wie|hoe) IS THE(?:huidige |nieuwe )?X; wie (?:werkt|werkte|werken) (?:er )?als X",
    ),
}
_REVERSE = {
    "born": "WHO IS PLACE X BORN; WHO IS BORN PLACE X",
    "died": "WHO DIES (?:er )?PLACE X; WHO IS PLACE X DEAD; WHO IS DEAD PLACE X",
}
_FILLERS = re.compile(r"^(?:weet (?:je|u) )|\b(?:eigenlijk|precies|ook alweer|toch|allemaal|ooit) ?")
_DENIALS = re.compile(r"\b(?:niet|nooit|geen)\b")
PAST = re.compile(r"\b(?:was|waren|werd|werkte|heette)\b")
ONE_PARENT = re.compile(r"\b(?:vader|moeder)\b")


class Question(NamedTuple):
    relation: str
    given: str  # subject or object
    name: str  # folded


def _compiled(wordings: str) -> list[re.Pattern[str]]:
    parts = re.compile("|".join(sorted(_PARTS, key=len, reverse=True)))
    return [re.compile(parts.sub(lambda part: _PARTS[part[0]], w.strip())) for w in wordings.split(";") if w]


_PATTERNS = [
    (relation, given, pattern)
    for relation, (forward, reverse) in _WORDINGS.items()
    for given, wordings in (("subject", forward), ("object", reverse or _REVERSE.get(relation[:4], "")))
    for pattern in _compiled(wordings)
]


def read_question(question: str) -> Iterator[Question]:
    """Each way to understand it. Letter case, accents and punctuation do not count."""
    text = _FILLERS.sub("", " ".join(re.findall(r"\w+", folded(question)))).strip()
    understood = False
    for relation, given, pattern in [] if _DENIALS.search(text) else _PATTERNS:
        if match := pattern.fullmatch(text):
            if relation == "role" and (understood or given == "object" and not _names_a_role(match["name"])):
                continue  # its wordings fit many another question
            understood |= relation != "role"
            yield Question(relation, given, match["name"])


def _names_a_role(text: str) -> bool:
    return any(names_a_role(word, bare=True) for word in text.split()[:3])
