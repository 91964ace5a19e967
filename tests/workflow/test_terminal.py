"""What a run prints."""

import re
import shutil

import pytest

from studies import snakemake, write_study


def test_a_run_shows_its_stages_ends_with_the_answer_and_keeps_the_full_log(tiny):
    text = (tiny / "output.txt").read_text()
    assert len(text.splitlines()) < 60
    stages = dict(re.findall(r"%  (\w+): (\d+) jobs? done", text))
    assert {"clusters", "classification", "report"} <= stages.keys()
    assert "The answer:" in text
    assert text.splitlines()[-1].endswith("results/tiny/report.html")
    log = (tiny / re.search("The full log is (.*)", text)[1]).read_text()
    assert log.count("Finished jobid") == sum(map(int, stages.values())) + 1  # and the target itself


@pytest.mark.slow
def test_a_failing_job_shows_its_cause_once_per_attempt_and_nothing_to_do_repeats_the_answer(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "copy")
    text = snakemake(folder).stdout
    assert "Nothing to be done" in text
    assert text.splitlines()[-4:] == (tiny / "output.txt").read_text().splitlines()[-4:]

    (folder / "broken.conllu").write_text("1\tword\n")
    done = snakemake(write_study(folder, background=[{"path": "broken.conllu"}]), "--retries", "1", check=False)
    assert done.returncode
    assert done.stdout.count("Error in rule count_contexts:\n  Error: ") == 1
    assert done.stdout.count("Error in rule count_contexts, attempt 2:\n  Error: ") == 1
    assert done.stdout.count("broken.conllu:1") == 2
    assert "PYTHONPATH" not in done.stdout
    assert "The full log is" in done.stdout
