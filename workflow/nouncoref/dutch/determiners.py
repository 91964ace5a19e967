"""Articles and other determiners, in old and colloquial forms too."""

# Old case forms (den, der, des, dien, dezen, mijne) are listed, because the spelling list leaves them.
_DETERMINERS = {
    "definite": "de het 't den der des 's d'",
    "demonstrative": "deze die dit dat dien dezen dezer dezes dier diens gene gindse zulke zo'n dezelfde hetzelfde "
    "denzelfden diezelfde datzelfde ditzelfde",
    "indefinite": "een 'n ene enen ener eene eenen eener geen",
    "possessive": "mijn m'n je jouw uw zijn z'n haar d'r ons onze hun jullie mijne mijnen mijner zijne zijnen zijner "
    "hare haren harer onzen onzer hunne hunnen hunner uwe uwen uwer",
}
DETERMINER_KIND = {word: kind for kind, words in _DETERMINERS.items() for word in words.split()}
ARTICLE_GENDER = {"de": "Com", "den": "Com", "deze": "Com", "die": "Com"}
ARTICLE_GENDER |= {"het": "Neut", "'t": "Neut", "dit": "Neut", "dat": "Neut"}
EITHER_GENDER = "Com,Neut"  # in UD, a comma separates the values that a word can have
GENITIVES = ("der", "des", "eener", "ener", "dezer", "dier", "zijner", "harer", "hunner", "mijner", "onzer")
DEFINITE_ARTICLES = ("de", "het")
PLAIN_ARTICLES = (*DEFINITE_ARTICLES, "den", "'t", "een", "'n")
ARTICLES = (*PLAIN_ARTICLES, "ene", "zo'n")
UNTAGGED_POSSESSIVES = ("z'n", "m'n", "zijn")  # the parser often takes them for something else
PREDETERMINERS = ("al", "heel", "geheel", "zulk")  # al de mensen
LOOSE_DETERMINERS = ("die", "dat", "wat", "geen", "zijn", "haar")  # often no part of the phrase that follows
