from itertools import islice
from pathlib import Path

import pytest

from nouncoref.corpus.readers.text import read_paragraphs
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.language.recognition import PASSAGES, check_language, other_language

TEXTS = {
    "nl": "De raad heeft het plan voor de nieuwe brug niet goedgekeurd, omdat er te weinig geld is voor de bouw.",
    "en": "The council has not approved the plan for the new bridge, because there is too little money for it.",
    "de": "Der Rat hat den Plan für die neue Brücke nicht gebilligt, weil es zu wenig Geld für den Bau gibt.",
    "nb": "Rådet har ikke godkjent planen for den nye broen, og det er for lite penger til å bygge den i år.",
    "es": "El consejo no ha aprobado el plan para el nuevo puente, porque hay muy poco dinero para las obras.",
    "pl": "Rada nie zatwierdziła planu, bo na budowę mostu jest za mało pieniędzy i nie wiadomo, co się z tym stanie.",
    "ru": "Совет не одобрил план, так как на строительство моста было мало денег, и это все, что он сказал.",
}


@pytest.mark.parametrize("code", TEXTS)
def test_a_text_passes_for_its_own_language_only(code):
    assert [stated for stated in TEXTS if not other_language(" ".join([TEXTS[code]] * 10), stated)] == [code]


def test_the_refusal_names_the_file_and_the_setting():
    with pytest.raises(InputError, match="news.*read as Dutch, but seems to be English; set `language: en`"):
        check_language([TEXTS["en"]], "nl", Path("news"))


def test_a_quotation_or_a_kindred_language_without_a_list_is_no_reason():
    check_language([TEXTS["en"]] * 100 + [TEXTS["nl"]] * 5_000, "nl", Path("news"))
    check_language(["O concello non aprobou o plan para a nova ponte, porque hai pouco diñeiro."] * 9, "gl", Path("a"))


def test_the_public_texts(shared):
    for book in sorted((shared / "corpora/gutenberg").iterdir())[::8]:
        check_language(list(islice(read_paragraphs(book, "auto", Skipped()), PASSAGES)), "nl", book)
    articles = [file.read_text("utf-8") for file in sorted((shared / "corpora/narc").glob("*.txt"))]
    assert list(filter(None, (other_language(article, "nb") for article in articles))) == ["Nynorsk"]  # as one is
    check_language(articles, "nb", Path("narc"))
    for stated in "nl", "en", "sv", "de":
        with pytest.raises(InputError, match="seems to be Norwegian"):
            check_language(articles, stated, Path("narc"))
