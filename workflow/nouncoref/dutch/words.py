"""Small closed classes of words."""

import re

COPULA = {"zijn", "ben"}  # as lemma and as root
AUXILIARIES = COPULA | {
    "hebben", "heb", "worden", "word", "zullen", "zal", "kunnen", "kan", "moeten", "moet", "mogen", "mag",
}  # fmt: skip
RELATIVE_PRONOUNS = {"die", "dat", "welke", "welk", "dien", "hetwelk", "dewelke"}
PLAIN_NEGATIONS = ("geen", "niet", "nooit")
NEGATIONS = (*PLAIN_NEGATIONS, "zonder")
CLAUSE_OPENERS = ("dat", "te", "om", "of", "alsof")
ATTACHING = ("van", "en", "met", "in", "op", "tot")  # they tie a phrase to the noun before it
BEFORE_A_HEARER = ("tot", "tegen", "aan")  # zei hij tot Jan
BEFORE_A_VOCATIVE = ("ja", "nee", "o")
FEMALE_NAME_ENDINGS = ("a", "e", "y", "ien", "th")
# Those that the ranker tells apart before a mention. Saved models number them, so a new one goes at the end.
COMMON_NEIGHBOURS = (
    ",", ".", '"', ":", ";", "en", "of", "maar", "dat", "als", "van", "in", "op", "met", "aan", "voor", "naar", "tot",
    "door", "om", "te", "is", "was", "zo", "dan", "bij",
)  # fmt: skip
# What has one of these is not a kind of the rest, as a compound is: verkoper, grootvader.
CHANGING_PREFIXES = (
    "ver", "be", "ge", "ont", "on", "onder", "tegen", "mede", "vice", "vice-", "groot", "klein", "schoon", "stief",
)  # fmt: skip
ADJECTIVE_ENDING, GENITIVE_ENDING = "e", "'s"
AND = "en"
OF = "van"
PARTS = ("een", "één", "enkele", "veel", "vele", "velen", "sommige", "sommigen", "elk", "ieder")  # een van de
AS = "als"  # werkt als kok
OBJECT_FORMS = ("hem", "'m", "haar", "hen", "hun")
# What follows may be the subject again: benoemd tot directeur; hij keek voor hem
BEFORE_THE_SUBJECTS_OWN = ("tot", "voor", "vóór", "achter", "naast", "om")
LINKING_VERBS = ("zijn", "worden", "blijven", "heten", "blijken", "lijken", "schijnen", "vormen", "noemen")
# A sentence with one of these may give somebody a second name.
NAMING = re.compile(
    r"\w*naam|alias|pseudoniem|ofwel|oftewel|heet|heette|heten|genaamd|\w*genoemd|noem\w*|bekend|geboren"
)
FOR_A_GROUP = ("ze", "zij", "hen", "hun", "we", "wij", "ons", "onze", "jullie", "elkaar", "beiden", "beide", "samen")
COMMONEST = frozenset(
    """de het een van en in is dat die te op zijn niet met voor aan er ook maar om als dan bij naar uit door over
    ik je hij zij ze we wij u mijn haar hun hem heeft hebben had was waren werd wordt zal zou zich nog wel geen deze dit
    den der des eene ende zoo gij ge tot of al na me men wat daar hier toen nu zo""".split()  # noqa: SIM905
)
