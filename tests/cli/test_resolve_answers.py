"""`nouncoref resolve`: entities, quotations, replaced text and brat; jobs, continuing, and outputs among the texts."""

import json
import multiprocessing
import os
import signal
from pathlib import Path

import pytest
from click.testing import CliRunner

from nouncoref.cli import main
from nouncoref.cli._formats import FORMATS
from nouncoref.corpus.formats import read_corpus
from nouncoref.language.recognition import other_language
from nouncoref.resolve.processes import in_order
from nouncoref.resolve.readable import chain_texts
from nouncoref.resolve.resolver import Resolver
from nouncoref.tsv import read_tsv
from resolving import load_once

TEXT = 'Pieter Bos sloot  zijn winkel.\r\n\r\n"Ik ben moe", zei hij.\r\n'
OTHER = "Anna zocht haar fiets.\n"


@pytest.fixture
def run(parser, tmp_path, monkeypatch):
    load_once(monkeypatch, parser)
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Path("in/a.txt").write_bytes(TEXT.encode())
    return lambda line: CliRunner().invoke(main, ["resolve", *line.split()], catch_exceptions=False)


def files(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in Path(folder).rglob("*.*")}


def test_the_tables_and_json_agree(run):
    for format in ("entities", "quotes", "tsv", "json"):
        run(f"in --to {format} -o {format}.out")
    entities, [quote], mentions = (read_tsv(Path(f"{name}.out")) for name in ("entities", "quotes", "tsv"))
    assert entities[0] == {"document": "a", "chain": "1", "name": "Pieter Bos", "kind": "person", "mentions": "4"}
    assert list(quote) == ["document", "chain", "speaker", "quote", "char_start", "char_end"]
    assert (quote["chain"], quote["speaker"], quote["quote"]) == ("1", "Pieter Bos", "Ik ben moe")
    assert TEXT[int(quote["char_start"]) : int(quote["char_end"])] == "Ik ben moe"
    assert {row["chain"] for row in entities} == {row["chain"] for row in mentions}
    [document] = json.loads(Path("json.out").read_text())["documents"]
    assert [entity["name"] for entity in document["entities"]] == ["Pieter Bos", "zijn winkel"]
    assert [quote["speaker"] for quote in document["quotes"]] == ["Pieter Bos"]


def test_every_link_has_a_confidence_and_none_lies_below_the_minimum(run):
    def confidences(options):
        [document] = json.loads(run(f"in --to json {options}").stdout)["documents"]
        assert all(chain[0]["confidence"] is None for chain in document["chains"])
        return [mention["confidence"] for chain in document["chains"] for mention in chain[1:]]

    every = confidences("")
    assert len(every) == 3 and all(0 < confidence <= 1 for confidence in every)
    assert all(confidence > min(every) for confidence in confidences(f"--min-confidence {min(min(every) + 0.001, 1)}"))
    assert "between 0 and 1" in run("in --min-confidence nan").stderr


@pytest.mark.parametrize("output", ["o.txt", "out/"])
def test_the_replaced_text_keeps_every_other_byte(run, output):
    Path("in/a.txt").write_bytes(TEXT.encode("utf-8-sig"))
    run(f"in --to replaced -o {output}")
    expected = TEXT.replace("zijn", "Pieter Bos'").replace("hij", "Pieter Bos").encode("utf-8-sig")
    assert Path(output.replace("/", "/a.replaced.txt")).read_bytes() == expected


def test_brat_gets_the_text_as_it_was_and_corrections_are_spared(run):
    assert "needs a folder" in run("in --to brat").stderr
    run("in --to brat -o out")
    assert files("out").keys() == {"a.txt", "a.ann", "annotation.conf"} and files("out")["a.txt"] == TEXT.encode()
    assert chain_texts(read_corpus("out")[0]) == [["Pieter Bos", "zijn", "Ik", "hij"]]
    assert run("out --to replaced").stdout_bytes == run("in --to replaced").stdout_bytes
    Path("out/a.ann").write_text("")
    assert "may hold corrections" in run("in --to brat -o out").stderr and not files("out")["a.ann"]


@pytest.mark.parametrize("output", ["in", "in/out"])
@pytest.mark.parametrize("format", FORMATS)
def test_outputs_among_the_texts_are_not_taken_for_them(run, format, output):
    line = f"in --to {format} -o {output}"
    if (first := run(line)).exit_code:
        assert (format, output) == ("txt", "in") and "would overwrite" in first.stderr
        return
    Path("in/b.txt").write_text(OTHER)
    assert (second := run(line)).exit_code == 0 and "earlier output" in second.stderr
    Path("clean").mkdir()
    Path("clean/a.txt").write_bytes(TEXT.encode())
    Path("clean/b.txt").write_text(OTHER)
    run(line.replace("in", "clean"))
    assert files("in") == files("clean")


def test_one_output_for_all_is_no_input_either(run):
    run("in -o in/all.conllu")
    Path("in/b.txt").write_text(OTHER)
    assert run("in -o in/all.conllu").exit_code == 0
    assert [document.name for document in read_corpus("in/all.conllu")] == ["a", "b"]


def test_the_users_own_file_beside_a_text_is_no_output(run):
    Path("in/a.json").write_text('{"source": "krant"}')
    assert "would overwrite" in run("in -o in --to json").stderr and "krant" in Path("in/a.json").read_text()
    assert "would overwrite" in run("in -o in --to txt --skip-existing").stderr


def test_jobs_change_nothing(run):
    if multiprocessing.get_start_method() != "fork":
        pytest.skip("each process would load the parser")
    for n in range(20):
        Path(f"in/{n}.txt").write_text(OTHER * (1 + n % 3))
    Path("in/5.txt").write_bytes(b"%PDF-1.4")
    one, two = (run(f"in --to json --jobs {jobs}") for jobs in (1, 2))
    assert (one.stdout, one.stderr, 1) == (two.stdout, two.stderr, two.exit_code)
    assert len(json.loads(two.stdout)["documents"]) == 20 and not multiprocessing.active_children()


def test_an_error_in_a_process_costs_only_its_task():
    results = list(in_order(int, ["1", "x", "3"], 1)), in_order(int, ["1", "x", "3"], 2)
    for found in results:
        for task, result in found:
            if task == "x":
                pytest.raises(ValueError, result)
            else:
                assert result() == int(task)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_batch_says_how_far_it_got_and_continues(run, monkeypatch, number):
    for name in ("A", "b"):  # A takes the name that a would get
        Path(f"in/sub/{name}.txt").parent.mkdir(exist_ok=True)
        Path(f"in/sub/{name}.txt").write_text(OTHER + name)
    run("in -o whole")
    read, seen = Resolver.read, []

    def interrupted(self, text, name):
        seen.append(name)
        if len(seen) == 2:
            os.kill(os.getpid(), number) if number == signal.SIGTERM else signal.default_int_handler(number, None)
        return read(self, text, name)

    monkeypatch.setattr(Resolver, "read", interrupted)
    result = run("in -o out")
    assert result.exit_code == 130 and "after 1 of 3" in result.stderr and os.listdir("out") == ["a.conllu"]
    assert run("in -o out --skip-existing").exit_code == 0
    assert seen == ["a", "A", "A", "b"] and files("out") == files("whole")
    assert "needs a folder" in run("in --skip-existing").stderr


def test_another_language_gets_a_warning(run):
    Path("b.txt").write_text("The baker closed his shop because he was tired.")
    result = run("in b.txt")
    assert result.exit_code == 0 and "1 x text that is not Dutch but seems to be English" in result.stderr


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Der Bäcker schloss seinen Laden, weil er müde war und nicht mehr konnte.", "German"),
        ("Die bakker het sy winkel gesluit, want hy was moeg en het nie geslaap nie.", "Afrikaans"),
        ("Le boulanger a fermé sa boutique parce qu'il était fatigué.", "French"),
        ("Leipuri sulki kauppansa koska hän oli väsynyt eikä jaksanut enää. " * 8, "another language"),
        ("", ""),
        ("Hij was moe.", ""),
        ("Ze las The Lord of the Rings and the Hobbit in een week.", ""),
        ("Ende hy seyde tot my dat sy den mensch niet en hadde gesien in de stadt.", ""),
        ("John Smith\nUrsula von der Leyen\nThe Who\nLeonardo da Vinci\n" * 40, ""),
        ("appel, peer, banaan, kers\n" * 40, ""),
    ],
)
def test_languages(text, language):
    assert other_language(text) == language
