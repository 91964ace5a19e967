"""A change reruns what it affects, and nothing else."""

import re
import shutil

from nouncoref.steps.publishing import publish
from studies import ROOT, planned, write_study

EARLY = {"count_contexts", "merge_counts", "matrix", "bisect", "refine", "annotate"}


def edit(checkout, module, addition="\nEDITED = True\n"):
    with (checkout / "workflow/nouncoref" / module).open("a") as file:
        file.write(addition)


def test_a_second_run_does_nothing_even_after_a_move_and_a_new_comment(tiny, checkout):
    edit(checkout, "pairs/baseline.py", "\n# a remark\n")
    assert planned(tiny, root=checkout) == {}


def test_a_new_size_runs_only_its_own_jobs_and_the_summaries(tiny):
    jobs = planned(tiny, "--config", "sizes=[5,10,20]")
    assert [len(jobs[rule]) for rule in ("refine", "instances", "classify")] == [1, 2, 2]
    assert all(re.search("size-?20", file) for rule in ("refine", "instances", "classify") for file in jobs[rule])
    assert "scores" in jobs
    assert not jobs.keys() & (EARLY - {"refine"} | {"pairs", "folds", "audit", "shuffle_clusters"})


def test_an_edit_to_the_plotting_code_reruns_only_figures_and_their_page(tiny, checkout):
    edit(checkout, "report/style.py")
    files = [file for outputs in planned(tiny, root=checkout).values() for text in outputs for file in text.split(", ")]
    assert any("/figures/" in file for file in files)
    assert [file for file in files if "/figures/" not in file] == ["results/tiny/report.html"]


def test_a_new_title_reruns_only_the_report(tiny):
    jobs = planned(tiny, "--config", "corpora=[{name: news, path: my gold, title: Daily, description: tales}]")
    assert jobs.keys() == {"figures", "latex_table", "methods", "page"}


def test_an_edit_to_a_feature_reruns_no_clustering(tiny, checkout):
    edit(checkout, "pairs/baseline.py")
    jobs = planned(tiny, root=checkout)
    assert {"pairs", "classify", "scores"} <= jobs.keys()
    assert not jobs.keys() & EARLY


def test_a_changed_gold_file_reruns_its_corpus_only(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "copy")
    with next((folder / "my gold").iterdir()).open("a") as file:
        file.write("\n")
    assert planned(folder).keys() & EARLY == {"annotate"}


def test_a_fresh_folder_with_published_results_has_everything_to_do(tiny, tmp_path):
    shutil.copytree(tiny / "results/tiny", write_study(tmp_path) / "results/published")
    assert planned(tmp_path).keys() >= EARLY


def test_an_upgraded_library_reruns_what_uses_it_and_the_versions(tiny, tmp_path, monkeypatch):
    (tmp_path / "matplotlib-99.dist-info").mkdir()
    (tmp_path / "matplotlib-99.dist-info/METADATA").write_text("Name: matplotlib\nVersion: 99\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert planned(tiny).keys() - {"latex_table"} == {"figures", "methods", "page"}


def test_published_counts_spare_the_background_and_a_changed_setting_is_still_heeded(tiny, checkout, tmp_path):
    study, folder = tiny / "results/tiny", write_study(tmp_path / "fresh", clustering={"from_published": True})
    files = list(study.rglob("*.tsv"))
    publish.main(study, files, checkout / "results/published", ROOT / "tests/compatibility/format1/counts.parquet")
    assert planned(folder, root=checkout).keys() & EARLY == {"annotate", "matrix"}
    changed = planned(folder, "--config", "matrix={vocabulary: 150}", root=checkout)
    assert changed.keys() & EARLY == {"annotate", "matrix", "bisect", "refine"}
