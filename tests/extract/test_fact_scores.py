"""The reader of BiographyNet, its split, and the scores."""

import json
import re

import pytest

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError
from nouncoref.extract.biographies import read_biographies, split_by_person
from nouncoref.extract.fact_scores import score_facts
from nouncoref.extract.matching import same_object

TEXT = "Els Kok werd in 1901 geboren. Zij stierf in Ede. Jan Mol woonde in Gent. Later studeerde ze in Leiden."
LABELS = {"bio:born_at:time": "1901", "bio:died_in:loc": "Ede", "prof:studied_at:org": "Leiden"}


def entry(person):
    tokens, relations = re.findall(r"\w+|\.", TEXT), []
    for relation, word in LABELS.items():
        at = tokens.index(word)
        places = {"subj_start": at, "subj_end": at + 1, "obj_start": at, "obj_end": at + 1}
        relations.append({"relation": relation, "subj_text": person, "obj_text": word} | places)
    return {"text": TEXT, "tokens": tokens, "relations": relations}


def read(tmp_path, entries, skipped=None):
    (tmp_path / "b.json").write_text(json.dumps(entries))
    return read_biographies(tmp_path / "b.json", skipped)


def test_the_tokens_correct_a_label_and_a_bad_offset_is_refused(tmp_path):
    one, skipped = entry("1"), Skipped()
    one["relations"][2]["obj_text"] = "Leid"
    fact = read(tmp_path, {"1_02": one}, skipped)[0].facts[2]
    assert (fact.relation, fact.subject, fact.object.text) == ("studied_at", None, "Leiden")
    assert "read from the tokens" in skipped.lines()[0]
    one["relations"][0]["obj_end"] = 99
    with pytest.raises(InputError, match="entry 1_02: tokens 4 to 99"):
        read(tmp_path, {"1_02": one})


def test_the_public_corpus_is_read_whole_and_its_split_stays(shared):
    biographies = read_biographies(shared / "corpora/biographynet/biographynet_test_all_relations_gold.json")
    facts = [fact for biography in biographies for fact in biography.facts]
    assert (len(biographies), len(facts), sum(fact.subject is None for fact in facts)) == (185, 1398, 1233)
    development, held_out = ({b.person for b in half} for half in split_by_person(biographies[::-1]))
    assert len(development) == len(held_out) == 92 and development.isdisjoint(held_out)
    assert sorted(development)[:3] == ["10752615", "12312521", "12443998"]


@pytest.mark.parametrize(
    "relation, found, label, same",
    [
        ("born_at", "9-2-1854", "9 Febr. 1854", True),
        ("born_at", "1854", "9 februari 1854", False),
        ("child_of", "Jan de Wit", "mr. Jan Pieter de Wit", True),
        ("child_of", "Jan de Wit", "Piet de Wit", False),
    ],
)
def test_matching(relation, found, label, same):
    assert same_object(relation, found, label) == same


def test_the_three_ways_on_a_chain_with_one_right_and_one_wrong_link(parser, tmp_path):
    document = Document("1_02", list(parser.parse_text([TEXT])))
    document.mentions = [Mention(0, 2, "els"), Mention(7, 8, "els"), Mention(12, 14, "jan"), Mention(20, 21, "jan")]
    with (tmp_path / "r.conllu").open("w") as file:
        write_corefud([document], file)
    tables = score_facts(read(tmp_path, {"1_02": entry("1")}), read_corpus([tmp_path / "r.conllu"]), resamples=20)
    columns = ("extracted", "correct", "gold", "wrong_subject", "others_extracted")
    assert {row["subjects"]: [row[c] for c in columns] for row in tables.facts if row["relation"] == "all"} == {
        "named": [1, 1, 3, 0, 1],
        "coreference": [3, 2, 3, 1, 1],
        "headword": [4, 3, 3, 0, 0],
    }
    assert [row["accuracy"] for row in tables.questions] == pytest.approx([1 / 3, 2 / 3, 1])
    assert [(row["gain"], row["added"], row["added_correct"]) for row in tables.gains] == [(2, 2, 1), (3, 3, 2)]
    assert tables.differences[3]["measure"] == "recall" and tables.differences[3]["difference"] == pytest.approx(1 / 3)
