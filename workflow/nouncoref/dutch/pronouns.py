"""Dutch pronouns, in old and colloquial forms too."""

from typing import NamedTuple


class Pronoun(NamedTuple):
    family: str  # one name for the forms that a single referent takes: ik for mij and mijn
    person: str  # 1, 2, 3, NA
    number: str  # Sing, Plur, NA
    gender: str  # male, female, neuter, NA
    role: str  # personal, possessive, reflexive, demonstrative, relative, adverbial


_TABLE = """
ik      1  Sing NA     personal      ik 'k ikke ikzelf mij me mijzelf mijzelve mijzelven mezelf
ik      1  Sing NA     possessive    mijn m'n mijne mijnen mijner mijns
wij     1  Plur NA     personal      wij we ons onszelf onszelven wijzelf
wij     1  Plur NA     possessive    onze onzen onzer onzes
jij     2  Sing NA     personal      jij je jou jezelf jijzelf jouzelf
jij     2  Sing NA     possessive    jouw jouwe
u       2  NA   NA     personal      u gij ge uzelf uzelve uzelven gijzelf
u       2  NA   NA     possessive    uw uwe uwen uwer uws
jullie  2  Plur NA     personal      jullie jelui gijlieden ulieden
hij     3  Sing male   personal      hij ie -ie i hem 'm hijzelf hemzelf hemzelven
hij     3  Sing male   possessive    zijn z'n zijne zijnen zijner zijns diens
zij     3  NA   NA     personal      zij ze zijzelf zijzelve
haar    3  Sing female personal      haar d'r 'r haarzelf haarzelve
haar    3  Sing female possessive    hare haren harer haars
hen     3  Plur NA     personal      hen henzelf
hen     3  Plur NA     possessive    hun hunne hunnen hunner huns
het     3  Sing neuter personal      het 't t
men     3  Sing NA     personal      men
zich    3  NA   NA     reflexive     zich zichzelf zichzelve zichzelven
elkaar  NA Plur NA     reflexive     elkaar elkander elkaars elkanders mekaar malkander
die     3  NA   NA     demonstrative die deze dien dezen dezer gene
dat     3  Sing neuter demonstrative dat dit
wie     3  NA   NA     relative      wie wien wiens wier welke welken welker welks dewelke
wat     3  Sing neuter relative      wat welk hetwelk hetgeen
er      3  NA   NA     adverbial     er daar hier
waar    3  NA   NA     relative      waar
"""
_PREPOSITIONS = "aan achter bij binnen boven door heen in langs mee mede na naar naast om onder op over rond tegen toe "
_PREPOSITIONS += "tussen uit van voor"

PRONOUNS = {form: Pronoun(*row[:5]) for row in map(str.split, _TABLE.strip().splitlines()) for form in row[5:]}
PRONOUNS |= {
    stem + preposition: PRONOUNS[stem]
    for stem in ("er", "daar", "hier", "waar")
    for preposition in _PREPOSITIONS.split()
}


def in_its_clause(pronoun: Pronoun, relation: str, verb_number: str) -> Pronoun:
    """With the number and gender that its verb or its relation shows: zij komt, hen studeert."""
    if pronoun.family == "zij":
        number = verb_number or ("Plur" if relation in ("obj", "obl") else "NA")
        return pronoun._replace(number=number, gender="female" if number == "Sing" else "NA")
    return pronoun._replace(number="Sing") if pronoun.family == "hen" and verb_number == "Sing" else pronoun


def is_human(pronoun: Pronoun) -> bool:
    return pronoun.person in ("1", "2") or pronoun.gender in ("male", "female") or pronoun.family == "men"


def plain(word: str) -> str:
    """A word as the tables spell it."""
    return word.lower().replace("’", "'")
