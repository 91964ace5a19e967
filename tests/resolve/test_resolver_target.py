"""The target `resolver` on part of the sample, without a parser."""

import shutil

import pytest

from nouncoref.corpus.formats import read_corpus
from nouncoref.report.rows import read_rows, select
from nouncoref.resolve.model import Model
from studies import GOLD, snakemake, write_study

pytestmark = pytest.mark.slow
SETTINGS = {"keep_layers": ["news"], "systems": {"all": []}, "training_pairs": 300, "rounds": 20, "batches": 1}


def test_the_target(tiny, tmp_path):
    shutil.copytree(tiny, tmp_path, dirs_exist_ok=True)
    snakemake(write_study(tmp_path, parser="not_installed", resolver=SETTINGS), "resolver")
    out = tmp_path / "results/tiny"
    rows = read_rows(out / "tables/resolver.tsv")
    models = ("ppc_closest_first", "ppc_best_first", "ppc_merge_all", "ranker", "entity")
    systems = [model + clusters for model in models for clusters in ("", "_clusters")]
    documents = ["all", *(document.name for document in read_corpus(GOLD[::5]))]
    assert sorted((row["system"], row["mentions"], row["document"]) for row in rows) == sorted(
        (system, mentions, name) for system in systems for mentions in ("gold", "detected") for name in documents
    )
    for row in rows:
        assert row["conll"] == pytest.approx((row["muc"] + row["bcub"] + row["ceafe"]) / 3)
    assert {row["mention_f1"] for row in select(rows, mentions="gold")} == {1}
    for row in select(rows, document="all"):  # a short document's mentions may all be found
        assert (row["mention_f1"] == 1) == (row["mentions"] == "gold")
    for row in select(rows, model="ppc"):
        assert 0 < row["training_pairs"] <= 300 < row["uncapped_pairs"]

    assert len({row["uncapped_pairs"] for row in select(rows, model="ppc")}) == 2  # each document has its fold's

    def size(pairs):
        [row] = select(read_rows(out / "tables/resolver_pairs.tsv"), system="ppc", np_type="all", pairs=pairs)
        return sum(row[count] for count in ("tp", "fp", "fn", "tn"))

    filters = {row["filters"]: row["remaining_pairs"] for row in read_rows(out / "tables/resolver_filters.tsv")}
    assert (size("all"), size("remaining")) == (filters["none"], filters["f3s+fhead"])
    assert len(select(read_rows(out / "tables/resolver_contrasts.tsv"), question="clusters")) == 2 * len(models)
    assert "Complete resolution" in (out / "report.html").read_text(encoding="utf-8")
    assert set(Model.load(out / "models/news-v1").trained_on) == set(documents[1:])
