"""The plain singular of a Dutch noun, from its surface form and a lemma that may be split or wrong.

Treebanks split compounds and drop the linking sound (veiligheid_beleid), and spaCy invents stems for rare words
(spionnen: spionon). So the spelling comes from the form, and the lemma only chooses among the endings that it allows.
"""

import re
from functools import lru_cache

from nouncoref.dutch.plurals import known_singular

_IRREGULAR_DIMINUTIVES = {  # also as the last part of a compound
    "blaadje": "blad", "gaatje": "gat", "glaasje": "glas", "jongetje": "jongen", "kindertje": "kind", "paadje": "pad",
    "scheepje": "schip", "vaatje": "vat",
    "beetje": "beetje", "meisje": "meisje", "sprookje": "sprookje",  # diminutives in form only
}  # fmt: skip
_IRREGULAR_END = re.compile(f"({'|'.join(_IRREGULAR_DIMINUTIVES)})$")
_OTHER_PLURALS = (("'s", ""), ("s", ""), ("a", "um"), ("i", "us"), ("lui", "man"))
_CERTAIN_S = re.compile(r"(e[lmnr]?|eur|aar|on|')s$")
_CERTAIN_EN = re.compile(  # plural whatever the tagger says, unlike het zingen and het verspringen
    r"[aeiouy].*(heden|iteiten|schappen|nissen|ieën|(?<!z)(?<!dr|dw|pr|wr)ingen)$"
)
_DIMINUTIVE = re.compile(r"(.{2,}[bcdfghkpst])je[sn]?")
_OPEN_SYLLABLE = re.compile(r"((?<![aeiouy])[aeou]|(?<=[eiou])a|(?<=i)o|(?<=[^aeou]u)e)([bdfgklmnprst])$")
_SCHWA = r"[aeiouy].*[^aeiouy]e[lnr]"
_KEEPS_SHORT_VOWEL = re.compile(  # in the plural, with one consonant after it: engelen, motoren, daken
    rf"({_SCHWA}|..o[nr]|bad|bed|bevel|blad|bod|brek|dak|dal|drag|gat|god|graf|hertog|hof|hol|lot|pad|rad|schot|slag|spel"
    "|staf|vat)$"
)
_LONG_VOWEL = r"([aeiou]{2}|ij)"
_LONGEST_NOUN = 100
_TAIL = 3  # letters at the end of a lemma, enough to tell the candidates apart


@lru_cache(maxsize=1 << 17)
def base_form(word: str, lemma: str, number: str) -> str:
    """Lower case, without plural or diminutive ending. `number` is Sing, Plur or empty."""
    word = word.lower().replace("\u2019", "'")
    lemma = lemma.lower()
    if len(word) > _LONGEST_NOUN:
        return word
    if "je" in word and (diminutive := _DIMINUTIVE.fullmatch(word)):
        return _irregular_diminutive(diminutive[1] + "je") or _choose(_bases(diminutive[1]), lemma)
    if word.endswith("n") and _CERTAIN_EN.search(word):
        number = "Plur"
    if number == "Sing":
        return word.removesuffix("'s")
    if number != "Plur" and lemma in (word, ""):
        return word
    if word.endswith(("en", "ën")) and len(word) > 3:
        return known_singular(word) or _choose(_singulars(word) if number else [word, *_singulars(word)], lemma)
    singulars = [word[: -len(end)] + new for end, new in _OTHER_PLURALS if word.endswith(end) and word != end]
    return _choose(singulars if number and singulars and _CERTAIN_S.search(word) else [word, *singulars], lemma)


def _irregular_diminutive(word: str) -> str:
    found = _IRREGULAR_END.search(word)
    return word[: found.start()] + _IRREGULAR_DIMINUTIVES[found[1]] if found else ""


def _choose(candidates: list[str], lemma: str) -> str:
    """The candidate that is the lemma, or else ends as it does, or else the first."""
    if lemma in candidates:
        return lemma
    return next((word for word in candidates if lemma.endswith(word[-_TAIL:])), candidates[0])


def _singulars(plural: str) -> list[str]:
    """What a plural in -en can come from, the likeliest first."""
    stem = plural[:-2]
    if plural.endswith("ën"):
        return [stem, stem + "e"] if stem.endswith(("ee", "ie")) else [stem + "e"]
    if plural.endswith("leden"):
        member = plural[:-4] + "id"
        return [stem[:-1] + "ed", member] if plural.endswith("kleden") else [member, stem + "e"]
    if stem[-1] == stem[-2]:
        return [stem[:-1], stem + "e"]  # katten, etappen
    short = stem[:-1] + {"v": "f", "z": "s"}.get(stem[-1], stem[-1])
    long = _OPEN_SYLLABLE.sub(r"\1\1\2", short)
    likely = [short, long] if re.search(_SCHWA + "$", short) else [long, short]
    if not _KEEPS_SHORT_VOWEL.search(short):
        likely = [long]
    return [*likely, stem + "e"]


def _bases(stem: str) -> list[str]:
    """What the part of a diminutive before -je can come from, the likeliest first."""
    if re.search(r"([bglmnpr])\1et$", stem):  # mannetje
        return [stem[:-3]]
    if stem.endswith("nget"):  # ringetje
        return [stem[:-2]]
    if re.search(r"[aeiouy].*ink$", stem):  # woninkje
        return [stem[:-1] + "g", stem]
    if re.search(r"(aa|ee|oo|uu)t$", stem):  # bootje, autootje, zeetje
        return [stem, stem[:-2], stem[:-1]] if stem.endswith("eet") else [stem, stem[:-2]]
    if re.search(r"[^aeiouy][aou]t$", stem):  # schatje: an open vowel would be doubled
        return [stem]
    if re.search(
        rf"({_SCHWA}(?<!n)t|({_LONG_VOWEL}|[lr]|[aeiouy].*e)mp|wt|rnt|{_LONG_VOWEL}[ln]t)$", stem
    ):  # tafeltje, boompje
        return [stem[:-1]]
    if re.search(rf"({_SCHWA}|[aeiou]|ij|{_LONG_VOWEL}r)t$", stem):  # torentje but studentje, uurtje but buurtje
        keeps_t = re.search(r"([^aeiouy][aeiou]|aar|oor|ie|oe|ui|ou)t$", stem)
        return [stem, stem[:-1]] if keeps_t else [stem[:-1], stem]
    return [stem]
