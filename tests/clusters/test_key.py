import pytest

from nouncoref.corpus.document import Token
from nouncoref.dutch.key import cluster_key, is_name
from nouncoref.dutch.nouns import base_form


@pytest.mark.parametrize(
    "word, number, key, lemmas",
    [
        ("Veiligheidsbeleid", "Sing", "veiligheidsbeleid", "veiligheid_beleid veiligheidbeleid"),
        ("herfstmorgen", "Sing", "herfstmorgen", "herfst_morgen herfstmorg"),
        ("staatsleningen", "Plur", "staatslening", "staat_lening staatlening staatsleningen"),
        ("spionnen", "Plur", "spion", "spion spionon"),
        ("bogen", "Plur", "boog", "boog bog"),
        ("problemen", "Plur", "probleem", "probleem problem problemen"),
        ("engelen", "Plur", "engel", "engel engelen"),
        ("daken", "Plur", "dak", "dak"),
        ("brieven", "Plur", "brief", "brief briev"),
        ("vlakten", "Plur", "vlakte", "vlakte vlakt"),
        ("gevangenen", "Plur", "gevangene", "gevangene"),
        ("hoofdsteden", "Plur", "hoofdstad", "hoofd_stad hoofdsteed"),
        ("mogelijkheden", "Plur", "mogelijkheid", "mogelijkheid mogelijkhede"),
        ("liederen", "Plur", "lied", "lied"),
        ("ideeën", "Plur", "idee", "idee ideeën"),
        ("musea", "Plur", "museum", "museum"),
        ("auto\u2019s", "Plur", "auto", "auto auto's"),
        ("PSV-spelers", "Plur", "psv-speler", "PSV_speler psv-spelers"),
        ("tafeltje", "Sing", "tafel", "tafel tafel_DIM tafelt tafeltje"),
        ("spelletjes", "Plur", "spel", "spel spellet"),
        ("kaartje", "Sing", "kaart", "kaart kaartje"),
        ("jaartje", "Sing", "jaar", "jaar"),
        ("boompje", "Sing", "boom", "boom boomp"),
        ("lampje", "Sing", "lamp", "lamp lam"),
        ("woninkje", "Sing", "woning", "woning woninkje"),
        ("autootje", "Sing", "auto", "auto"),
        ("dienstmeisjes", "Plur", "dienstmeisje", "dienst_meisje dienstmeis"),
        ("teken", "", "teken", "teken"),
        ("bomen", "", "boom", "boom"),
    ],
)
def test_the_key_is_the_same_whatever_lemma_a_parser_gives(word, number, key, lemmas):
    assert {base_form(word, lemma, number) for lemma in lemmas.split()} == {key}


def keys(*words):
    tokens = [Token(form, upos=upos, head=int(head), deprel=rel) for form, upos, head, rel in map(str.split, words)]
    return [cluster_key(tokens, n) for n in range(len(tokens))]


@pytest.mark.parametrize(
    "words",
    [
        ("Jan PROPN 0 root", "de DET 1 flat", "Wit PROPN 1 flat"),
        ("Jan PROPN 0 root", "de PROPN 1 flat:name", "Wit's NOUN 2 flat:name"),
        ("Jan PROPN 0 su", "de PROPN 1 mwp", "Wit PROPN 2 mwp"),
        ("Jan PROPN 3 mwp", "de PROPN 3 mwp", "Wit PROPN 0 su"),
    ],
)
def test_every_word_of_a_name_gives_the_whole_name(words):
    assert keys(*words) == ["Jan_de_Wit"] * 3


def test_words_around_a_name_stay_out_of_it():
    assert keys("den PROPN 0 root", "heer NOUN 1 flat", "Smit PROPN 1 flat") == ["Smit", "heer", "Smit"]
    assert keys("Gent PROPN 0 root", "Brugge PROPN 1 conj") == ["Gent", "Brugge"]


def test_only_names_have_capitals():
    assert [is_name(key) for key in keys("Gent PROPN 0 x", "Stad NOUN 0 x", "mei PROPN 0 x")] == [True, False, False]


def test_the_modern_spelling_is_used():
    assert cluster_key([Token("menschen", "mens", "NOUN", feats="Number=Plur", norm="mensen")], 0) == "mens"


@pytest.mark.parametrize("form", ["_", " ", "10 000", "'s", "s", "en", "je", "New\tYork"])
@pytest.mark.parametrize("upos", ["NOUN", "PROPN"])
def test_a_key_is_one_word(form, upos):
    for feats in ("", "Number=Sing", "Number=Plur"):
        key = cluster_key([Token(form, "x", upos, feats=feats)], 0)
        assert key.split() == [key]


PLURALS = """
    kaden kaad kade, loskaden loskaad loskade, dienstboden dienstbod dienstbode, treden treed trede,
    traptreden traptreed traptrede, bedienden bediend bediende, bankbedienden bankbediend bankbediende,
    stervenden stervend stervende, afgevaardigden afgevaardigd afgevaardigde, geliefden geliefd geliefde,
    heiligen heilig heilige, geestelijken geestelijk geestelijke, daklozen dakloos dakloze, ouderen oud oudere,
    gedeputeerden gedeputeerd gedeputeerde, uitgewekenen uitgeweken uitgewekene, ruimten ruimt ruimte,
    hypothesen hypothees hypothese, gebergten gebergt gebergte, piramiden piramid piramide, kalveren kalver kalf,
    zeelieden zeelied zeeman, juwelen juwel juweel, edelstenen edelsten edelsteen, bavianen bavian baviaan,
    violen viol viool, ideeen ideeen idee, geheugen geheug geheugen, handschoen handscho handschoen, schatje scha schat,
    praatje praa praat, daden dade daad, verboden verbood verbod, vrienden vriend vriend, woorden woorde woord,
    bladen blade blad, huwelijken huwelijke huwelijk, vliegtuigen vliegtuig vliegtuig, hoofden hoofd hoofd,
    diensten dienst dienst, bewijzen bewijzen bewijs, raadsleden raadsled raadslid,
    beweegredenen beweegreed beweegreden, gronden grond grond, zwaarden zwaard zwaard, maagden maagd maagd,
    duizenden duizend duizend
"""


@pytest.mark.parametrize("word, wrong_lemma, key", [case.split() for case in PLURALS.split(",")])
def test_a_lemma_made_by_the_spelling_rules_does_not_spoil_a_plural(word, wrong_lemma, key):
    assert base_form(word, wrong_lemma, "Plur") == key


def test_an_ending_that_only_plurals_have_overrules_the_tagger():
    assert [base_form(w, w, "Sing") for w in ("doseringen", "activiteiten")] == ["dosering", "activiteit"]
    assert [base_form(w, w, "Sing") for w in ("verspringen", "optreden")] == ["verspringen", "optreden"]


@pytest.mark.parametrize(
    "form, upos, number, key",
    [
        ("hand.", "NOUN", "Sing", "hand"),
        ("handen.", "NOUN", "Plur", "hand"),
        ("top...", "NOUN", "Sing", "top"),
        ("Tom.", "PROPN", "Sing", "Tom"),
        ("dr.", "NOUN", "Sing", "dr."),
        ("N.V.", "PROPN", "Sing", "N.V."),
        ("...", "NOUN", "Sing", "..."),
    ],
)
def test_only_an_abbreviation_keeps_its_full_stop(form, upos, number, key):
    assert cluster_key([Token(form, form, upos, feats=f"Number={number}")], 0) == key


def test_a_name_loses_the_full_stop_of_its_sentence():
    assert keys("St. PROPN 0 root", "Joris. PROPN 1 flat") == ["St._Joris"] * 2
    assert keys("Karel PROPN 0 root", "V. PROPN 1 flat") == ["Karel_V."] * 2
