"""The sample as a user first runs it, and the target `extended` on the tiny study."""

import shutil

import pandas as pd
import pytest

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.pairs.conditions import FEATURE_SETS
from studies import planned, snakemake, write_study

pytestmark = pytest.mark.slow


def test_the_sample_clusters_real_nouns_and_fills_the_grid(tmp_path):
    (tmp_path / "study.yaml").write_text("name: sample")
    output = snakemake(tmp_path, cores=16).stdout
    out = tmp_path / "results/sample"
    assert "--configfile resources/studies/open.yaml" in output
    assert len(read_clusters(out / "clusters/size-10.tsv")) > 9_000
    grid = pd.read_csv(out / "tables/scores.tsv", sep="\t").query("features == 'clusters' and pairs == 'all'")
    sizes = (2, 3, 5, 10, 15, 20, 30, 40, 50)
    assert sorted(zip(grid["size"], grid.same_on_match, strict=True)) == [(s, m) for s in sizes for m in (0, 1)]
    assert (out / "report.html").exists()
    knowledge = pd.read_csv(out / "tables/knowledge.tsv", sep="\t")
    assert set(knowledge.source) == {"none", "books", "document", "chains", "oracle"}
    assert planned(tmp_path) == {}


def test_extended_scores_every_condition_that_needs_no_other_resource(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "copy")
    write_study(folder, extended={"sizes": [10], "clustering_seeds": 2, "training_percents": [50]})
    snakemake(folder, "extended")
    scores = pd.read_csv(folder / "results/tiny/tables/scores.tsv", sep="\t").query("pairs == 'all'")
    origins = (None, "dependency", "shuffled")
    expected = {name for name, s in FEATURE_SETS.items() if s.clusters in origins and s.needs != "wordnet"}
    assert set(scores.features) == expected
    assert set(scores.split) == {"group", "document", "contiguous", "shuffled"}
    assert (scores.tp + scores.fn).nunique() == 1
