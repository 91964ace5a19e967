"""`nouncoref resolve` on standard input, many files and gold mentions, and `nouncoref train`."""

import json
import os
import shutil
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from nouncoref.cli import main
from nouncoref.corpus.formats import read_corpus
from nouncoref.resolve.model import Model
from nouncoref.resolve.readable import chain_texts
from nouncoref.resolve.shipped_models import SHIPPED, find_model
from nouncoref.tsv import read_tsv
from resolving import load_once

TEXT = "De bakker sloot zijn winkel, want hij was moe.\n"
CHAIN = "1. De bakker | zijn | hij\n"
load_shipped = cache(Model.load)


def corpus(*names, repeats=1, chain="1"):
    """`moe` is a mention that no detector would find."""
    cells = {"De": f"({chain}", "bakker": f"{chain})", "zijn": "(1)", "hij": "(1)", "moe": "(2)"}
    words = TEXT.replace(",", " ,").replace(".", " .").split()
    rows = "".join(f"d\t0\t{n}\t{word}\t{cells.get(word, '-')}\n" for n, word in enumerate(words)) + "\n"
    return "".join(f"#begin document ({name}); part 000\n{rows * repeats}#end document\n" for name in names)


@pytest.fixture
def run(parser, tmp_path, monkeypatch):
    load = Model.load
    load_once(monkeypatch, parser)
    monkeypatch.setattr(Model, "load", lambda folder: (load_shipped if folder == SHIPPED else load)(folder))
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Path("in/a.txt").write_text(TEXT)
    return lambda line, input=None: CliRunner().invoke(main, line.split(), input=input, catch_exceptions=False)


def test_standard_input_is_read_like_a_file(run):
    assert run("resolve -", TEXT.encode("utf-16")).stdout == CHAIN
    assert json.loads(run("resolve - --to json", corpus("d")).stdout)["documents"][0]["name"] == "d"
    assert run("resolve -", b"%PDF-1.4").stderr.startswith("Error: standard input: this is not text")


def test_the_table_points_into_the_file_and_numbers_chains_as_the_terminal_does(run):
    text = "Het café\r\n\r\n" + TEXT
    Path("b.txt").write_bytes(text.encode("utf-8-sig"))
    run("resolve b.txt -o o.tsv")
    rows = read_tsv(Path("o.tsv"))
    assert [text[int(row["char_start"]) : int(row["char_end"])] for row in rows] == [row["text"] for row in rows]
    assert [row["text"] for row in rows if row["chain"] == "1"] == ["De bakker", "zijn", "hij"]


def test_a_folder_gets_a_file_per_document_whatever_its_name(run):
    Path("c.conll").write_text(corpus("a", "A", "../../up", "x/y", "x_y", "é" * 300, ".."))
    Path("in/empty.txt").touch()
    result = run("resolve in c.conll -o out --to txt")
    stems = ["a", "a~2", "A~2~2", "up", "x_y", "x_y~2", "é" * 100, "document"]
    expected = {f"{stem}.txt": CHAIN for stem in stems} | {"empty.txt": ""}
    assert {file.name: file.read_text() for file in Path("out").iterdir()} == expected
    assert result.exit_code == 0 and "file without text (first at in/empty.txt)" in result.stderr


def test_an_input_in_the_folder_is_not_overwritten(run):
    Path("b.txt").write_text(TEXT)
    result = run("resolve in b.txt -o in --to txt")
    assert result.exit_code == 1 and "in/a.txt: the output would overwrite" in result.stderr
    assert (Path("in/a.txt").read_text(), Path("in/b.txt").read_text()) == (TEXT, CHAIN)


@pytest.mark.parametrize("output", ["out/", "out.conllu"])
def test_bad_files_cost_only_themselves(run, output):
    Path("in/0.txt").write_bytes(b"%PDF-1.4")
    Path("in/1.txt.gz").write_text("no gzip")
    Path("gold").mkdir()
    Path("gold/bad.conll").write_text(corpus("bad").replace("\t1)", "\t-"))
    Path("gold/cut.conll.gz").write_text("no gzip")
    Path("gold/good.conll").write_text(corpus("good"))
    result = run(f"resolve absent.txt in gold -o {output}")
    named = {line.split(":")[1].strip() for line in result.stderr.splitlines() if line.startswith("Error")}
    assert named == {"absent.txt", "in/0.txt", "in/1.txt.gz", "gold/bad.conll", "gold/cut.conll.gz"}
    assert result.exit_code == 1 and [document.name for document in read_corpus(output)] == ["a", "good"]


def test_faults_alone_leave_an_earlier_output(run):
    Path("o.json").write_text("earlier")
    result = run("resolve in --gold-mentions -o o.json")
    assert result.exit_code == 1 and "a.txt: --gold-mentions needs a corpus" in result.stderr
    assert Path("o.json").read_text() == "earlier"


def test_gold_mentions_are_kept_and_their_chains_are_not(run):
    Path("c.conll").write_text(corpus("d", chain="2"))
    run("resolve c.conll --gold-mentions -o o.conllu")
    [key], [response] = read_corpus("c.conll"), read_corpus("o.conllu")
    assert {(m.start, m.end) for m in response.mentions} == {(m.start, m.end) for m in key.mentions}
    assert [chain[:3] for chain in chain_texts(response)] == [["De bakker", "zijn", "hij"]]
    assert chain_texts(key) == [["De bakker", "moe"], ["zijn", "hij"]]


def test_a_model_of_the_user_wins_over_a_name(run):
    Path("news").mkdir()
    assert (find_model("default"), find_model("news")) == (SHIPPED, SHIPPED / "meantime")
    Path("news/model.json").touch()
    assert find_model("news") == Path("news")
    assert "choose from default, news, neural" in run("resolve in --model nieuws").stderr


def test_a_trained_model_follows_its_corpus_and_replaces_only_a_model(run):
    Path("c.conll").write_text(corpus(*"abcd", repeats=12))
    for _ in range(2):
        assert run("train c.conll -o model --rounds 40").exit_code == 0
    assert Model.load(Path("model")).clusters == Model.load(SHIPPED).clusters
    assert "winkel" in run("resolve in --to tsv").stdout  # which this corpus does not mark
    assert run("resolve in --model model").stdout == CHAIN
    assert "winkel" not in run("resolve in --model model --to tsv").stdout
    shutil.copy("c.conll", "model")
    for folder, file in (("model", "c.conll"), ("in", "a.txt")):
        assert f"holds {file}" in run(f"train c.conll -o {folder}").stderr and file in os.listdir(folder)


@pytest.mark.parametrize(
    ("text", "message"), [(corpus("d"), "too small"), (corpus("d", chain="3").replace("(1)", "-"), "no chains")]
)
def test_train_needs_chains(run, text, message):
    Path("c.conll").write_text(text)
    result = run("train c.conll -o model")
    assert result.exit_code == 1 and message in result.stderr and not Path("model").exists()
