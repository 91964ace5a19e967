"""Errors by kind, and what mending them wins."""

from dataclasses import replace
from random import Random

import pytest

from nouncoref.corpus.document import Mention
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.evaluate.chain_errors import DocumentErrors
from nouncoref.evaluate.chain_scores import count_chains, scores_from
from nouncoref.evaluate.error_tables import error_rows, kind_rows
from nouncoref.steps.errors import resolver_errors
from nouncoref.tsv import read_tsv
from parsed_text import parsed, unparsed

KEY = parsed("""
[a Fokker/PROPN/2/nsubj ] bouwt/VERB/0/root [b een/DET/5/det klein/ADJ/5/amod toestel/NOUN/2/obj ]
[a Het/DET/2/det bedrijf/NOUN/3/nsubj ] test/VERB/0/root [b het/PRON/3/obj ] in/ADP/6/case [c mei/NOUN/3/obl ]
[d Ik/PRON/2/nsubj ] vloog/VERB/0/root ermee/ADV/2/obl
""")
RESPONSE = unparsed("""
[a Fokker ] bouwt een [b klein toestel ]
[b Het bedrijf ] test [b het ] in mei
[d Ik ] vloog [x ermee ]
""")


def test_each_error_has_its_kind_and_context():
    rows = error_rows([DocumentErrors(KEY, RESPONSE)])
    assert [(r["error"], r["type"], r["detail"], str(r["text"]), r["other_head"]) for r in rows] == [
        ("wrong span", "noun", "", "Fokker bouwt een [[klein toestel]]", "toestel"),
        ("missed link", "noun", "different head", "[[Het bedrijf]] test het in mei", "fokker"),
        ("wrong link", "noun", "different head", "[[Het bedrijf]] test het in mei", "toestel"),
        ("missed mention", "noun", "", "Het bedrijf test het in [[mei]]", None),
        ("wrong mention", "pronoun", "", "Ik vloog [[ermee]]", None),
    ]


@pytest.mark.parametrize(
    ("error", "by_hand"),
    [
        ("missed link", "[a Fokker ] _ _ [b _ _ ] [a _ _ ] _ [b _ ] _ _ [d _ ] _ [x _ ]"),
        ("wrong link", "[a Fokker ] _ _ [b _ _ ] [n _ _ ] _ [b _ ] _ _ [d _ ] _ [x _ ]"),
        ("missed mention", "[a Fokker ] _ _ [b _ _ ] [b _ _ ] _ [b _ ] _ [c _ ] [d _ ] _ [x _ ]"),
        ("wrong mention", "[a Fokker ] _ _ [b _ _ ] [b _ _ ] _ [b _ ] _ _ [d _ ] _ _"),
        ("wrong span", "[a Fokker ] _ [b _ _ _ ] [b _ _ ] _ [b _ ] _ _ [d _ ] _ [x _ ]"),
    ],
)
def test_the_points_are_those_of_the_mended_response(error, by_hand):
    before, after = (scores_from(count_chains(KEY, side))["conll"] for side in (RESPONSE, unparsed(by_hand)))
    total, only = (row for row in kind_rows([DocumentErrors(KEY, RESPONSE)]) if row["error"] == error)
    assert total["conll"] == pytest.approx(before) and after != before
    assert total["points"] == only["points"] == pytest.approx(100 * (after - before))


def drawn(random, spans):
    return replace(KEY, mentions=[Mention(*span, random.choice("abcd")) for span in spans])


@pytest.mark.parametrize("singletons", [True, False])
def test_mending_nothing_gives_the_response_and_mending_all_the_key(singletons):
    random, spans = Random(1), [(start, start + size) for start in range(12) for size in (1, 2, 3)]
    for _ in range(40):
        key, response = (drawn(random, random.sample(spans, 12)) for _ in range(2))
        found = DocumentErrors(key, response, singletons)
        for kinds, wanted in (((), response), ({error.kind for error in found.errors}, key)):
            assert scores_from(count_chains(wanted, found.mended(kinds), singletons))["conll"] == pytest.approx(1)


def test_on_the_same_mentions_the_links_are_those_that_muc_misses():
    random, spans = Random(2), [(start, start + 1) for start in range(14)]
    for _ in range(20):
        key, response = drawn(random, spans), drawn(random, spans)
        errors = [error.kind.error for error in DocumentErrors(key, response).errors]
        recalled, in_key, correct, in_response = count_chains(key, response)[:4]
        assert (errors.count("missed link"), errors.count("wrong link")) == (in_key - recalled, in_response - correct)


def test_a_passage_stays_short():
    words = " ".join(["woord"] * 100)
    (row,) = error_rows([DocumentErrors(unparsed(f"{words} [a {words} ] {words}"), unparsed(f"{words} " * 3))])
    assert [part.count("woord") for part in row["text"]] == [12, 24, 12] and str(row["text"]).count("…") == 3


@pytest.mark.parametrize("sentences", [True, False])
def test_the_workflows_examples_quote_only_if_allowed(tmp_path, sentences):
    key, kinds, examples = (tmp_path / name for name in ("key.conllu", "kinds.tsv", "examples.tsv"))
    for path, document in ((key, KEY), (tmp_path / "entity-detected.conllu", RESPONSE)):
        with path.open("w", encoding="utf-8") as file:
            write_corefud([document], file)
    resolver_errors.main(key, tmp_path, "news", sentences, "Us", 1, kinds, examples)
    assert len(read_tsv(examples)) == sum(int(row["count"]) for row in read_tsv(kinds) if row["type"] == "all") == 5
    assert ("bouwt" in examples.read_text(encoding="utf-8")) == sentences
