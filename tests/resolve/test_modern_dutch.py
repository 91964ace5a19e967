"""What the shipped model must and must not link, by kind of error. The sentences are model-written."""

import pytest

from nouncoref.resolve.resolver import Resolver

LINKS = {
    "a name and its description": [
        ("ASML boekte een recordwinst. Het bedrijf verkocht meer machines.", "ASML", "Het bedrijf"),
        ("De FNV wil hogere lonen. De bond dreigt met stakingen.", "De FNV", "De bond"),
        ("Utrecht groeit snel. De stad bouwt duizenden woningen.", "Utrecht", "De stad"),
    ],
    "a noun and a wider one": [
        ("De hond lag in de tuin. Het dier was moe.", "De hond", "Het dier"),
        ("De auto stond voor de deur. De wagen was pas gewassen.", "De auto", "De wagen"),
    ],
    "people and their things": [
        ("Peter stapte in de auto. Hij parkeerde bij het station.", "Peter", "Hij"),
        ("Peter stapte in de auto. Hij belde zijn moeder.", "Peter", "Hij"),
    ],
    "an abbreviation": [
        ("De Europese Centrale Bank (ECB) verhoogt de rente. De ECB vreest inflatie.", "ECB", "De ECB"),
        (
            "De Europese Centrale Bank (ECB) verhoogt de rente. De ECB vreest inflatie.",
            "De Europese Centrale Bank",
            "De ECB",
        ),
    ],
    "a name of two words": [
        ("Sanne Visser won de wedstrijd. Visser was erg blij.", "Sanne Visser", "Visser"),
    ],
    "a name before a day": [
        ("Dat zei wethouder Bos vrijdag. Hij wil snel beginnen.", "wethouder Bos", "Hij"),
        ("Dat schreef minister Peeters dinsdagavond. Hij wil snel beginnen.", "minister Peeters", "Hij"),
    ],
    "a pronoun that leans on a word": [
        ("Piet zei dat-ie moe was.", "Piet", "-ie"),
    ],
    "a model number": [
        ("Apple toonde de iPhone 4. De iPhone 4 is dunner.", "de iPhone 4", "De iPhone 4"),
    ],
    "speaker and hearer": [
        ("Ik zoek mijn sleutels. Heb jij je tas bij je?", "Ik", "mijn"),
    ],
}
APART = {
    "a maker and its product": [
        ("Apple presenteerde de Apple Watch. Het bedrijf verwacht veel kopers.", "Apple", "de Apple Watch"),
        ("Google lanceerde Google Maps in 2005.", "Google", "Google Maps"),
    ],
    "two model numbers": [
        ("De iPhone 4 was zwaar. De iPhone 5 is lichter.", "De iPhone 4", "De iPhone 5"),
    ],
    "speaker and hearer": [
        ("Heb jij mijn fiets gezien?", "jij", "mijn"),
        ('"Heb jij mijn sleutels gezien?" vroeg Anna aan Tom.', "jij", "mijn"),
    ],
    "two speakers": [
        ('Jan zei: "Ik ga." Kees zei: "Ik blijf."', "Jan", "Kees"),
        ('"Ik ga," zei Marie. "Ik blijf," zei Sofie.', "Marie", "Sofie"),
        ('"Ik ga," zei Marie. "Ik blijf," zei Sofie. "Ik ook," zei Lotte.', "Sofie", "Lotte"),
    ],
    "nouns that are merely related": [
        ("De rente steeg opnieuw. De inflatie bleef hoog.", "De rente", "De inflatie"),
        ("De hond zag de kat. De kat rende weg.", "De hond", "De kat"),
    ],
    "two organisations": [
        ("De FNV en het CNV willen hogere lonen. Het CNV wacht nog af.", "De FNV", "Het CNV"),
    ],
}


def cases(kinds):
    return [pytest.param(*case, id=f"{kind}: {case[1]}, {case[2]}") for kind, own in kinds.items() for case in own]


@pytest.fixture(scope="module")
def resolver(parser):
    return Resolver()


def entities(resolver, text, *wanted):
    """Of the first mention with each of these texts, which must all be mentions."""
    document = resolver.resolve_text(text)
    forms = [token.form for token in document.tokens()]
    found = {" ".join(forms[m.start : m.end]): m.entity for m in reversed(document.mentions)}
    assert set(wanted) <= set(found)
    return {found[own] for own in wanted}


@pytest.mark.parametrize(("text", "first", "second"), cases(LINKS))
def test_must_link(resolver, text, first, second):
    assert len(entities(resolver, text, first, second)) == 1


@pytest.mark.parametrize(("text", "first", "second"), cases(APART))
def test_must_not_link(resolver, text, first, second):
    assert len(entities(resolver, text, first, second)) == 2
