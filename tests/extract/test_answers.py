"""Questions, and the file that they are answered from."""

import io
from unicodedata import normalize

import pytest

from nouncoref.dutch.questions import TEMPLATES
from nouncoref.errors import InputError
from nouncoref.extract.answers import FactBase
from nouncoref.extract.fact_file import read_facts, write_facts
from nouncoref.extract.facts import Fact

ROWS = """born_at|Renée de Haas|1902
born_at|Renée de Haas|1901
born_at|Renée de Haas|3 mei 1901
born_in|Renée de Haas|Ede
died_at|Renée de Haas|1990
died_in|Renée de Haas|'s-Hertogenbosch
child_of|Renée de Haas|Kees Bos
child_of|Renée de Haas|Mina Vos
married_with|Renée de Haas|Jan Mol
studied_at|Renée de Haas|Universiteit Leiden
lived_in|Renée de Haas|Goes
age|Renée de Haas|89
founder_of|Renée de Haas|Molco
role|Renée de Haas|oud-minister van Financiën
role|Jan Mol|minister
role|Jan Mol|Vitesse-trainer
role|Piet Mol|assistent-trainer van Vitesse
capital_of|Brussel|België
born_in|Jan Mol|Gent
born_in|Piet Mol|Goes"""
FACTS = [Fact("d", *row.split("|"), "named", f'Zin "{n}"; ja, -1.') for n, row in enumerate(ROWS.splitlines())]
BASE = FactBase(FACTS)


@pytest.mark.parametrize(
    "questions, answer",
    [
        (
            "Wanneer is Renée de Haas geboren?|wanneer werd haas geboren|Wat is de geboortedatum van De Haas",
            "3 mei 1901",
        ),
        ("WAAR IS RENEE DE HAAS GEBOREN|In welke stad werd De Haas geboren?|Wat is Renée's geboorteplaats?", "Ede"),
        ("Wanneer stierf De Haas?|In welk jaar is De Haas overleden?", "1990"),
        ("Waar is De Haas gestorven?", "'s-Hertogenbosch"),
        (
            "Wie waren de ouders van De Haas?|Wiens dochter was De Haas?|Wie is de vader van De Haas",
            "Kees Bos; Mina Vos",
        ),
        ("Met wie trouwde De Haas?|Wie is de man van De Haas?|Wie is geboren in Gent?", "Jan Mol"),
        ("Waar heeft De Haas gestudeerd?|Aan welke universiteit studeerde De Haas?", "Universiteit Leiden"),
        ("Waar woont De Haas?|Waar werd Piet Mol geboren?", "Goes"),
        ("Hoe oud is De Haas?|Hoe oud werd De Haas eigenlijk?", "89"),
        ("wat is de hoofdstad van belgie|Hoe heet de hoofdstad van België?", "Brussel"),
        ("Van welk land is Brussel de hoofdstad?", "België"),
        ("Wat heeft De Haas opgericht?|Welk bedrijf richtte De Haas op?", "Molco"),
        ("Wie richtte Molco op?|Door wie werd Molco opgericht?|Wie is de oprichter van Molco?", "Renée de Haas"),
        ("Met wie was Jan Mol getrouwd?|Wie is de dochter van Mina Vos?|Wie werd in 1901 geboren?", "Renée de Haas"),
        ("Wie studeerde in Leiden?|Wie woonde in Goes?|Wie overleed in 1990?", "Renée de Haas"),
        ("Wat doet De Haas?|Wat is het beroep van De Haas?|Wie is Renée de Haas?", "oud-minister van Financiën"),
        ("Wie is de trainer van Vitesse?|Hoe heet de Vitesse-trainer?|Wie is minister?", "Jan Mol"),
        ("Wie was minister van Financiën?", "Renée de Haas"),
    ],
)
def test_wordings(questions, answer):
    assert {question: "; ".join(BASE.ask(question).values) for question in questions.split("|")} == dict.fromkeys(
        questions.split("|"), answer
    )


def test_every_template_is_understood():
    for relation, template in TEMPLATES.items():
        answer = BASE.ask(template.format("Brussel" if relation == "capital_of" else "Renée de Haas"))
        assert {fact.relation for fact in answer.support} == {relation}


def test_a_year_supports_its_full_date():
    answer = BASE.ask("Wanneer werd De Haas geboren?")
    assert (set(answer.support), answer.others) == (set(FACTS[1:3]), ("1902",))


@pytest.mark.parametrize(
    "question, status",
    [
        ("Waar werd Mol geboren?", "ambiguous"),
        ("Met wie trouwde Mol?", "ambiguous"),
        ("Wanneer werd Klaas de Haas geboren?", "unknown"),
        ("Waar werd de vader van Jan Mol geboren?", "unknown"),
        ("Wanneer overleed Jan Mol?", "unknown"),
        ("Wie is de minister van Financiën?", "unknown"),
        ("Wie is de trainer van Ajax?", "unknown"),
        ("Waar woonde De Haas niet?", "not understood"),
        ("Waarom is de lucht blauw?", "not understood"),
        ("", "not understood"),
    ],
)
def test_no_answer(question, status):
    assert BASE.ask(question)[:2] == (status, ())


def test_a_file_as_a_spreadsheet_saves_it(tmp_path):
    path, written = tmp_path / "f.tsv", io.StringIO()
    facts = [*FACTS, Fact("d", "age", "=Jan", "3", "named", "@Jan")]
    write_facts(facts, written)
    assert "\t=" not in written.getvalue()
    path.write_text(written.getvalue() * 2, encoding="utf-16", newline="\r\n")
    assert read_facts(path) == facts * 2
    path.write_text(normalize("NFD", written.getvalue()), encoding="utf-8")
    assert read_facts(path) == facts
    path.write_text('Mijn feiten;;\n\nObject;Subject ;RELATION\n;;\n"Ede; Gld.";Renée;Born_in\n', encoding="cp1252")
    assert read_facts(path) == [Fact("", "born_in", "Renée", "Ede; Gld.", "", "")]


@pytest.mark.parametrize(
    "text, message",
    [
        ("a\tb\n", "no row names the columns"),
        ("relation,subject,object\nage,Jan\n", ":2: the row has no object"),
        ("relation,subject,object\n\nborn_in,Jan,Ede,Gld.\n", ":3: the row has 4 cells"),
        ('relation,subject,object\nage,"Jan,3\nage,Piet,4\n', ":2: .*quotation mark"),
        ('relation\tsubject\tobject\tsentence\nage\tJan\t3\t"Ja.\nage\tEls\t4\tNee."\n', ":2: .*opens the sentence"),
        ('relation;subject;object\nage;Jan;"3\nage;Els;4"\n', ":2: .*opens the object"),
        ('relation\tsubject\tobject\tvia\nage\t"Jan\t3"\tnamed\n', ":2: .*opens the subject"),
    ],
)
def test_a_bad_file(tmp_path, text, message):
    (tmp_path / "f.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_facts(tmp_path / "f.csv")
