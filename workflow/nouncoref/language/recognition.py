"""Telling languages apart by their commonest words. The lists are model-written."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from nouncoref.dutch.words import COMMONEST
from nouncoref.errors import InputError
from nouncoref.language.codes import DUTCH_CODE, language_name

_OTHERS = {
    "en": """the of and to in is that it was for on are as with his they at be this have from or by not but what
        were we you he she her had has an their will would said which been because a me over men""",
    "de": """der die das und in den von zu mit sich des auf für ist im dem nicht ein eine als auch es an werden aus
        er hat dass sie nach wird bei einer um am sind noch wie einem über einen war ich wir sein seine seinen ihr ihre
        ihren weil aber hatte sagte was""",
    "af": """die en van in is het nie 'n te dat op vir met wat om hy sy ek was aan ook maar sal hulle ons jy my
        gesê sê baie as word deur oor uit na by hom haar hul kon moet wees dit daar hier toe nou so sou nog al geen""",
    "fy": """de it en fan in is dat op te foar mei net yn hy se ik wie hat binne wurdt troch oan út nei dy har syn
        ek mar om der hie waard""",
    "fr": """de la le les et des en un une du est que qui dans pour pas au sur il elle par avec ce son sa ses ne se
        plus été sont nous vous je était a à l d""",
    "es": "de la que el en y a los del se las por un para con una su al lo como más pero sus es fue muy porque no ha",
    "ca": "de la que el en i a els les del per un una amb al es no és va ha més com però dels seu seva aquest l d",
    "it": "di e il la che in a per un è del non una con le i della si da al dei ha sono nel come più gli anche l",
    "pt": "de a o que e do da em um para é com não uma os no se na por mais as dos como mas foi ao das ele ela",
    "ro": "de și în a la cu o un din pe că care nu se să este mai pentru al au fost ce sau lui dar prin",
    "nb": "og i det er på som en til å av for at med har ikke de den om et var jeg han hun fra seg men ble etter vi",
    "nn": "og i det er på som ein til å av for at med har ikkje dei den om eit var eg han ho frå seg men vart etter me",
    "da": "og i det er på som en til af for at med har ikke de den der om et var jeg han hun fra sig men blev efter vi",
    "sv": "och i det är på som en till att av för med har inte de den om ett var jag han hon från sig men efter vi",
    "fi": "ja on ei että oli se hän ovat myös kun mutta ole sen tai niin kuin joka jo mukaan ollut vain nyt jos",
    "hu": "a az és hogy nem is egy meg de volt van már csak ez el még mint azt ki be vagy kell szerint ha",
    "pl": "w i się na z nie do to że o a jest jak od po przez dla ale co za tym jego już tak oraz był",
    "cs": "a v se na je že s z o do i to k ve pro za by ale si po jako od jsou byl podle jeho tak které který",
    "hr": "i je u se na da za su od s a o ne koji će iz to što bi kao ali te do sa koja nije bio",
    "sl": "je in v na se da za so z ki pa s tudi ne bi po iz o kot bo še od ali to pri ni",
    "lt": "ir kad į su iš yra buvo o ar kaip bet tai ne apie savo jis dėl nuo tik jau per iki taip",
    "tr": "ve bir bu da de için ile çok olarak daha gibi en ama ne o kadar sonra var olan değil her ki ya",
    "ru": "и в не на с что по а к из он как за это от о у но для я его то она так все был было",
    "uk": "і в на не з що у до та а за як це про для від він й я але із його вона був було",
    "el": "και το να του η της την ο που με σε για τα από των τον στο οι δεν θα είναι στην",
}
_WORDS = {DUTCH_CODE: COMMONEST} | {code: frozenset(words.split()) for code, words in _OTHERS.items()}
_WORD = re.compile(r"'n\b|[^\W\d_]+")
_SAMPLE = 50_000  # characters
_FEWEST_WORDS = 3  # different words of the other language
_LEAST_SHARE, _LEAST_IF_UNLISTED = 0.08, 0.3  # of those among all; a language without a list may be akin to it
_LONG = 60  # in so many words of running text, at least the next share is among the language's commonest
_DUTCH_SHARE, _OTHER_SHARE = 0.2, 0.04  # the Dutch list is the longest
PASSAGES = 2_000  # enough of a background file, in paragraphs or sentences
UNLISTED = "another language"


def other_language(text: str, code: str = DUTCH_CODE) -> str:
    """The name of the language that the text has in place of this one, or UNLISTED, or nothing in case of doubt.

    Words with a capital do not count, so that names tell nothing.
    """
    sample = text[:_SAMPLE].replace("’", "'").replace("‘", "'").replace("ŉ", "'n")
    counts = Counter(word for word in _WORD.findall(sample) if word == word.lower())
    own, total = _WORDS.get(code, frozenset()), counts.total()

    def uses(words: frozenset[str]) -> int:
        return sum(counts[word] for word in words)

    rival = max(_WORDS, key=lambda other: uses(_WORDS[other] - own))
    theirs, ours = _WORDS[rival] - own, own - _WORDS[rival]
    least = max(2 * uses(ours), (_LEAST_SHARE if own else _LEAST_IF_UNLISTED) * total)
    if len(theirs & counts.keys()) >= _FEWEST_WORDS and uses(theirs) > least:
        return language_name(rival)
    running = total >= _LONG and total > 2 * len(re.findall(r"[,;\n]|\b[A-Z]", sample))
    usual = _DUTCH_SHARE if code == DUTCH_CODE else _OTHER_SHARE
    return UNLISTED if own and running and uses(own) < usual * total else ""


def check_language(passages: Sequence[str], code: str, path: Path) -> None:
    """Refuse a file or folder that is plainly in another language, by passages from all over it."""
    step = sum(map(len, passages)) // _SAMPLE + 1
    if found := other_language(" ".join(passages[::step]), code):
        codes = {language_name(other): other for other in _WORDS}
        advice = f"set `language: {codes[found]}` beside it" if found in codes else "set its `language`"
        raise InputError(
            f"the text is read as {language_name(code)}, but seems to be {found}; {advice}, as in docs/languages.md",
            path,
        )
