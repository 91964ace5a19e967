import shutil

import pytest

from nouncoref.experiments.learners import LEARNERS
from nouncoref.tsv import read_tsv
from studies import ROOT, planned, snakemake, write_study

pytestmark = pytest.mark.slow


def test_a_named_target_plans_its_own_experiment_and_no_other(tmp_path):
    jobs = planned(write_study(tmp_path), "joint_optimisation")
    searches = {output.split("/")[-1].removesuffix("-trials.tsv") for output in jobs["search"]}
    assert searches == {"memory-default", "memory-genetic", "ripper-default", "ripper-genetic"}
    assert len(jobs["experiment_figure"]) == 1 and len(jobs["latex_table"]) == 2
    assert not jobs.keys() & {"compare_learners", "tune_condition", "classify"}


def test_an_unknown_corpus_is_refused_with_the_known_ones(tmp_path):
    done = snakemake(write_study(tmp_path, experiments={"corpora": ["nieuws"]}), "filters", "--dry-run", check=False)
    assert done.returncode and "names `nieuws`; the corpora are news." in done.stdout


def test_all_experiments_run_on_the_sample_with_a_tiny_budget(tmp_path):
    shutil.copy(ROOT / "resources/studies/quick.yaml", tmp_path / "study.yaml")
    snakemake(tmp_path, "experiments")
    out = tmp_path / "results/quick"
    assert {row["learner"] for row in read_tsv(out / "tables/learners.tsv")} == set(LEARNERS)
    assert "What matters more than the learner?" in (out / "report.html").read_text(encoding="utf-8")
