"""inspect, convert and score, as a user calls them."""

import json
import re

import pytest
from click.testing import CliRunner

from format_samples import COREFUD, KNACK, SAMPLES, conll, conllu, write_files
from nouncoref.cli import main

KEY = "De=(1 oude bakker=1) sloot zijn=(1) winkel . / Hij=(1) was heel moe vandaag ."


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        write_files(tmp_path, files)
        return CliRunner().invoke(main, command.split(), catch_exceptions=False)

    return run


def test_inspect(run):
    report = json.loads(run("inspect a --json", a=COREFUD).stdout)
    counts = {"documents": 1, "sentences": 2, "tokens": 9, "mentions": 4, "entities": 3, "singletons": 2}
    assert report.items() >= {"format": "corefud", "links": {"bridge": 1}, **counts}.items()
    assert report["skipped"][0] == {"cause": "multi-word token, read as its words", "count": 1, "first": "a:5"}
    assert "1 x multi-word token, read as its words (first at a:5)" in run("inspect a").stdout
    assert json.loads(run("inspect a --json --links ident,bridge").stdout)["entities"] == 2


def test_inspect_alpino(run, shared, tmp_path):
    (tmp_path / "cdb.zip").symlink_to(shared / "cases/alpino/cdb50.zip")
    report = json.loads(run("inspect cdb.zip --json").stdout)
    assert (report["format"], report["sentences"], report["mentions"]) == ("alpino", 50, 0)


@pytest.mark.parametrize("format", SAMPLES)
@pytest.mark.parametrize("output", ["out.conllu", "out.conll"])
def test_a_conversion_scores_full_marks_against_its_source(run, tmp_path, format, output):
    write_files(tmp_path / "in", SAMPLES[format])
    converted = run(f"convert in -o {output}")
    scores = json.loads(run(f"score in {output} --json").stdout)
    assert list(scores) == ["muc", "bcub", "ceafe", "ceafm", "blanc", "lea", "conll"]
    if (format, output) == ("corefud", "out.conll"):
        assert "discontinuous mention" in converted.stderr and scores["ceafm"]["f1"] == 3 / 4
    else:
        assert scores["conll"] == 1


def test_convert_refusals_leave_files_alone(run, tmp_path):
    assert "would overwrite" in run("convert a --to corefud -o a", a=KNACK).stderr
    assert "--to" in run("convert a -o b.xyz").stderr
    assert "bad:2: unbalanced" in run("convert a bad -o b.conllu", bad=conll("a=(1")).stderr
    assert "no document" in run("convert empty -o b.conllu", empty="").stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "bad", "empty"]
    assert run("convert a").stdout.startswith("# newdoc id = a\n")


@pytest.mark.parametrize(
    ("response", "place"),
    [
        (KEY.replace("sloot ", ""), "r:5: .* sentence 1, token 4: it has 'zijn winkel . Hij' where .*k:5.* 'sloot"),
        (KEY.replace("was", "was niet"), "r:12: .* sentence 2, token 3"),
        (KEY.replace("oude", "ouwe").replace("heel ", ""), "r:12: .* sentence 2, token 3"),
        (KEY.replace("oude ", "").replace("winkel", "eigen winkel"), "r:3: .* sentence 1, token 2"),
        (KEY.removesuffix(" ."), "r:14: .* no more tokens"),
        (KEY + " / Einde", "r:17: .* sentence 3, token 1"),
    ],
    ids=["lost", "gained", "respelled, then lost", "lost and gained", "last lost", "sentence gained"],
)
def test_score_refuses_at_the_first_token_out_of_step(run, response, place):
    result = run("score k r", k=conll(KEY), r=conll(response))
    assert result.exit_code == 1 and not result.stdout and re.search(place, result.stderr)


def test_score_warns_of_other_spelling(run):
    result = run("score k r", k=conll(KEY), r=conll(KEY.replace("heel moe", "héél moede")))
    assert result.stdout.split()[-2:] == ["CoNLL", "100.00"]
    assert "2 x token spelled differently" in result.stderr and "r:12" in result.stderr


def test_score_pairs_documents_by_name(run):
    first, second = conll(KEY, "first"), conll("Zij=(1) zelf=(1)", "second")
    assert json.loads(run("score k r --json", k=first + second, r=second + first).stdout)["conll"] == 1
    assert "response lacks the key's document second" in run("score k r", r=first).stderr
    assert "key lacks the response's document second" in run("score r k").stderr


def test_score_without_the_keys_empty_nodes(run):
    key = conllu("0.1 _ Entity=(e1)", "1 Zag _", "2 zich Entity=(e1)", "3 zelf Entity=(e1)")
    result = run("score k r --json", k=key, r=conll("Zag zich=(1) zelf=(1)"))
    assert json.loads(result.stdout)["muc"] == pytest.approx({"recall": 1 / 2, "precision": 1, "f1": 2 / 3})


def test_score_options(run):
    run("inspect k", k=conll(KEY), r=conll(KEY.replace("winkel", "winkel=(2)")), a=KNACK)
    assert json.loads(run("score k r --json").stdout)["bcub"]["precision"] == 3 / 4
    assert json.loads(run("score k r --json --no-singletons").stdout)["bcub"]["precision"] == 1
    assert json.loads(run("score a a --agreement --json").stdout) == {"ident": 1, "bound": 1}
