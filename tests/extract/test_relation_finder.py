"""What the relation finder learns, and what it may not see."""

import json
from dataclasses import replace

import pytest

from nouncoref.corpus.formats import read_corpus
from nouncoref.errors import InputError
from nouncoref.extract.biographies import read_biographies
from nouncoref.extract.relations.biography_entries import biography_entry
from nouncoref.extract.relations.entries import CONCEPT, RELATION, Entry, Tag, place_tokens, token_tags
from nouncoref.extract.relations.features import describe
from nouncoref.extract.relations.markup import read_markup
from nouncoref.extract.relations.scores import relation_rows
from parsed_text import unparsed
from studies import ROOT

SAMPLE = ROOT / "resources/sample"


def totals(documents, tags, folds=3):
    rows = relation_rows(documents, tags, folds, resamples=200, level=0.05, seed=1)
    return [row for row in rows if row["relation"] == "all"]


def named(text, name, group=""):
    return replace(unparsed(text), name=name, group=group)


def test_coreference_decides_where_only_the_chain_tells_sentences_apart():
    """`Het` is the drug, which treats, or the fever, which does not."""
    documents = [named(f"[a aspirine ] en [b koorts ]\n[{'ab'[n % 2]} het ] helpt", f"d{n}") for n in range(18)]
    given = [Tag(CONCEPT, "drug", 0, 1), Tag(CONCEPT, "disease", 2, 3)]
    tags = [given + [Tag(RELATION, "treats", 3, 5)] * (n % 2 == 0) for n in range(18)]
    without, with_chains = totals(documents, tags)
    assert (without["coreference"], without["difference"], with_chains["gold"]) == ("without", None, 9)
    assert with_chains["f1"] == 1 and without["f1"] == without["rule_f1"] == pytest.approx(2 / 3)
    assert 0 < with_chains["difference_low"] < with_chains["difference"] == pytest.approx(1 / 3)
    assert with_chains["p"] < 0.05 and with_chains["over_rule"] == pytest.approx(1 / 3)


def test_without_chains_the_two_finders_are_one():
    documents = [named(f"woord{n % 3} helpt\nwoord{n % 2} niet", f"d{n}") for n in range(9)]
    without, with_chains = totals(documents, [[Tag(RELATION, "r", n % 4, n % 4 + 1)] for n in range(9)])
    assert without["found"] == with_chains["found"] > 0
    assert (with_chains["difference"], with_chains["p"]) == (0, 1)


def test_no_person_is_learned_from_and_tested():
    """Each person has a relation of their own, which only their other entries could teach."""
    tags = [[Tag(RELATION, f"r{n // 3}", 0, 1)] for n in range(9)]
    documents = [named(f"naam{n // 3}\niets anders", f"d{n}", f"p{n // 3}") for n in range(9)]
    assert [(row["correct"], row["rule_f1"], row["groups"]) for row in totals(documents, tags)] == [(0, 0, 3)] * 2
    assert [row["correct"] for row in totals([replace(d, group="") for d in documents], tags)] == [9, 9]


def test_a_relation_counts_for_each_sentence_that_it_touches():
    documents = [named("a b\nc d\ne f", name) for name in "xy"]
    tags = [[Tag(RELATION, "r", 1, 4), Tag(RELATION, "r", 2, 3)], [Tag(RELATION, "r", 4, 6), Tag(RELATION, "s", 4, 5)]]
    assert totals(documents, tags)[0]["gold"] == 4
    with pytest.raises(InputError, match="two different entries"):
        totals(documents[:1], tags[:1])


def test_features_do_not_depend_on_the_relations():
    document, concept = unparsed("[a jicht ] bestaat\n[a zij ] doet pijn"), Tag(CONCEPT, "disease", 0, 1)
    described = describe(document, [concept])
    assert described == describe(document, [concept, Tag(RELATION, "hurts", 2, 5)]) != describe(document, [])


def test_the_finder_gets_nothing_of_a_gold_subject(tmp_path):
    """The entry is all that passes from the corpus to the resolver and the finder."""
    corpus = json.loads((SAMPLE / "biographies.json").read_bytes())
    for entry in corpus.values():
        for number, label in enumerate(entry["relations"]):
            label.update(subj_start=number, subj_end=number + 2, subj_text="somebody else")
    (tmp_path / "changed.json").write_text(json.dumps(corpus))
    real, changed = read_biographies(SAMPLE / "biographies.json"), read_biographies(tmp_path / "changed.json")
    assert all(fact.subject for biography in changed for fact in biography.facts) and not real[0].facts[0].subject
    entries = list(map(biography_entry, real))
    assert entries == list(map(biography_entry, changed))
    assert {tag.kind for entry in entries for tag in entry.tags} == {RELATION}  # labels, and never features
    document = unparsed("[a zij ] stierf\n[a zij ] leefde")
    assert describe(document, []) == describe(replace(document, name=real[0].name, group=real[0].person), [])


def test_tags_go_from_characters_to_tokens():
    entry = Entry("e", "Bij  longkanker, dus", [Tag(CONCEPT, "organ", 5, 9), Tag(RELATION, "r", 3, 17)])
    document = place_tokens(unparsed("Bij longkanker , dus"), entry.text)
    assert [tag[2:] for tag in token_tags(entry, document)] == [(1, 2), (1, 3)]
    for text in ("Bij een longkanker, dus", "Bij longkanker, dus niet"):
        with pytest.raises(InputError, match="The parse of"):
            place_tokens(document, text)


def test_the_stored_parse_is_that_of_the_medical_sample():
    entries, documents = read_markup([SAMPLE / "medical.txt"]), read_corpus([SAMPLE / "medical.conllu"])
    for entry, document in zip(entries, documents, strict=True):
        tokens = place_tokens(document, entry.text).tokens()
        for tag, own in zip(entry.tags, token_tags(entry, document), strict=True):
            assert tokens[own.start].char_start == tag.start < tag.end <= tokens[own.end - 1].char_end
