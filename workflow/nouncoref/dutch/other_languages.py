"""Telling Dutch from other languages by their commonest words. The lists are model-written."""

import re
from collections import Counter

_DUTCH = """de het een van en in is dat die te op zijn niet met voor aan er ook maar om als dan bij naar uit door over
    ik je hij zij ze we wij u mijn haar hun hem heeft hebben had was waren werd wordt zal zou zich nog wel geen deze dit
    den der des eene ende zoo gij ge tot of al na me men wat daar hier toen nu zo"""
_OTHERS = {
    "English": """the of and to in is that it was for on are as with his they at be this have from or by not but what
        were we you he she her had has an their will would said which been because a me over men""",
    "German": """der die das und in den von zu mit sich des auf für ist im dem nicht ein eine als auch es an werden aus
        er hat dass sie nach wird bei einer um am sind noch wie einem über einen war ich wir sein seine seinen ihr ihre
        ihren weil aber hatte sagte was""",
    "Afrikaans": """die en van in is het nie 'n te dat op vir met wat om hy sy ek was aan ook maar sal hulle ons jy my
        gesê sê baie as word deur oor uit na by hom haar hul kon moet wees dit daar hier toe nou so sou nog al geen""",
    "Frisian": """de it en fan in is dat op te foar mei net yn hy se ik wie hat binne wurdt troch oan út nei dy har syn
        ek mar om der hie waard""",
    "French": """de la le les et des en un une du est que qui dans pour pas au sur il elle par avec ce son sa ses ne se
        plus été sont nous vous je était""",
    "Spanish": "de la que el en y los del se las por un para con una su al lo como más pero sus es fue muy porque",
}
_OWN = frozenset(_DUTCH.split())
_FOREIGN = {language: frozenset(words.split()) for language, words in _OTHERS.items()}
_WORD = re.compile(r"'n\b|[^\W\d_]+")
_SAMPLE = 50_000  # characters
_FEWEST_WORDS, _LEAST_SHARE = 3, 0.08  # different words of the other language, and their share of all
_LONG, _DUTCH_SHARE = 60, 0.2  # in so many words of running Dutch, at least that share is among its commonest


def other_language(text: str) -> str:
    """The language's name, `another language`, or nothing for Dutch and in case of doubt.

    Words with a capital do not count, so that names tell nothing.
    """
    sample = text[:_SAMPLE].replace("’", "'").replace("‘", "'").replace("ŉ", "'n")
    counts = Counter(word for word in _WORD.findall(sample) if word == word.lower())

    def uses(words: frozenset[str]) -> int:
        return sum(counts[word] for word in words)

    language = max(_FOREIGN, key=lambda language: uses(_FOREIGN[language] - _OWN))
    theirs, ours = _FOREIGN[language] - _OWN, _OWN - _FOREIGN[language]
    if len(theirs & counts.keys()) >= _FEWEST_WORDS and uses(theirs) > max(
        2 * uses(ours), _LEAST_SHARE * counts.total()
    ):
        return language
    running = counts.total() >= _LONG and counts.total() > 2 * len(re.findall(r"[,;\n]|\b[A-Z]", sample))
    return "another language" if running and uses(_OWN) < _DUTCH_SHARE * counts.total() else ""
