"""The end of a run: what is set aside, and what is said."""

import os
from pathlib import Path

import pytest
import yaml
from snakemake.utils import update_config

from nouncoref.study.messages import closing_message
from nouncoref.study.outdated import set_aside
from nouncoref.study.plan import Study
from studies import ROOT, TINY, write_study


@pytest.fixture
def study(tmp_path, monkeypatch):
    monkeypatch.chdir(write_study(tmp_path))
    update_config(config := yaml.safe_load((ROOT / "config.yaml").read_text()), TINY)
    return Study(config)


def write(files):
    for name, text in files.items():
        Path("results/tiny", name).parent.mkdir(parents=True, exist_ok=True)
        Path("results/tiny", name).write_text(text)


def test_a_former_corpus_leaves_nothing_that_passes_for_a_result(study):
    current = {"figures/gains-news.png": "", "tables/data.tsv": "corpus\nnews\n", "tables/filters.tsv": "corpus\nold\n"}
    outdated = ["figures/gains-old.png", "predictions/old.parquet", "tables/filters.tex", "clusters/size-4.tsv"]
    kept = ["figures/gains-mine.png", "models/old-v1/model.json", "clusters/size-5.tsv", "clusters/size-7.tsv"]
    write(dict.fromkeys(["work/old/annotated.conllu", "work/matrix/dependency.npz", *outdated, *kept], "") | current)
    for size in (4, 5):
        os.utime(f"results/tiny/clusters/size-{size}.tsv", (0, 0))
    moved = set_aside(study, [f"results/tiny/{name}" for name in current])
    assert {str(file.relative_to("results/tiny")) for file in moved} == {*outdated, "tables/filters.tsv"}
    assert Path("results/tiny/work/outdated/figures/gains-old.png").exists()
    assert not any(map(Path.exists, moved))
    assert "5 files of earlier settings were moved" in closing_message(study, moved)


@pytest.mark.parametrize("can_test", ["yes", "no"])
def test_a_study_that_cannot_test_its_clusters_says_so(study, can_test):
    write(
        {"tables/coverage.tsv": f"corpus\tpairs_in_vocabulary\tmin_coverage\tcan_test\nnews\t0.125\t0.5\t{can_test}\n"}
    )
    assert ("news cannot test the clusters: 12.5% of its pairs" in closing_message(study)) == (can_test == "no")
