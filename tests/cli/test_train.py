"""The loop of docs/training.md: resolve, correct, train, score."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from format_samples import conll, write_files
from nouncoref.cli import _open_corpora, main
from nouncoref.resolve.model import Model
from nouncoref.resolve.shipped_models import SHIPPED

TEXT = "De bakker sloot zijn winkel, want hij was moe.\n\n"
CORPUS = "De=(1 kok=1) zocht zijn=(1) mes , want hij=(1) had haast ."
load_shipped = cache(Model.load)


@pytest.fixture
def run(parser, tmp_path, monkeypatch):
    load = Model.load
    monkeypatch.setattr("spacy.load", lambda *_, **__: parser.nlp)
    monkeypatch.setattr(Model, "load", lambda folder: (load_shipped if folder == SHIPPED else load)(folder))
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(main, line.split(), catch_exceptions=False)


def corrected(text):
    """The baker's chain alone, without his shop."""
    marks = list(enumerate(re.finditer(r"De bakker|zijn|hij", text), 1))
    lines = [f"T{n}\tMention {mark.start()} {mark.end()}\t{mark[0]}" for n, mark in marks]
    return "\n".join([*lines, "*\tCoref " + " ".join(f"T{n}" for n, _ in marks)])


@pytest.mark.slow
def test_corrections_in_brat_teach_a_model(run, tmp_path):
    write_files(tmp_path, {f"texts/{n}.txt": TEXT * (10 + n) for n in range(5)})
    assert run("resolve texts --to brat -o labels").exit_code == 0
    for file in Path("labels").glob("*.ann"):
        file.write_text(corrected(file.with_suffix(".txt").read_text()))
    assert run("train labels/1.ann labels/2.ann labels/3.ann labels/4.ann -o model --rounds 40").exit_code == 0
    scores = []
    for model in ("default", "model"):
        run(f"resolve texts/0.txt --model {model} --to corefud -o response.conllu")
        scores.append(json.loads(run("score labels/0.ann response.conllu --json").stdout)["conll"])
    assert scores[0] < scores[1] == 1


def test_an_inception_export_is_scored_against_what_went_in(run, tmp_path):
    """It adds the file's suffix to the name, and aligns the columns with spaces."""
    write_files(tmp_path, {"texts/de winkel.txt": TEXT * 2})
    assert run("resolve texts --to conll -o labels/").exit_code == 0
    (file,) = Path("labels").iterdir()
    lines = ["#begin document (de winkel.conll); part 000"]
    for cells in (line.split() for line in file.read_text().splitlines() if not line.startswith("#")):
        lines.append(f"de winkel.conll   0 {cells[2]:>3} {cells[3]:>10} - - - - - - * {cells[-1]}" if cells else "")
    write_files(tmp_path, {"export/de winkel.conll": "\r\n".join([*lines, "#end document"])})
    result = run("score export labels --json")
    assert json.loads(result.stdout)["ceafm"]["f1"] == 1 and "Warning" not in result.stderr


class Learning(Exception):
    """In place of the minutes that it takes."""


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    """A mirror of tiny open corpora. Training stops at its start, with its arguments."""
    files = {
        "openboek/a.conll": conll("Zoo sprak=(1) zij=(1)", "roman"),
        "openboek/b.conll": conll(CORPUS, "same"),
        "meantime/c.conll": conll("Zoo ging het=(1)", "news"),
        "spelling/list.txt": "Zoo Zo\n",
    }
    table = {
        path: {"source": path.split("/")[0], "path": path, "sha256": hashlib.sha256(text.encode()).hexdigest()}
        for path, text in files.items()
    }
    write_files(tmp_path / "mirror", files)
    write_files(tmp_path, {"own.conll": conll(CORPUS, "own")})
    monkeypatch.setattr(_open_corpora, "sources", lambda: table)
    monkeypatch.setattr(_open_corpora, "source_files", lambda name: [path for path in table if path.startswith(name)])
    monkeypatch.setattr(_open_corpora, "CORPORA", {})

    def train(documents, *rest):
        raise Learning(documents, rest[-1])

    monkeypatch.setattr(Model, "train", train)


@pytest.mark.parametrize(("option", "number"), [("", 0), ("--own-conventions", 2)])
def test_a_small_corpus_joins_the_open_ones(run, stand_ins, option, number):
    with pytest.raises(Learning) as learning:
        run(f"train own.conll -o model --with-open-corpora --mirror mirror {option}")
    documents, conventions = learning.value.args
    assert [(d.name, d.tokens()[0].word) for d in documents] == [("roman", "Zo"), ("news", "Zoo"), ("own", "De")]
    assert conventions == [0, 1, number]


def test_refusals_come_before_learning(run, stand_ins, monkeypatch):
    train = "train own.conll --with-open-corpora --mirror mirror -o"
    assert "Add --with-open-corpora" in run("train own.conll -o model").stderr
    assert "go with --with-open-corpora" in run("train own.conll -o model --mirror mirror").stderr
    assert "nothing can be written in" in run(f"{train} own.conll/model").stderr
    Path("mirror/spelling/list.txt").write_text("Zoo Zus\n")
    assert "its sha256 is" in run(f"{train} model").stderr

    def read_only(dir):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("nouncoref.files.TemporaryFile", read_only)  # the tests may run as root
    assert "(Permission denied)" in run(f"{train} new/model").stderr and not Path("new").exists()


@pytest.mark.slow
def test_the_open_corpora_leave_out_what_is_set_aside(shared):
    corpora = _open_corpora.open_corpora(shared / "corpora")
    assert [len(corpus.documents) for corpus in corpora[:2]] == [9, 90]
    for corpus, labelling in zip(corpora[2:], _open_corpora.CORPORA.values(), strict=True):
        headers = labelling.headers(_open_corpora.RESOURCES)
        assert {d.name for d in corpus.documents} == {name for name in headers if not headers[name].set_aside}
