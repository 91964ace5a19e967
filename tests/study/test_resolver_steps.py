"""What the steps make of the systems that `predict` trains."""

import pytest

from nouncoref.clusters.sources.cluster_file import write_clusters
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.model import Model
from nouncoref.resolve.systems.ranker.bars import BARS
from nouncoref.steps.resolver import (
    predict,
    resolver_rules,
    resolver_scores,
    responses,
    score_responses,
    train_resolver,
)
from nouncoref.tsv import read_tsv
from studies import GOLD


def test_the_rules_are_measured_on_the_scored_responses_but_not_on_what_is_set_aside(tmp_path):
    documents, corpus, split = read_corpus(GOLD[::5]), tmp_path / "news.conllu", tmp_path / "split.npz"
    batch, written, counts = tmp_path / "batch", tmp_path / "responses", tmp_path / "counts.json"
    with corpus.open("w", encoding="utf-8") as file:
        write_corefud(documents, file)
    Split.of("document", [1] * 6, range(6), 2).save(split)
    aside = [document.name for document in documents[:2]]
    rules = {"count_rules": True, "set_aside": [f"news/{name}" for name in aside], "names": ["news"]}
    predict.main([corpus], split, None, None, None, "ranker", {"rounds": 5}, [0, 1], ["gold"], batch, **rules)
    resolver_rules.main([batch], "news", tmp_path / "rules.tsv")
    responses.main(corpus, [batch], "ranker", False, written, "news")
    score_responses.main(corpus, written, counts)
    tables = [tmp_path / name for name in ("chains.tsv", "contrasts.tsv", "documents.tsv")]
    resolver_scores.main([counts], "news", {"resamples": 20, "level": 0.05, "seed": 1}, *tables, aside)

    conll = {row["document"]: float(row["conll"]) for row in read_tsv(tables[0]) if row["system"] == "entity"}
    rows = read_tsv(tmp_path / "rules.tsv")
    assert list(rows[0]) == ["rule", "kind", "corpus", "fired", "right", "lost", "conll", "conll_without"]
    assert [row["rule"] for row in rows if row["kind"] == "bar"] == list(BARS)
    assert float(rows[0]["conll"]) == pytest.approx(conll["not set aside"]) != conll["all"]


def test_a_saved_model_has_not_learned_from_what_is_set_aside(tmp_path):
    names = [document.name for document in read_corpus(GOLD[:3])]
    write_clusters(clusters := tmp_path / "clusters.tsv", {"club": 0, "ploeg": 0})
    train_resolver.main(GOLD[:3], clusters, 3, 1, tmp_path / "model", pool="a+a+a", set_aside=[names[1]])
    assert Model.load(tmp_path / "model").trained_on == names[::2]
