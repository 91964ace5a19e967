"""Old and colloquial words that a parser of modern written Dutch gets wrong."""

# Case forms and clitics, which the parser takes for names or foreign words.
STANDARD_FORMS = {
    "de": "den",
    "het": "'t ’t",
    "een": "'n ’n eene eenen enen",
    "die": "dien",
    "deze": "dezen",
    "dezelfde": "denzelfden",
    "welke": "welken",
    "geen": "geene geenen",
    "mijn": "m'n m’n mijne mijnen",
    "zijn": "z'n z’n zijne zijnen",
    "haar": "d'r d’r hare heur heure",
    "hun": "hunne hunnen",
    "uw": "uwe uwen",
    "onze": "onzen",
    "ik": "'k ’k",
    "hij": "ie -ie",
    "hem": "'m ’m",
    "u": "gij ge",
}

# Old articles and pronouns, which a parser trained on modern Dutch takes for nouns and names.
FUNCTION_WORDS = frozenset(
    """'k 'n 's 't dat de den der des dezen dezer dezes die dien een eenen eener eens elkander en
    ene enen ener ge gij hare harer het hetwelk hun hunne hunnen hunner hy in je jij mij mijn mijne
    mijnen mijner my myn myne onzen onzer op syn te ten ter u uw uwe uwen uwer van wat weder welken
    welker wiens wier wy zijn zijne zijnen zijner zijns zo zoo zy zyn zyne""".split()  # noqa: SIM905
)
