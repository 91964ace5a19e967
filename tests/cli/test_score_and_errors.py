"""Head matching, intervals and tests in `score`, and `errors`, as a user calls them."""

import json

import pytest
from click.testing import CliRunner

from format_samples import conll, conllu, write_files
from nouncoref.cli import _responses, main
from nouncoref.tsv import read_tsv

RIGHT = "De=(1 bakker=1) sloot zijn=(1) winkel . / Hij=(1) sliep ."
WRONG = RIGHT.replace("Hij=(1)", "Hij=(2)")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        write_files(tmp_path, files)
        return CliRunner().invoke(main, command.split(), catch_exceptions=False)

    return run


@pytest.fixture
def loaded_parser(parser, monkeypatch):
    monkeypatch.setattr(_responses, "Parser", lambda *_, **__: parser)


def documents(*texts):
    return "".join(conll(text, f"text{n}") for n, text in enumerate(texts))


def test_interval_documents_and_paired_difference(run):
    files = {"k": documents(*[RIGHT] * 8), "r": documents(*[RIGHT] * 6, WRONG, WRONG), "o": documents(*[WRONG] * 8)}
    result = run("score k r --against o --per-document --json", **files)
    scores, other = json.loads(result.stdout), json.loads(run("score k o --json").stdout)["conll"]
    assert other < scores["interval"]["low"] < scores["conll"] < scores["interval"]["high"] <= 1 and not result.stderr
    assert [own["conll"] for own in scores["documents"].values()] == pytest.approx([1] * 6 + [other] * 2)
    test = scores["against"]
    assert 0 < test["low"] < test["difference"] == scores["conll"] - other < test["high"]
    assert test["p"] == 2 / 2**6  # six documents differ, all one way
    text = run("score k r --against o --per-document").stdout
    assert f"{100 * test['difference']:+.2f}, 95% interval" in text and "0.00  text7" in text


def test_too_few_documents_are_said_to_be_so(run):
    one = run("score k r --against k --json", k=conll(RIGHT), r=conll(WRONG))
    assert "one document is too few" in one.stderr and list(json.loads(one.stdout)["against"]) == [
        "conll",
        "difference",
    ]
    assert "2 documents are too few" in run("score k k", k=documents(RIGHT, WRONG)).stderr
    assert run("score k k --agreement --per-document").exit_code == 2


def test_named_heads_survive_an_empty_node_on_one_side(run):
    key = conllu("0.1 _ Entity=(e2--1)", "1 De Entity=(e1--2", "2 kat Entity=e1)", "3 haar Entity=(e1--1)")
    response = conllu("1 De _", "2 kat Entity=(e1--1)", "3 haar Entity=(e1--1)")
    assert json.loads(run("score k r --json", k=key, r=response).stdout)["muc"]["f1"] == 0
    assert json.loads(run("score k r --json --match head --no-singletons").stdout)["conll"] == 1


def test_without_any_parse_the_parser_finds_the_heads(run, loaded_parser):
    result = run(
        "score k r --match head --json", k=conll(RIGHT), r=conll(RIGHT.replace("=(1 bakker=1)", " bakker=(1)"))
    )
    assert json.loads(result.stdout)["conll"] == 1 and "without a parse on either side" in result.stderr


def test_errors_on_the_terminal_and_in_files(run, loaded_parser, tmp_path):
    key, response = (conll(text.replace("sliep", "<b>sliep")) for text in (RIGHT, WRONG))
    text = run("errors k r", k=key, r=response).stdout
    points = 100 - 100 * json.loads(run("score k r --json").stdout)["conll"]
    assert f"1  {points:+.2f}" in text and "anaphor     [[Hij]] <b>sliep" in text
    run("errors k r -o out.tsv")
    (row,) = read_tsv(tmp_path / "out.tsv")
    assert (row["error"], row["type"], row["other_head"]) == ("missed link", "pronoun", "zijn")
    assert float(row["points_of_kind"]) == pytest.approx(points)
    run("errors k r -o out.HTML")
    assert "<mark>Hij</mark> &lt;b&gt;sliep" in (tmp_path / "out.HTML").read_text(encoding="utf-8")
    assert run("errors k k -o out.tsv").exit_code == 0 and read_tsv(tmp_path / "out.tsv") == []


def test_errors_refusals(run):
    assert "must end in .html or .tsv" in run("errors k k -o out.txt", k=conll(RIGHT)).stderr
    assert "would overwrite" in run("errors k r.tsv -o r.tsv", **{"r.tsv": conll(WRONG)}).stderr
    assert "out of step" in run("errors k r", r=conll(RIGHT.replace("sloot ", ""))).stderr


def test_a_wrong_link_comes_with_the_right_one_in_whole_sentences(run, loaded_parser, tmp_path):
    long = "heel " * 20
    key = f"Jan=(1) zag Piet=(2) . / Hij=(1) was {long}moe . / Kees=(3) sliep ."
    run("errors k r -o out.tsv", k=conll(key), r=conll(key.replace("Hij=(1)", "Hij=(2)").replace("(3)", "(1)")))
    wrong = [row for row in read_tsv(tmp_path / "out.tsv") if row["error"] == "wrong link"]
    assert [(row["other_head"], row["right_text"]) for row in wrong] == [("piet", "[[Jan]] zag Piet ."), ("jan", "")]
    assert wrong[0]["text"] == f"[[Hij]] was {long}moe ."
    assert "should be   [[Jan]] zag" in run("errors k r").stdout
    run("errors k r -o out.html")
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert "should be, sentence 1" in page and "its entity's first mention" in page


def test_convert_gives_heads_or_warns(run, parser, monkeypatch):
    monkeypatch.setattr("nouncoref.cli.convert.Parser", lambda *_: parser)
    assert "1 mention(s) have no head" in run("convert k", k=conll(RIGHT)).stderr
    parsed = run("convert k --parse")
    assert "Entity=(e1--2" in parsed.stdout and not parsed.stderr
    again = run("convert p", p=parsed.stdout.replace("--2-Head:parsed", ""))
    assert "Entity=(e1--2" in again.stdout and not again.stderr
