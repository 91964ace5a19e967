"""format1/ holds counts, a cluster file and a model that the first release wrote from the sample. Never remake them."""

import json
import shutil
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest

from nouncoref import InputError, Model, read_clusters, read_corpus
from nouncoref.clusters.contexts.merging import merge_counts
from nouncoref.clusters.contexts.selection import select
from nouncoref.pairs.features import FEATURES, feature
from nouncoref.resolve.mentions import detector
from nouncoref.resolve.systems.ranker import bars, cues, preferences
from studies import GOLD

STORED = Path(__file__).with_name("format1")


def chains(folder):
    return [[m.start, m.end, m.entity] for m in Model.load(folder).resolve(read_corpus(GOLD[1])[0]).mentions]


@pytest.fixture
def without_later_rules(monkeypatch):
    """These apply to every model, and so correct what an older one gave."""
    monkeypatch.setattr(bars, "BARS", {})
    monkeypatch.setattr(preferences, "PREFERENCES", {})
    monkeypatch.setattr(detector, "_names_after_titles", lambda *_: set())


def test_counts(tmp_path):
    merge_counts([STORED / "counts.parquet"] * 2, tmp_path / "twice.parquet")
    once, twice = (pq.read_table(file).to_pylist() for file in (STORED / "counts.parquet", tmp_path / "twice.parquet"))
    assert len(once) > 30
    assert {(r["context"], r["noun"]): r["count"] for r in twice} == {
        (r["context"], r["noun"]): 2 * r["count"] for r in once
    }
    settings = {"vocabulary": 100, "min_noun_count": 1, "min_context_nouns": 1, "relations": ["subject", "object"]}
    assert "brood" in select(STORED / "counts.parquet", settings).vocabulary["noun"].to_pylist()


def test_clusters_keep_their_keys():
    nouns = ["club", "ploeg", "gemeente", "raad", "hand.", "kaad", "Den_Haag", "café"]
    assert read_clusters(STORED / "clusters.tsv") == {noun: n // 2 for n, noun in enumerate(nouns)}


def test_the_model_gives_the_chains_that_it_gave(without_later_rules):
    assert chains(STORED / "model") == json.loads((STORED / "chains.json").read_text())


def test_a_new_first_feature_does_not_shift_a_models_columns(without_later_rules):
    @feature("ranker", place=0)
    def noise(m, i, j):
        return np.random.default_rng(0).integers(100, size=len(i))

    try:
        assert chains(STORED / "model") == json.loads((STORED / "chains.json").read_text())
    finally:
        del FEATURES["noise"]


def test_a_model_whose_feature_is_gone_is_refused(monkeypatch):
    monkeypatch.delitem(FEATURES, "nth_kin")
    with pytest.raises(InputError, match=r"pronouns.txt: .* lacks \(nth_kin\)"):
        Model.load(STORED / "model")


def test_a_saved_model_records_its_features_and_categories(tmp_path, monkeypatch):
    Model.load(STORED / "model").save(tmp_path / "model")
    about = json.loads((tmp_path / "model/model.json").read_text())
    assert about["features"]["pronouns"][:2] == ["mentions_apart", "sentences_apart"]

    shutil.copytree(tmp_path / "model", tmp_path / "other")
    about["features"]["pronouns"].reverse()
    (tmp_path / "other/model.json").write_text(json.dumps(about))
    with pytest.raises(InputError, match="not in that order"):
        Model.load(tmp_path / "other")

    monkeypatch.setitem(cues.KINDS, "role", [*cues.KINDS["role"], "reciprocal"])
    assert chains(tmp_path / "model") == chains(STORED / "model")
    monkeypatch.setitem(cues.KINDS, "role", cues.KINDS["role"][::-1])
    with pytest.raises(InputError, match="`role`"):
        Model.load(tmp_path / "model")
