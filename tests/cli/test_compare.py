import re
import shutil

import pytest
from click.testing import CliRunner

from nouncoref.cli import main
from nouncoref.tsv import read_tsv, write_tsv


def compare(*folders):
    return CliRunner().invoke(main, ["compare", *map(str, folders)])


def edit(table, change):
    write_tsv(table, [row | change(row) for row in read_tsv(table)])


@pytest.mark.parametrize("same_pairs", [True, False])
def test_a_changed_setting_and_what_it_did(tiny, tmp_path, same_pairs):
    first = tiny / "results/tiny"
    tables = shutil.copytree(first / "tables", tmp_path / "tables")
    edit(tables / "settings.tsv", lambda row: {"value": "3"} if row["setting"] == "pairs.window" else {})

    def perfect(row):
        links = int(row["tp"]) + int(row["fn"]) + (not same_pairs)
        return {"tp": links, "fp": 0, "fn": 0} if row["run"] == "document/baseline" else {}

    edit(tables / "document_scores.tsv", perfect)
    (f1,) = (float(r["f1"]) for r in read_tsv(tables / "scores.tsv") if r["run"] + r["pairs"] == "document/baselineall")
    output = compare(first, tmp_path).output
    assert re.search(r"pairs.window +20 +3\n", output) and "7 of 8 unchanged" in output
    found = re.search(rf"baseline +{f1:.3f} +1.000 +\+{1 - f1:.3f} *(\[.*\])?", output)
    assert (bool(found[1]), "has no interval" in output) == (same_pairs, not same_pairs)


def test_a_study_beside_itself_and_a_folder_that_is_none(tiny, tmp_path):
    assert "are the same" in compare(*[tiny / "results/tiny"] * 2).output
    refused = compare(tiny / "results/tiny", tmp_path)
    assert refused.exit_code == 1 and "lacks tables/settings.tsv" in refused.output
