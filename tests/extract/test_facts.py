"""Finding facts. Chains are given by the tests, so that they do not depend on the shipped resolver."""

import re
from pathlib import Path

import pytest

from nouncoref.corpus.document import Document, Mention
from nouncoref.dutch.dates import Date, date_in
from nouncoref.errors import InputError
from nouncoref.extract.facts import FactFinder

STATED = re.findall(r"(?m)^([^#\s].*)\n((?: .*\n)*)", Path(__file__).with_name("stated_facts.txt").read_text("utf-8"))
WORKS_AT = """# mine
- relation: works_at
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: werken}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: "obl:bij"}}
"""


@pytest.fixture(scope="module")
def finder(parser):
    return FactFinder()


def parse(parser, text, *chain):
    """Each phrase of `chain` is a mention of one entity."""
    document = Document("text", list(parser.parse_text(text.split("\n\n"))))
    forms = [token.form for token in document.tokens()]
    for phrase in map(str.split, chain):
        start = next(n for n in range(len(forms)) if forms[n : n + len(phrase)] == phrase)
        document.mentions.append(Mention(start, start + len(phrase), "e"))
    return document


def triples(facts):
    return {(fact.relation, fact.subject, fact.object) for fact in facts}


def test_sentences_give_what_they_state_and_no_more(parser, finder):
    found = {text: triples(finder.find(parse(parser, text))) for text, _ in STATED}
    assert found == {text: {tuple(line.strip().split(" | ")) for line in facts.splitlines()} for text, facts in STATED}
    assert len({relation for facts in found.values() for relation, _, _ in facts}) == 11


def test_a_pronoun_gives_the_fullest_name_of_its_chain(parser, finder):
    text = "Lotte de Haas was arts. De Haas schreef veel. Zij werd in 1901 geboren. De Haas stierf in Ede."
    document = parse(parser, text, "De Haas", "Zij")
    assert [fact[1:] for fact in finder.find(document)] == [
        ("born_at", "Lotte de Haas", "1901", "coreference", "Zij werd in 1901 geboren."),
        ("died_in", "Lotte de Haas", "Ede", "named", "De Haas stierf in Ede."),
    ]
    assert triples(finder.find(document, coreference=False)) == {("died_in", "Lotte de Haas", "Ede")}
    assert triples(finder.find(parse(parser, text))) == {("died_in", "Lotte de Haas", "Ede")}


def test_a_description_can_be_the_object(parser, finder):
    text = "Molco maakt fietsen. Het bedrijf werd door Jan Mol opgericht."
    [fact] = finder.find(parse(parser, text, "Molco", "Het bedrijf"))
    assert fact[1:5] == ("founder_of", "Jan Mol", "Molco", "coreference")


def test_a_father_is_not_his_child_even_if_the_chain_says_so(parser, finder):
    text = "Piet Mol was bakker. Zijn vader werd in 1820 geboren."
    assert finder.find(parse(parser, text, "Piet Mol", "Zijn", "Zijn vader")) == []


def test_a_dictionary_entry_is_one_sentence_and_lends_its_subject_within_the_paragraph(parser, finder):
    entry = "HAAS, Lotte de (geb. Ede 3 Aug. 1811, overl. Goes 1-2-1890), arts."
    facts = finder.find(parse(parser, f"{entry} Dochter van Kees de Haas, bakker, en Mina Vos.\n\nZoon van Jan Mol."))
    assert [fact[1:5] for fact in facts] == [
        ("born_in", "Lotte de Haas", "Ede", "named"),
        ("born_at", "Lotte de Haas", "3 Aug. 1811", "named"),
        ("died_in", "Lotte de Haas", "Goes", "named"),
        ("died_at", "Lotte de Haas", "1-2-1890", "named"),
        ("child_of", "Lotte de Haas", "Kees de Haas", "coreference"),
        ("child_of", "Lotte de Haas", "Mina Vos", "coreference"),
    ]
    assert facts[0].sentence == entry


@pytest.mark.parametrize(
    "text, date",
    [
        *((text, Date(1854, 2, 9)) for text in ("9 februari 1854", "9 Febr. 1854", "09-02-1854", "1854-02-09")),
        *((text, Date(1854, 2, 9)) for text in ("den 9den Februarij 1854", "negen februari 1854", "9.2.1854")),
        ("ca.1854", Date(1854)),
        ("3 mei", Date(0, 5, 3)),
        *((text, None) for text in ("met 3 Jan", "12.500 gulden", "in mei", "18540")),
    ],
)
def test_dates(text, date):
    assert date_in(text) == date


def test_a_users_pattern_is_added_and_obeys_negation(parser, tmp_path):
    (tmp_path / "p.yaml").write_text(WORKS_AT, encoding="utf-8-sig", newline="\r\n")
    document = parse(parser, "Els Kok woont in Ede en werkt bij Shell. Jan Mol werkt niet bij Shell.")
    found = triples(FactFinder([tmp_path / "p.yaml"]).find(document))
    assert found == {("lived_in", "Els Kok", "Ede"), ("works_at", "Els Kok", "Shell")}


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("LEMMA", "LEMA", "unknown attribute LEMA"),
        ("RIGHT_ID: object", "RIGHT_ID: firm", "`subject` or `object`"),
        ('">"', '"=>"', "=>"),
        ("LEFT_ID: verb", "LEFT_ID: noun", "declared"),
        ("werken", "{REGEX: '('}", "unterminated"),
        ('DEP: "obl:bij"', "ENT_TYPE: GPE", "unknown ENT_TYPE GPE"),
        ("pattern:", "patern:", "has the keys"),
    ],
)
def test_a_bad_pattern_names_its_line(parser, tmp_path, old, new, cause):
    (tmp_path / "p.yaml").write_text(WORKS_AT + WORKS_AT.replace(old, new))
    with pytest.raises(InputError, match=f"p.yaml:7: .*{re.escape(cause)}"):
        FactFinder([tmp_path / "p.yaml"])
