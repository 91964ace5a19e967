"""`nouncoref resolve` and its Python form, with the shipped model."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from lxml import html

from nouncoref.cli import main
from nouncoref.corpus.formats import read_corpus
from nouncoref.resolve import lexicon, parsing
from nouncoref.resolve.resolver import SHIPPED, Resolver, chain_texts
from resolving import load_once

TEXT = "Anna zocht haar moeder. Het regende.\n\nDe bakker sloot zijn winkel, want hij was moe.\n"
CHAINS = [["Anna", "haar"], ["De bakker", "zijn", "hij"]]


@pytest.fixture(autouse=True)
def one_parser(parser, monkeypatch):
    load_once(monkeypatch, parser)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text(TEXT)
    return lambda arguments: CliRunner().invoke(main, ["resolve", *arguments.split()], catch_exceptions=False)


def test_from_python():
    document = Resolver().resolve_text(TEXT)
    assert chain_texts(document) == CHAINS
    forms = [token.form for token in document.tokens()]
    assert "Het" not in [" ".join(forms[m.start : m.end]) for m in document.mentions]  # it refers to nothing


def test_the_terminal_and_every_format_hold_the_same_chains(run):
    assert run("a.txt").stdout == "1. Anna | haar\n2. De bakker | zijn | hij\n"
    for name in ("o.conllu", "o.conll", "o.json", "o.html"):
        assert run(f"a.txt -o {name}").exit_code == 0
    assert [chain_texts(read_corpus(name)[0]) for name in ("o.conllu", "o.conll")] == [CHAINS] * 2
    [document] = json.loads(Path("o.json").read_text())["documents"]
    tokens = sum(document["sentences"], [])
    assert [[" ".join(tokens[m["start"] : m["end"]]) for m in c] for c in document["chains"] if c[1:]] == CHAINS
    page = html.parse("o.html")
    assert [[mark.text for mark in page.xpath(f"//mark[@data-number={n}]")] for n in (1, 2)] == CHAINS
    assert [p.text_content().strip() for p in page.xpath("//p[@lang]")] == TEXT.strip().split("\n\n")


def test_a_corpus_keeps_its_tokens_and_sentences_and_loses_its_chains(run):
    sentences = [["De", "bakker", "sloot", "zijn", "winkel", ".", "Hij"], ["ging", "'s avonds", "weg"]]
    for name, cell in (("one", "(1)"), ("none", "-")):
        lines = "\n".join("".join(f"d\t0\t{n}\t{word}\t{cell}\n" for n, word in enumerate(s)) for s in sentences)
        Path(name).write_text(f"#begin document (d); part 000\n{lines}\n#end document\n")
        run(f"{name} -o {name}.json")
    assert Path("one.json").read_text() == Path("none.json").read_text()
    assert json.loads(Path("one.json").read_text())["documents"][0]["sentences"] == sentences


def test_empty_input_gives_empty_output(run):
    Path("empty.txt").write_text(" \n\n")
    assert (run("empty.txt").exit_code, run("empty.txt").output) == (0, "")
    run("empty.txt -o o.conllu")
    assert Path("o.conllu").read_text() == ""
    Path("stop.txt").write_text("!")
    assert (run("stop.txt").exit_code, run("stop.txt").output) == (0, "")


def test_text_as_people_save_it(run):
    Path("texts").mkdir()
    Path("texts/bom.txt").write_bytes(TEXT.replace("\n", "\r\n").encode("utf-8-sig"))
    Path("wide.txt").write_bytes(TEXT.encode("utf-16"))
    chains = run("a.txt").stdout
    assert run("a.txt texts").stdout == f"# a\n{chains}# bom\n{chains}"
    assert run("wide.txt --encoding utf-16").stdout == chains
    assert run("wide.txt").stdout == chains
    assert "not UTF-8, read as UTF-16 (first at wide.txt)" in run("wide.txt").stderr
    assert "wide.txt:1: this is not utf-8 text" in run("wide.txt --encoding utf-8").stderr


def test_a_word_file_is_refused_or_named(run):
    Path("texts").mkdir()
    Path("texts/b.docx").write_bytes(b"PK\x03\x04\x14\0")
    assert "b.docx: this is not text but a Word" in run("texts/b.docx").stderr
    assert (refused := run("texts")).exit_code and "b.docx" in refused.stderr
    Path("texts/a.txt").write_text(TEXT)
    assert (mixed := run("texts")).stdout == run("a.txt").stdout and "left out (first at texts/b.docx)" in mixed.stderr
    Path("texts/b.docx").rename("texts/b.txt")
    assert (renamed := run("texts")).exit_code and "b.txt: this is not text" in renamed.stderr


def test_mentions_keep_their_characters_and_place(run):
    text = "Brand geblust\r\nDe wet\xadhouder miste z’n ﬁets.\r\n\r\nZoe\u0308 las d’r krant.\r\n"
    Path("b.txt").write_bytes(text.encode("utf-8-sig"))
    assert run("b.txt").stdout == "1. De wet\xadhouder | z’n\n2. Zoe\u0308 | d’r\n"
    run("b.txt -o o.json")
    mentions = sum(json.loads(Path("o.json").read_text())["documents"][0]["chains"], [])
    assert [text[m["char_start"] : m["char_end"]] for m in mentions] == [m["text"] for m in mentions]


def test_markup_in_the_text_stays_text(run):
    Path("b.txt").write_text(text := "Jan schreef <b>zijn</b> naam & <script>alert(1)</script>.")
    run("b.txt -o o.html")
    assert html.parse("o.html").xpath("//p[@lang]")[0].text_content().strip() == text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.txt -o o.pdf", ".conllu, .conll"),
        ("a.txt -o a.txt", "would overwrite"),
        ("a.txt --model .", "no complete model"),
    ],
)
def test_refusals(run, arguments, message):
    result = run(arguments)
    assert result.exit_code and message in result.stderr
    assert Path("a.txt").read_text() == TEXT


def test_old_forms_are_modernised_for_the_parser_only():
    [sentence] = parsing.resolver_parser(spelling={"mensch": "mens"}).parse_text(["Hij zag den mensch in Den Haag"])
    assert " ".join(token.word for token in sentence.tokens) == "Hij zag de mens in Den Haag"
    assert " ".join(token.form for token in sentence.tokens) == "Hij zag den mensch in Den Haag"


def test_the_shipped_model_is_small():
    assert 0 < sum(file.stat().st_size for file in SHIPPED.glob("*.*") if file.name not in lexicon.FILES) < 5_000_000
    assert sum(file.stat().st_size for file in SHIPPED.rglob("*.*")) < 12_000_000  # with its lexicon and all variants


def test_each_speaker_is_the_ik_of_their_own_turn(parser):
    found = Resolver().resolve_text('Els zei: "Ik ga." Tom zei: "Ik blijf."')
    assert chain_texts(found) == [["Els", "Ik"], ["Tom", "Ik"]]
