import re
import shutil

import pytest
from click.testing import CliRunner

from format_samples import write_files
from nouncoref.cli import main
from nouncoref.evaluate.chain_tables import CONLL_COUNTS
from nouncoref.tsv import read_tsv, write_tsv
from studies import ROOT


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


SYSTEM = "corpus\tsystem\tmentions\tdocument\t"
SCORES = SYSTEM + "conll\n2024\trule\tgold\tall\t0.75\n"
COUNTS = SYSTEM + "\t".join(CONLL_COUNTS) + "".join(f"\n2024\trule\tgold\t0{n}" + "\t1.5\t2\t1\t2" * 3 for n in (1, 2))
SETTINGS = "setting\tvalue\nseed\t1\nfolds.split\tdocument\nstatistics.resamples\t99\nstatistics.level\t0.05\n"


def small_study(folder, change=str):
    tables = {"settings": SETTINGS, "resolver": SCORES, "resolver_documents": COUNTS}
    return write_files(folder, {f"tables/{name}.tsv": change(text) for name, text in tables.items()})


@pytest.mark.parametrize(
    "save",
    [
        lambda text: re.sub(r"(?<=\d)\.", ",", text),
        lambda text: "\ufeffTitel\n\n" + text.replace("\n", "\t\r\n\t\t\r\n"),
        lambda text: "\n".join([text.splitlines()[0].upper(), *reversed(text.splitlines()[1:])]),
    ],
)
def test_tables_as_a_spreadsheet_saves_them(tmp_path, save):
    better = small_study(tmp_path / "b", lambda text: save(text.replace("1.5", "2").replace("0.75", "0.8")))
    output = compare(small_study(tmp_path / "a", save), better).output
    assert re.search(r"are the same.\n\n2024, CoNLL: 0 of 1 .*0.750 +0.800 +\+0.050 +\[\+0.\d+, ", output, re.DOTALL)
    assert "are the same" in compare(small_study(tmp_path / "c"), better).output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.75", "75%", "resolver.tsv:2: the column conll must hold a number, not '75%'"),
        ("1.5\t2", "1.5\t2.000", "resolver_documents.tsv:2: the column muc_key must hold a whole number"),
        ("\t02", "\t01", "resolver_documents.tsv:3: this row has the same corpus, system, mentions, document as"),
        ("\t01", '\t"01', "resolver_documents.tsv:2: a quotation mark is not closed"),
        ("\t", ";", "settings.tsv: no header with the column setting was found; cells must be separated by tabs"),
    ],
)
def test_a_damaged_table_is_named(tmp_path, old, new, message):
    assert message in compare(*[small_study(tmp_path, lambda text: text.replace(old, new))] * 2).output


def test_the_gains_of_the_planned_test(tmp_path):
    rows = "corpus\tgroup\tsource\tgain\nnews\tall\tsonar\t{}\nnews\tsport\tsonar\t0.9\nnews\tall\tuntested\t\n"
    for name, gain in ("a", "0.04"), ("b", "-0,01"):
        write_files(small_study(tmp_path / name), {"tables/answer.tsv": rows.format(gain)})
    output = compare(tmp_path / "a", tmp_path / "b").output
    assert re.search(r"news, gain in average precision: 0 of 1 .*sonar +0.040 +-0.010 +-0.050\n", output, re.DOTALL)


@pytest.mark.slow
def test_the_published_results(tmp_path):
    tables = shutil.copytree(ROOT / "results/published/tables", tmp_path / "tables")
    edit(tables / "resolver_documents.tsv", lambda row: {"muc_recalled": 0} if row["system"] == "rule" else {})
    edit(tables / "resolver.tsv", lambda row: {"conll": "0,1" if row["system"] == "rule" else row["conll"]})
    output = compare(ROOT / "results/published", tmp_path).output
    assert re.search(r"rule, gold mentions +0.\d+ +0.100 +-0.\d+ +\[-0.\d+, -0.\d+\]", output)
    assert re.search(r"openboek, pair F: (\d+) of \1 unchanged", output)
