"""The tiny study's results, checked by other means than made them."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

from nouncoref.learn.timbl import timbl_available
from studies import ROOT, snakemake, write_study

needs_timbl = pytest.mark.skipif(not timbl_available(), reason="needs python3-timbl")


def table(folder, name):
    return pd.read_csv(folder / f"results/tiny/tables/{name}.tsv", sep="\t")


def results(folder):
    """Every file that a user reads."""
    out = folder / "results/tiny"
    files = [
        file for file in out.rglob("*") if file.is_file() and file.relative_to(out).parts[0] not in ("work", "logs")
    ]
    return {str(file.relative_to(out)): file.read_bytes() for file in files if not file.name.startswith(".")}


def test_scores_follow_from_the_predictions(tiny):
    pairs = pd.read_parquet(tiny / "results/tiny/predictions/news.parquet")
    different = pairs.antecedent_key.astype(str) != pairs.anaphor_key.astype(str)
    scores = table(tiny, "scores").query("pairs in ('all', 'different_heads')")
    assert set(scores.features) == {"baseline", "clusters", "same_head", "clusters_same_head", "shuffled_clusters"}
    for row in scores.itertuples():
        part = pairs if row.pairs == "all" else pairs[different]
        assert confusion_matrix(part.corefer, part[row.run]).ravel().tolist() == [row.tn, row.fp, row.fn, row.tp]
        expected = precision_recall_fscore_support(part.corefer, part[row.run], average="binary", zero_division=0)
        assert (row.precision, row.recall, row.f1) == pytest.approx(expected[:3])
    assert pairs.groupby("document", observed=True).fold.nunique().tolist() == [1] * 6


def test_the_two_variants_differ_by_the_exact_matches(tiny):
    counts = table(tiny, "table5_same_cluster")
    assert set(counts.one_on_match - counts.zero_on_match) == {table(tiny, "data").exact_matches_in_vocabulary[0]}


def test_the_run_says_where_its_results_are(tiny):
    assert "The results are in results/tiny/" in (tiny / "output.txt").read_text()


@needs_timbl
def test_the_audit_covers_the_baseline_and_both_variants(tiny):
    assert table(tiny, "audit").audited.tolist() == [30, 30, 30]


@needs_timbl
def test_real_timbl_predicts_the_same_from_an_exported_file(tiny, tmp_path):
    import timblapi

    folder, condition = shutil.copytree(tiny, tmp_path / "copy"), "clusters-size10-match1-seed1"
    snakemake(folder, exported := f"results/tiny/timbl/news/{condition}.txt")
    pairs = pd.read_parquet(tiny / "results/tiny/predictions/news.parquet")
    lines = pd.Series((folder / exported).read_text().splitlines(keepends=True))
    (tmp_path / "train").write_text("".join(lines[pairs.fold != 0]))
    (tmp_path / "test").write_text("".join(lines[pairs.fold == 0]))
    timbl = timblapi.TimblAPI("+vS", "")
    assert timbl.learn(str(tmp_path / "train"))
    assert timbl.test(str(tmp_path / "test"), str(tmp_path / "out"), "")
    theirs = [line.endswith("POS") for line in (tmp_path / "out").read_text().splitlines()]
    assert theirs == pairs[pairs.fold == 0][f"document/{condition}"].tolist()


@pytest.mark.slow
def test_one_core_gives_the_results_of_sixteen_even_when_killed_halfway(tiny, tmp_path):
    folder = write_study(tmp_path)
    command = [sys.executable, "-m", "snakemake", "--configfile", "study.yaml", "-s", ROOT / "Snakefile", "-c1"]
    with subprocess.Popen(command, cwd=folder, start_new_session=True, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None and len(list(folder.glob("results/tiny/logs/classify/**/*.log"))) < 2:
            time.sleep(0.05)
        os.killpg(run.pid, signal.SIGKILL)
    assert not (folder / "results/tiny/tables/scores.tsv").exists()
    snakemake(folder, "--unlock")
    snakemake(folder, cores=1)
    ours, theirs = results(folder), results(tiny)
    assert ours.keys() == theirs.keys()
    assert [name for name in ours if ours[name] != theirs[name]] == []


def test_a_refusal_is_one_sentence(tmp_path):
    done = snakemake(write_study(tmp_path, size=[4]), check=False)
    assert done.returncode
    assert done.stdout.splitlines()[-1] == "Error: There is no setting `size`; did you mean `sizes`?"
    assert "Traceback" not in done.stdout
