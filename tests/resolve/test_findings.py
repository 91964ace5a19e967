"""Entities, quotations and replaced text, from chains that are given."""

import pickle
import random
import re

import pytest

from nouncoref.dutch.naming import possessive
from resolving import load_once, with_given_chains


@pytest.fixture(autouse=True)
def models(parser, monkeypatch):
    load_once(monkeypatch, parser)


def first_chain(marked):
    return next(entity for entity in with_given_chains(marked).entities if entity.id == "1")


@pytest.mark.parametrize(
    ("marked", "name", "kind"),
    [
        ("[Kok]1 is boos. Gisteren sprak [wethouder Els Kok]1 lang. [Ze]1 zuchtte.", "Els Kok", "person"),
        ("Toen kwam [mevrouw De Vries]1 binnen. [Ze]1 lachte.", "De Vries", "person"),
        ("[De Jong]1 scoorde. Daarna juichte [hij]1.", "De Jong", "person"),
        ("Dat zei [minister van [Financiën] Wopke Hoekstra]1 gisteren.", "Wopke Hoekstra", "person"),
        ("[Fruitteler Romain Bollen]1 is kwaad.", "Romain Bollen", "person"),
        ("Toen won [de Spaanse Inés Carrascal]1 de titel.", "Inés Carrascal", "person"),
        ("Ik zag [[Pieters]1 fiets] staan. [Hij]1 was thuis.", "Pieter", "person"),
        ("Ik zag [[Anna's]1 fiets] staan. [Ze]1 was thuis.", "Anna", "person"),
        ("Ik zag [[Hans]1' fiets] staan. [Hij]1 was thuis.", "Hans", "person"),
        ("Gisteren leed [Philips]1 verlies. [Het bedrijf]1 krimpt.", "Philips", "organisation"),
        ("Toen sprak [de Algemene Rekenkamer]1 ([AR]1). Ook [de AR]1 twijfelt.", "Algemene Rekenkamer", "organisation"),
        ("Ze reden naar [de stad Palu]1.", "Palu", "place"),
        ("Toen kwam [mevrouw Smit-de Lange]1 binnen. [Ze]1 lachte.", "Smit-de Lange", "person"),
        ("Toen zweeg [Petra K.]1 lang. De rechter hoorde [K.]1 niet.", "Petra K.", "person"),
        ("Toen sprak [directeur Omar El Idrissi van Woningbedrijf Velsen]1 lang.", "Omar El Idrissi", "person"),
        ("Toen sprak [Jan Peter van de Bank]1 lang. [Hij]1 was boos.", "Jan Peter van de Bank", "person"),
        ("Toen won [de jonge Italiaan Marco Conti]1 de rit.", "Marco Conti", "person"),
        ("Toen sprak [klokkenmaker Arie Smeets]1 lang.", "Arie Smeets", "person"),
        ("Ik belde [Drukkerij Smeets]1 gisteren.", "Drukkerij Smeets", "organisation"),
        ("Toen kwam [de Autoriteit Wonen en Zorg]1 kijken.", "Autoriteit Wonen en Zorg", "organisation"),
        ("Ik belde [de Sociale Verzekeringsbank]1 gisteren.", "Sociale Verzekeringsbank", "organisation"),
        ("[PSV]1 won. [De Eindhovenaren]1 vierden feest. [De club]1 is kampioen.", "PSV", "organisation"),
        ("[Hoi Femke]1,\n\nHet regent.", "Femke", "person"),
        ("Toen sprak [de Republikeinse Senator Lamar Hill]1 lang. [Hij]1 was boos.", "Lamar Hill", "person"),
        ("Hij reisde naar [de VS]1.", "VS", "place"),
        ("Toen kwam [orkaan Irma]1 aan land. Later zwakte [Irma]1 af.", "Irma", "other"),
        ("Ik aaide [Karel]1. [De kat]1 sliep.", "Karel", "other"),
        ("[Tom]1 kwam. Toen at [Tom]1. [Jan Willem Bos]1 sliep. [Tom]1 ging.", "Tom", "person"),  # one wrong link
    ],
)
def test_the_fullest_name_without_title_or_genitive(marked, name, kind):
    entity = first_chain(marked)
    assert (entity.name, entity.kind, entity.named) == (name, kind, True)


@pytest.mark.parametrize(
    ("marked", "name", "kind"),
    [
        ("Toen kwam [de broer van [Anna]]1 binnen.", "de broer van Anna", "person"),
        ("Toen sprak [de trainer van [Vitesse]]1 lang.", "de trainer van Vitesse", "person"),
        ("Toen won [de Belg]1 de rit.", "de Belg", "person"),
        ("Toen won [de Deen]1 de rit. [Hij]1 huilde.", "de Deen", "person"),
        ("Toen kwamen [de Amsterdammers]1 binnen.", "de Amsterdammers", "person"),
        ("[Ladder]1 gestolen\n\nIk mis [mijn ladder]1.", "mijn ladder", "other"),
        ("Toen kwamen [[Jan] en [Els]]1 binnen. [Ze]1 lachten.", "Jan en Els", "person"),
        ("[Hij]1 is weg. Ik mis [mijn fiets]1.", "mijn fiets", "other"),
        ("[Ze]1 lachte. Toen ging [ze]1 weg.", "Ze", "person"),
    ],
)
def test_a_description_is_no_name(marked, name, kind):
    entity = first_chain(marked)
    assert (entity.name, entity.kind, entity.named) == (name, kind, False)


@pytest.mark.parametrize(
    ("marked", "count"),
    [
        ("[Els Kok]1, [de wethouder]1, is [een doorzetter]1. [Ze]1 werkt ook als [kok]1.", 2),
        ("[De man met [zijn]1 hond]1 lachte. [Hij]1 pakte [[zijn]1 jas].", 3),
        ("Hij is [een dief]1.", 1),
        ("Toen [Jan]1 kwam, lachte [de man]1.", 2),
    ],
)
def test_the_count_leaves_out_what_only_says_more(marked, count):
    assert first_chain(marked).count == count


@pytest.mark.parametrize(
    ("marked", "quotes"),
    [
        (
            '[Jan Bos]1 kwam. "[Ik]1 ga", zei [hij]1, "want het is laat."',
            [("Ik ga", "Jan Bos"), ("want het is laat.", "Jan Bos")],
        ),
        ("[Els]1 zei: ‘Nee.’ [Tom]2 zei: ‘Ja.’", [("Nee.", "Els"), ("Ja.", "Tom")]),
        ("„Nee,” zei [Els]1.", [("Nee", "Els")]),
        ('[Els]1 zei: "[Ik]1 ga weg.\n\n"Het is laat."', [("Ik ga weg.", "Els"), ("Het is laat.", "Els")]),
        ('[Els]1 zuchtte diep. "Het regent."', [("Het regent.", "Els")]),
        ('Volgens [Els]1 is [de buurt] boos. "Het stinkt."', [("Het stinkt.", "Els")]),
        ('"Koffie?" [Els]1 pakte [de kan].', [("Koffie?", "Els")]),
        ('"[Ik]1 ga", zegt [Els]1 in [de krant]. "Echt waar."', [("Ik ga", "Els"), ("Echt waar.", "Els")]),
        ('"Kom [je]?" vroeg [Els]1. "Nee."', [("Kom je?", "Els"), ("Nee.", None)]),
        ('[Els]1 zuchtte diep.\n\n"Het regent."', [("Het regent.", None)]),
        ('[Els]1 zuchtte en [Tom]2 lachte. "Het regent."', [("Het regent.", None)]),
        ('"Het regent."', [("Het regent.", None)]),
        ('[Els]1 noemde het plan een "ramp". "Polderen" is een vreemd woord.', []),
    ],
)
def test_quotations_have_their_speakers_name_and_their_place(marked, quotes):
    found = with_given_chains(marked)
    assert [(quote.text, quote.speaker and quote.speaker.name) for quote in found.quotes] == quotes
    assert [found.text[quote.char_start : quote.char_end] for quote in found.quotes] == [text for text, _ in quotes]


@pytest.mark.parametrize(
    ("marked", "replaced"),
    [
        ("[Anna]1 zocht [[haar]1 fiets]. Tom hielp [haar]1.", "Anna zocht Anna's fiets. Tom hielp Anna."),
        ("[Els]1 kwam. Hij wist dat hij [haar]1 teleurstelde.", "Els kwam. Hij wist dat hij Els teleurstelde."),
        ("[Hans]1 kwam. [[Z’n]1 jas] was nat.", "Hans kwam. Hans' jas was nat."),
        ("Ik sprak [mevrouw de Wit]1. Toen ging [ze]1.", "Ik sprak mevrouw de Wit. Toen ging De Wit."),
        ("Ik ken [de Rekenkamer]1. [Zij]1 twijfelt.", "Ik ken de Rekenkamer. De Rekenkamer twijfelt."),
        ("[[Jan] en [Els]]1 kwamen. [Ze]1 lachten.", "Jan en Els kwamen. Jan en Els lachten."),
        ("Tom belde [Piet]1, maar [die]1 sliep.", "Tom belde Piet, maar Piet sliep."),
        ("[Piet]1 kwam. Tom riep: pak [HEM]1 nu!", "Piet kwam. Tom riep: pak PIET nu!"),
    ],
)
def test_pronouns_give_way_to_names(marked, replaced):
    assert with_given_chains(marked).replaced == replaced


@pytest.mark.parametrize(
    "marked",
    [
        "[Jan]1, [die]1 [zich]1 schaamde, zweeg.",
        '"[Ik]1 zoek [[mijn]1 jas]", zei [Jan]1.',
        "[De bakker]1 sloot [[zijn]1 winkel].",
        "Daar loopt [een jongen]1. [Hij]1 heet [Stijn]1.",
        "Gisteren won [Ajax]1. [Ze]1 speelden goed.",
        "Toen schreef [de Rekenkamer]1 in [[haar]1 rapport] iets anders.",
    ],
)
def test_what_would_not_be_dutch_or_has_no_name_stays(marked):
    found = with_given_chains(marked)
    assert found.replaced == found.text


def test_all_between_the_words_stays_as_it_was():
    gaps, rng = [" ", "  ", "\t", "\xa0", " \r\n", "\n"], random.Random(1)
    for _ in range(10):
        marked = re.sub(" ", lambda _: rng.choice(gaps), " Toen sloot [Pieter]1 het café, want [hij]1 was moe. ")
        found = with_given_chains(marked)
        assert found.replaced == found.text.replace("hij", "Pieter")


def test_namesakes_keep_the_title_that_tells_them_apart():
    found = with_given_chains("[Meneer Bos]1 zag [mevrouw Bos]2 en [mevrouw Smit]3. [Hij]1 vond [[haar]2 tas].")
    assert [entity.name for entity in found.entities[:3]] == ["meneer Bos", "mevrouw Bos", "Smit"]
    assert found.replaced.endswith(". Meneer Bos vond mevrouw Bos' tas.")


@pytest.mark.parametrize("dash", ["-", "--", "- ", "—"])
def test_a_dash_may_touch_the_speech(dash):
    found = with_given_chains(f"{dash}Het is -3, zei [Els]1.\n\n{dash}Koud, zei [Tom]2.")
    assert [(quote.text, quote.speaker.name) for quote in found.quotes] == [("Het is -3", "Els"), ("Koud", "Tom")]


def test_possessives():
    spelled = "Anna's Otto's Eddy's Ali's KLM's Pieters Annekes Maries Renés Kays Milous Inges Hans' Max' Bush' George'"
    for word in spelled.split():
        assert possessive(re.sub("('s|'|s)$", "", word)) == word


def test_findings_travel_without_the_lexicon():
    found = with_given_chains("[Anna]1 zei dat [ze]1 kwam.")
    entities = found.entities
    assert len(data := pickle.dumps(found)) < 10_000 and pickle.loads(data).entities == entities
