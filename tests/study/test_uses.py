"""What each corpus is used for, and how the results say who labelled it."""

import pytest
import yaml
from snakemake.utils import update_config

from nouncoref.errors import InputError
from nouncoref.steps.scoring import join_tables
from nouncoref.study.gold import gold_corpus
from nouncoref.study.plan import Study
from nouncoref.study.resolvers import NEURAL_FOLDS, OWN_FOLDS
from nouncoref.study.schema import conform
from nouncoref.tsv import read_tsv, write_tsv
from studies import ROOT, TINY, write_study

POOL = "openboek+meantime+ntrex+wikipedia+everyday"


def settings(changes):
    update_config(config := yaml.safe_load((ROOT / "config.yaml").read_text()), changes)
    return config


def test_the_open_study_only_trains_on_everyday_and_trains_once_per_fold(parser):
    study = Study(settings(yaml.safe_load((ROOT / "resources/studies/open.yaml").read_text())))
    plan = study.resolvers
    assert study.grid == ["openboek", "meantime"] and "everyday" not in study.scored
    assert {plan.tested_with(corpus, OWN_FOLDS, pooled=True) for corpus in plan.scored} == {POOL}
    assert [part["count"] for part in plan.parts_of_split(POOL, OWN_FOLDS)] == [3, 3, 3, 3, 0]
    assert [sum(map(len, plan.batches(POOL, training))) for training in (OWN_FOLDS, NEURAL_FOLDS)] == [3, 3]
    assert plan.split_of("ntrex") == plan.split_of("wikipedia") == "group"
    assert {system for system, _ in plan.runs("ntrex")} == {"rule", "ranker"}
    assert plan.transfers == [("meantime", "from-openboek"), ("openboek", "from-meantime")]
    assert plan.model_pools() == ["openboek", "meantime", POOL]
    assert set(plan.conventions(POOL.split("+"))) == {"openboek", "meantime"}


def test_nothing_is_scored_on_a_corpus_for_training(tmp_path, monkeypatch):
    monkeypatch.chdir(write_study(tmp_path))
    corpora = [*TINY["corpora"], {"name": "extra", "path": "my gold", "use": ["training"]}]
    study = Study(settings(TINY | {"corpora": corpora, "resolver": {"transfer": "all"}}))
    assert study.resolvers.transfers == [("news", "from-extra")]
    with pytest.raises(InputError, match="needs `resolver` in its `use`"):
        Study(settings(TINY | {"corpora": corpora, "resolver": {"transfer": [{"train": "news", "test": "extra"}]}}))


def test_a_new_word_counts_the_background_again_and_a_new_label_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(write_study(tmp_path))
    (entry,), file = conform(settings(TINY))["corpora"], min((tmp_path / "my gold").iterdir())
    stamps = []
    for old, new in ("", ""), ("Entity=", "Entity_="), ("\tde\tde\t", "\tdie\tde\t"):
        assert old in (text := file.read_text(encoding="utf-8"))
        file.write_text(text.replace(old, new), encoding="utf-8")
        stamps.append(gold_corpus(entry, "").text_stamp)
    assert stamps[0] == stamps[1] != stamps[2]


def test_a_table_says_model_labelled_only_of_the_rows_that_are(tmp_path):
    write_tsv(part := tmp_path / "part.tsv", [{"corpus": "novels"}, {"corpus": "web"}])
    join_tables.main([part], tmp_path / "joined.tsv", ["web", "absent"])
    rows = read_tsv(tmp_path / "joined.tsv")
    assert [row["labels"] for row in rows] == ["people", "model"]
