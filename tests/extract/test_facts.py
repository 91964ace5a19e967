"""Finding facts. Chains are given by the tests, so that they do not depend on the shipped resolver."""

import re
from pathlib import Path

import pytest

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.skipped import Skipped
from nouncoref.dutch.dates import Date, date_in
from nouncoref.errors import InputError
from nouncoref.extract.facts import FactFinder
from nouncoref.resolve.entity_list import find_entities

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


@pytest.mark.parametrize("file, relations", [("stated_facts.txt", 12), ("stated_roles.txt", 1)])
def test_sentences_give_what_they_state_and_no_more(parser, finder, file, relations):
    stated = re.findall(r"(?m)^([^#\s].*)\n((?: .*\n)*)", Path(__file__).with_name(file).read_text("utf-8"))
    found = {text: triples(finder.find(parse(parser, text))) for text, _ in stated}
    assert found == {text: {tuple(line.strip().split(" | ")) for line in facts.splitlines()} for text, facts in stated}
    assert len({relation for facts in found.values() for relation, _, _ in facts}) == relations


def test_a_pronoun_gives_the_fullest_name_of_its_chain(parser, finder):
    text = "Lotte de Haas was ziek. De Haas schreef veel. Zij werd in 1901 geboren. De Haas stierf in Ede."
    document = parse(parser, text, "De Haas", "Zij")
    assert [fact[1:] for fact in finder.find(document)] == [
        ("born_at", "Lotte de Haas", "1901", "coreference", "Zij werd in 1901 geboren."),
        ("died_in", "Lotte de Haas", "Ede", "named", "De Haas stierf in Ede."),
    ]
    assert triples(finder.find(document, coreference=False)) == {("died_in", "Lotte de Haas", "Ede")}
    assert triples(finder.find(parse(parser, text))) == {("died_in", "Lotte de Haas", "Ede")}


@pytest.mark.parametrize(
    "text, chain",
    [
        ("Minister Van Wijk woont in Ede. Corrie van Wijk stierf in Goes.", ("Minister Van Wijk", "Corrie van Wijk")),
        ("Mol woont in Ede. Toen kwam Jan Mol. Hij stierf in Goes.", ("Mol", "Jan Mol", "Hij")),
    ],
)
def test_an_entitys_facts_have_its_one_name(parser, finder, text, chain):
    document = parse(parser, text, *chain)
    [entity], facts = find_entities(document), finder.find(document)
    assert {fact.subject for fact in facts} == {entity.name} == {chain[1]}
    assert {fact.relation for fact in facts} >= {"lived_in", "died_in"}


def test_a_chain_settles_which_namesake_is_meant(parser, finder):
    text = "Jan Mol kwam binnen. Piet Mol bleef thuis. De heer Mol woont in Ede."
    assert triples(finder.find(parse(parser, text))) == {("lived_in", "Piet Mol", "Ede")}
    assert triples(finder.find(parse(parser, text, "Jan Mol", "De heer Mol"))) == {("lived_in", "Jan Mol", "Ede")}


def test_a_wrong_link_does_not_rename_someone(parser, finder):
    document = parse(parser, "Jan Pieter Mol woont in Ede. Els Kok woont in Goes.", "Jan Pieter Mol", "Els Kok")
    assert triples(finder.find(document)) == {("lived_in", "Jan Pieter Mol", "Ede"), ("lived_in", "Els Kok", "Goes")}


@pytest.mark.parametrize("between, last", [(", ", " en "), (", ", ", en "), ("; ", "; "), (" en ", " en ")])
def test_a_long_list_gives_a_fact_for_each_name(parser, finder, between, last):
    surnames = [start + end for start in ("Haver", "Rogge", "Wester", "Veen") for end in ("kamp", "dijk", "stra")]
    first_names = ("Els", "Jan", "Maria", "Pieter", "Hans", "Sofie", "Willem", "Anna")
    names = [f"{first} {last}" for last in surnames for first in first_names]
    document = parse(parser, f"{between.join(names[:-1])}{last}{names[-1]} wonen in Ede.")
    assert triples(finder.find(document)) == {("lived_in", name, "Ede") for name in names}


def test_a_sentence_that_is_read_in_pieces_is_reported(parser):
    finder = FactFinder(skipped=(skipped := Skipped()))
    finder.find(parse(parser, "Els Kok woont in Ede."))
    assert not skipped.lines()
    finder.find(parse(parser, "Els Kok kocht " + "een rode appel, " * 70 + "en brood."))
    assert "read in pieces" in skipped.lines()[0]


def test_an_inhabitant_is_a_description_and_no_name(parser, finder):
    text = "Jan Mol won de rit. De 26-jarige Limburger was blij."
    assert triples(finder.find(parse(parser, text, "Jan Mol", "De 26-jarige Limburger"))) == {("age", "Jan Mol", "26")}
    assert finder.find(parse(parser, text)) == []


def test_a_description_can_be_the_object(parser, finder):
    text = "Molco maakt fietsen. Het bedrijf werd door Jan Mol opgericht."
    [fact] = finder.find(parse(parser, text, "Molco", "Het bedrijf"))
    assert fact[1:5] == ("founder_of", "Jan Mol", "Molco", "coreference")


def test_a_father_is_not_his_child_even_if_the_chain_says_so(parser, finder):
    text = "Piet Mol was ziek. Zijn vader werd in 1820 geboren."
    assert finder.find(parse(parser, text, "Piet Mol", "Zijn", "Zijn vader")) == []


def test_a_dictionary_entry_is_one_sentence_and_lends_its_subject_within_the_paragraph(parser, finder):
    entry = "HAAS, Lotte de (geb. Ede 3 Aug. 1811, overl. Goes 1-2-1890), arts."
    facts = finder.find(parse(parser, f"{entry} Dochter van Kees de Haas, bakker, en Mina Vos.\n\nZoon van Jan Mol."))
    assert [fact[1:5] for fact in facts] == [
        ("born_in", "Lotte de Haas", "Ede", "named"),
        ("born_at", "Lotte de Haas", "3 Aug. 1811", "named"),
        ("died_in", "Lotte de Haas", "Goes", "named"),
        ("died_at", "Lotte de Haas", "1-2-1890", "named"),
        ("role", "Lotte de Haas", "arts", "named"),
        ("child_of", "Lotte de Haas", "Kees de Haas", "coreference"),
        ("child_of", "Lotte de Haas", "Mina Vos", "coreference"),
        ("role", "Kees de Haas", "bakker", "named"),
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
        ("LEMMA: werken", "POS: verb", "unknown POS verb; choose from ADJ"),
        ("LEMMA: werken", "POS: {IN: [VERB, N]}", "unknown POS N;"),
        ("LEMMA: werken", "POS: {REGEX: '^WW'}", "no POS matches"),
        ('"obl:bij"', "dobj", "unknown DEP dobj; choose from root"),
        ("obl:bij", "obl:te", "write obl:in"),
        ("LEMMA: werken", "LOWER: Werkt", "write `werkt`"),
        ("werken", "{IN: []}", "is empty"),
        ("werken", "no", "between quotation marks"),
        ("RIGHT_ID: verb", "RIGHT_ID: object", "of its own"),
        ("werken", "{REGEX: '^(\\w+)*x$'}", "works_at is too slow"),
    ],
)
def test_a_bad_pattern_names_its_line(parser, tmp_path, old, new, cause):
    (tmp_path / "p.yaml").write_text(WORKS_AT + WORKS_AT.replace(old, new))
    with pytest.raises(InputError, match=f"p.yaml:7: .*{re.escape(cause)}"):
        FactFinder([tmp_path / "p.yaml"])


def test_a_forgotten_dash_does_not_lose_a_pattern(parser, tmp_path):
    (tmp_path / "p.yaml").write_text(WORKS_AT + WORKS_AT.replace("- relation", "  relation"))
    with pytest.raises(InputError, match="p.yaml:7: `relation` is given twice, first on line 2"):
        FactFinder([tmp_path / "p.yaml"])


def test_spacys_root_matches_and_a_pattern_without_matches_is_known(parser, tmp_path):
    (tmp_path / "p.yaml").write_text(WORKS_AT.replace("LEMMA: werken", "DEP: ROOT") + WORKS_AT.replace("en}", "t}"))
    finder = FactFinder([tmp_path / "p.yaml"])
    assert triples(finder.find(parse(parser, "Els Kok werkt bij Shell."))) == {("works_at", "Els Kok", "Shell")}
    assert [pattern.line for pattern in finder.unmatched()] == [7]


def test_a_pattern_that_is_slow_on_one_word_is_named(parser, tmp_path):
    (tmp_path / "p.yaml").write_text(WORKS_AT.replace("LEMMA: werken", "LOWER: {REGEX: '^ver([a-z]+)+x$'}"))
    finder = FactFinder([tmp_path / "p.yaml"])
    with pytest.raises(InputError, match="p.yaml:2: the pattern for works_at is too slow"):
        finder.find(parse(parser, "Els Kok werkt bij een verzekeringsmaatschappijenvergelijkingswebsite."))
