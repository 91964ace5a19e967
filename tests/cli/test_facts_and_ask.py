"""From text to an answer, with the shipped resolver."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from nouncoref.cli import main

TEXT = "Lotte de Haas woonde in Ede. Zij werd in 1901 geboren.\n"
HEADER = "document\trelation\tsubject\tobject\tvia\tsentence\n"


@pytest.fixture
def run(parser, tmp_path, monkeypatch):
    monkeypatch.setattr("spacy.load", lambda *_, **__: parser.nlp)
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text(TEXT)
    return lambda *arguments, **more: CliRunner().invoke(main, arguments, catch_exceptions=False, **more)


def test_a_bad_file_costs_only_itself_and_the_facts_answer(run):
    result = run("facts", "missing.txt", "a.txt", "-o", "f.tsv")
    assert result.exit_code == 1 and "missing.txt" in result.stderr
    assert run("ask", "f.tsv", "wanneer is haas geboren").stdout == "1901\n  Zij werd in 1901 geboren. [a]\n"
    assert run("ask", "f.tsv", "Waar stierf De Haas?").stdout == "No answer: the facts do not say.\n"
    assert run("ask", "f.tsv", "Hoe laat is het?").stdout.startswith("No answer: the question is not understood")


def test_standard_input_without_coreference(run):
    result = run("facts", "-", "--no-coreference", input=TEXT)
    assert result.stdout == HEADER + "stdin\tlived_in\tLotte de Haas\tEde\tnamed\tLotte de Haas woonde in Ede.\n"


def test_the_input_is_not_overwritten(run):
    assert "overwrite" in run("facts", "a.txt", "-o", "a.txt").stderr
    assert Path("a.txt").read_text() == TEXT
