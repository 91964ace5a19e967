"""Comparing a run with the one before it."""

import os

import pytest
from click.testing import CliRunner

from nouncoref.cli import main
from nouncoref.study.history import finished_runs, record


@pytest.fixture
def finish(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/of_a_dropped_target.tsv").touch()

    def run(scores, with_report=True):
        (table := tmp_path / "tables/scores.tsv").write_text(scores)
        (tmp_path / "report.html").touch()
        if not with_report:
            os.utime(tmp_path / "report.html", (0, 0))
        return record(tmp_path, [str(table), str(tmp_path / "report.html")])

    return run


def test_only_a_finished_run_that_changed_something_is_kept(finish, tmp_path):
    assert finish("a") and not finish("a") and not finish("half", with_report=False)
    assert all(finish(text) for text in "bcdefghija")
    assert "".join((run / "tables/scores.tsv").read_text() for run in finished_runs(tmp_path)) == "abcdefghija"
    assert not list(tmp_path.glob("work/**/of_a_dropped_target.tsv"))


def test_a_first_run_is_kept_and_has_nothing_to_be_compared_with(tiny):
    (run,) = finished_runs(tiny / "results/tiny")
    assert "are the same" in CliRunner().invoke(main, ["compare", str(run), str(tiny / "results/tiny")]).output
    alone = CliRunner().invoke(main, ["compare", str(tiny / "results/tiny")])
    assert alone.exit_code and "change something and run again" in alone.output
