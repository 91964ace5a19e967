"""Small closed classes of words."""

COPULA = {"zijn", "ben"}  # as lemma and as root
AUXILIARIES = COPULA | {
    "hebben", "heb", "worden", "word", "zullen", "zal", "kunnen", "kan", "moeten", "moet", "mogen", "mag",
}  # fmt: skip
RELATIVE_PRONOUNS = {"die", "dat", "welke", "welk", "dien", "hetwelk", "dewelke"}
NEGATIONS = ("geen", "niet", "nooit", "zonder")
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
