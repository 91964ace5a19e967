"""What it takes to read Dutch as it is printed: line ends, hyphens, clitics and capitals."""

import re

from nouncoref.dutch.determiners import PLAIN_ARTICLES


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = frozenset(PLAIN_ARTICLES)
# No headline ends in one of these: the sentence goes on.
UNFINISHED = ARTICLES | _words(
    """der des deze dit die mijn zijn haar hun onze uw van met naar tot te ten ter bij in voor door over tegen als dan
    volgens tussen tusschen zonder sinds namens en of maar want dat omdat toen zei zegt vroeg aldus
    heer meneer mijnheer mevrouw juffrouw dokter professor sint"""
)
TITLES = _words("burgemeester minister premier president wethouder koning koningin prins prinses voorzitter directeur")
# With a capital, these start a sentence and no name.
OPENERS = _words("de het een hij zij ze ik we wij er dit dat deze die in op na toen volgens gisteren vandaag")
# Their full stop ends no sentence, or only before an opener.
BEFORE_A_NAME = _words(
    """dhr mevr mw mej mr mrs ms dr drs ir ing prof ds jhr jkvr mgr st sen rep gov gen lt kol col sgt rev mt ft fam
    bijv bv ca vs nr blz art resp vgl zgn"""
)
ABBREVIATIONS = BEFORE_A_NAME | _words("jr sr inc corp ltd co enz etc geb gest overl ged begr")

CONJUNCTIONS = _words("en én of óf noch en/of")  # in- en uitvoer
MAYBE_CONJUNCTIONS = _words("tot als dan naar maar")  # voor- tot achterkant, but also win-naar
HYPHENATED_PREFIXES = _words("oud ex niet non oost west noord zuid adjunct interim")
CLASHING_VOWELS = _words("aa ae ai au ee ei eu ie ii ij oe oi oo ou ui uu")  # zee-egel
DIAERESIS = str.maketrans("aeiou", "äëïöü")  # dropped after a line break: ge-eerd, geëerd

SPELLING_HEADINGS = _words("oud oude nieuw nieuwe modern moderne spelling old new")  # above a list of spellings

CLITIC = re.compile(r"'(?<!\w')(?=(?:[krTNS]|ie|ns|K(?= ))(?![\w'])|s-[A-Z])")  # the apostrophe of 'k, 's-Gravenhage
LEADING_CLITIC = r"['’‘][tsnk][ -]"  # the capital comes after it: 's Avonds
NAME_PARTICLE = re.compile(r"DEN (?:HAAG|BOSCH|HELDER)\b")  # elsewhere an article
STRESSED = _words("HIJ ZIJ ZIJN HAAR HEM HEN HUN IK JIJ WIJ MIJ MIJN JOU JOUW")  # no acronyms, even when alone
ONE_LETTER_WORDS = _words("u 't 's 'n 'k 'm")
