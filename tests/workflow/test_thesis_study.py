"""resources/studies/thesis.yaml, on stand-ins laid out as KNACK's SemEval files and Lassy Large are."""

import pandas as pd
import pytest
import yaml

from alpino_stand_in import write_lassy
from nouncoref.corpus.formats import read_corpus
from stand_ins import write_semeval
from studies import GOLD, ROOT, TINY, planned, snakemake


@pytest.mark.slow
def test_two_paths_give_the_thesis_study(tmp_path):
    write_semeval(read_corpus(GOLD[::4]), tmp_path / "data/knack")
    write_lassy(tmp_path / "data/lassy-large")
    (tmp_path / "theirs.txt").write_text("Their nouns\n1 auto voertuig wagen\n2 stad dorp gemeente\n")
    study = yaml.safe_load((ROOT / "resources/studies/thesis.yaml").read_text())
    study["background"][0]["batches"] = 3
    small = {key: TINY[key] for key in ("matrix", "folds", "classifier", "statistics")} | {"sizes": [10]}
    small |= {"folds": study["folds"] | TINY["folds"], "knowledge": {"sources": [{"name": "books"}]}}
    small["ready_clusters"] = [{"name": "theirs", "path": "theirs.txt"}]
    (tmp_path / "study.yaml").write_text(yaml.safe_dump(study | small))
    assert "Warning for theirs: 1 x line above the first cluster number" in snakemake(tmp_path).stdout

    data = pd.read_csv(tmp_path / "results/thesis/tables/data.tsv", sep="\t").iloc[0]
    assert data.documents == len(GOLD[::4])
    assert 0 < data.positives < data.pairs
    assert data.heads_in_vocabulary > 0
    scores = pd.read_csv(tmp_path / "results/thesis/tables/scores.tsv", sep="\t").query("pairs == 'all'")
    assert set(scores.tp + scores.fn) == {data.positives}
    assert set(scores.cluster_file.dropna()) == {"theirs"}

    next((tmp_path / "data/lassy-large").rglob("*.data.dz")).touch()
    assert len(planned(tmp_path)["count_contexts"]) == 1
