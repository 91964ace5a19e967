"""What every system promises, and the tables that compare them."""

from dataclasses import replace

import pytest
import yaml

from nouncoref import InputError, Model, Split, System, count_chains, new_system, read_corpus
from nouncoref.corpus.phrases import Tree
from nouncoref.evaluate.chain_tables import contrast_rows
from nouncoref.evaluate.responses import kind_of_mentions, response_counts
from nouncoref.report.findings import resolver_clusters
from nouncoref.resolve.catalogue import system_files, system_uses
from nouncoref.resolve.predictions import Predictions, unlinked
from nouncoref.resolve.resolver import SHIPPED
from nouncoref.steps.resolver import transfer_split
from parsed_text import parsed
from studies import GOLD, ROOT

STATISTICS = {"resamples": 1000, "level": 0.05, "seed": 1}


@pytest.fixture(scope="module")
def documents():
    return read_corpus(GOLD[:12])


def small(name):
    return new_system(name, **{k: v for k, v in {"rounds": 10, "clusters": {"a": 0}}.items() if k in system_uses(name)})


@pytest.mark.parametrize("name", [pytest.param(n, marks=[pytest.mark.slow] * (n == "neural")) for n in system_files()])
def test_a_system_links_without_the_answer_and_survives_its_folder(documents, name, tmp_path):
    system, tested = small(name).fit(documents[1:]), documents[0]
    response = system.predict(unlinked(tested))
    assert 1 < len({mention.entity for mention in response.mentions}) < len(response.mentions) == len(tested.mentions)
    assert system.predict(tested) == response
    assert system.predict(replace(tested, mentions=[])).mentions == []
    system.save(tmp_path / "saved")
    assert type(system).load(tmp_path / "saved").predict(tested) == response


def test_a_pair_system_answers_alike_after_a_fold_and_after_its_documents_alone(documents):
    split = Split.of("document", [1] * 12, range(12), 3).only([0])
    (fold,) = split.folds
    in_fold, alone = next(small("ppc").fit_folds(documents, split)), small("ppc").fit(fold.training(documents))
    assert list(map(in_fold.predict, fold.tested(documents))) == list(map(alone.predict, fold.tested(documents)))


@pytest.mark.parametrize("name", ["ppc", "ranker"])
def test_a_tested_documents_chains_play_no_part(documents, name):
    def responses(corpus):
        return Predictions.of(small(name), corpus, Split.transfer(9, 3), {"gold": corpus}).responses

    assert responses(documents) == responses([*documents[:9], *map(unlinked, documents[9:])])
    assert responses(documents) != responses(list(map(unlinked, documents)))


def test_a_system_that_copies_its_input_finds_no_links(documents):
    class Copy(System):
        def predict(self, document):
            return document

    found = Predictions.of(Copy(), documents, Split.transfer(0, 12), {"gold": documents})
    [(_, _, responses)] = found.documents(documents)
    assert sum(map(count_chains, documents, responses))[0] == 0


def test_the_defaults_of_a_system_are_those_of_the_config():
    config = yaml.safe_load((ROOT / "config.yaml").read_text())
    offered = config["resolver"] | config["classifier"] | config["pairs"] | {"seed": config["seed"]}
    for name in system_files():
        own = {key: getattr(new_system(name), key) for key in system_uses(name) if key in offered}
        assert {k: list(v) if isinstance(v, tuple) else v for k, v in own.items()} == {k: offered[k] for k in own}


def test_the_rule():
    words = ["vrouw/NOUN", "man/NOUN", "zij/PRON/2/nsubj ] lacht/VERB/0/root/lachen/Number=Sing [x ik/PRON", "man/NOUN"]
    response = new_system("rule").predict(parsed("\n".join(f"[x {word}/0/root ]" for word in words)))
    assert [mention.entity for mention in response.mentions] == ["1", "2", "1", "3", "2"]


def test_resolving_builds_one_tree(documents, monkeypatch):
    model, built, build = Model.load(SHIPPED), [], Tree.__init__
    monkeypatch.setattr(Tree, "__init__", lambda self, document: built.append(build(self, document)))
    assert model.resolve(documents[0]).mentions
    assert len(built) == 1


@pytest.mark.parametrize(("count", "verdict", "note"), [(9, "higher", None), (6, "undecided", "cannot reach 0.05")])
def test_the_planned_family_is_two_tests_and_says_when_it_cannot_decide(documents, count, verdict, note):
    results = [
        row
        for model in ("ranker", "entity")
        for clusters, respond in enumerate([unlinked, lambda key: key])
        for mentions in ("gold", "detected")
        for row in response_counts(
            [(key, respond(key)) for key in documents[:count]],
            {"model": model, "clusters": clusters, "mentions": mentions},
        )
    ]
    rows = contrast_rows(results, STATISTICS)
    assert [(r["system"], r["p_corrected"], r["verdict"], r["note"]) for r in rows if r["status"] == "planned"] == [
        ("entity_clusters", 4 / 2**count, verdict, note)
    ] * 2
    assert [row["p_corrected"] for row in rows[2:]] == [None] * 6
    assert ("no result could have been significant" in resolver_clusters(rows)[0]) == bool(note)


def test_a_response_has_gold_mentions_if_it_has_no_others(documents):
    key = documents[0]
    assert kind_of_mentions([(key, replace(key, mentions=key.mentions[1:]))]) == "gold"
    assert kind_of_mentions([(replace(key, mentions=key.mentions[1:]), key)]) == "detected"


def test_a_transfer_to_a_corpus_with_the_same_text_is_refused(tmp_path):
    with pytest.raises(InputError, match="hold 1 of these documents"):
        transfer_split.main([GOLD[0], GOLD[1], GOLD[1]], tmp_path / "split.npz")
