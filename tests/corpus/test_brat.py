"""brat's stand-off files: read, written, and scored against other formats."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner

from format_samples import BRAT, BRAT_TEXT, chains, conll, random_document, write_files
from nouncoref.cli import main
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.brat import brat_files
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError

CHAINS = [["De bakker", "zijn", "Hij"], ["zijn winkel"]]


def marked(text, *words):
    """A line for the first occurrence of each."""
    return "".join(f"T{n}\tM {text.index(w)} {text.index(w) + len(w)}\t{w}\n" for n, w in enumerate(words, 1))


@pytest.fixture
def read(tmp_path):
    def read(text, annotations, **options):
        skipped = Skipped()
        write_files(tmp_path, {"a.txt": text, "a.ann": annotations, "annotation.conf": "[entities]"})
        (document,) = read_corpus(tmp_path, skipped=skipped, **options)
        return document, list(skipped.counts)

    return read


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda command: CliRunner().invoke(main, command.split(), catch_exceptions=False)


def lines(document):
    return [" ".join(token.form for token in sentence.tokens) for sentence in document.sentences]


@pytest.mark.parametrize("annotations", [BRAT, BRAT.replace("\t", " "), BRAT.replace("\n", "\r\n\r\n")])
def test_relations_and_equivalences_make_chains(read, annotations):
    document, warnings = read(BRAT_TEXT, annotations)
    assert (chains(document), warnings) == (CHAINS, [])
    assert lines(document) == ["De bakker sloot zijn winkel .", "Hij was baas ."]


def test_a_text_stands_for_its_annotations(tmp_path):
    write_files(tmp_path, {"a.txt": BRAT_TEXT, "a.ann": BRAT})
    for names in (["a.txt"], ["a.ann"], ["a.ann", "a.txt"]):
        assert [chains(document) for document in read_corpus([tmp_path / name for name in names])] == [CHAINS]
    (tmp_path / "a.txt").unlink()
    with pytest.raises(InputError, match=r"its text, a\.txt, must stand beside it"):
        read_corpus(tmp_path)


def test_other_relations_make_no_chain_unless_named(read):
    text = "Jan en Piet : zij bakken ."
    relations = "R1\tSplit_antecedent Arg1:T3 Arg2:T1\nR2\tBridging Arg1:T3 Arg2:T2\nR3\tBroer Arg1:T2 Arg2:T1\n"
    annotations = marked(text, "Jan", "Piet", "zij") + relations
    document, warnings = read(text, annotations)
    assert len(chains(document)) == 3 and {link.kind for link in document.links} == {"split", "bridge", "broer"}
    assert warnings == ["link of the unknown type 'broer'"]
    assert chains(read(text, annotations, links=["ident", "broer"])[0]) == [["Jan", "Piet"], ["zij"]]


def test_notes_attributes_and_events_are_counted(read):
    more = "T5\tSluiten 10 15\tsloot\nE1\tSluiten:T5 Wie:T1\nA1\tZeker T1\n#1\tAnnotatorNotes T1\tT9 wie?\n"
    document, warnings = read(BRAT_TEXT, BRAT + more + "N1\tReference T1 Wiki:1\tBakker\nR2\tCoref Arg1:T8 Arg2:T1\n")
    assert chains(document) == CHAINS and len(warnings) == 5


@pytest.mark.parametrize(
    ("annotation", "mention", "warned"),
    [
        ("0 10\tDe bakker ", "De bakker", False),
        ("2 9\t bakker", "bakker", False),
        ("1 7\te bakk", "De bakker", True),
        ("14 18\tAjax", "Ajax", False),
        ("0 2;14 26\tDe Ajax-trainer", "De Ajax-trainer", False),
        ("14 31\tAjax-trainer\nPiet", "Ajax-trainer Piet", False),
        ("3 9", "bakker", False),
    ],
)
def test_spans_as_people_drag_them(read, annotation, mention, warned):
    document, warnings = read("De bakker zag Ajax-trainer\nPiet lopen, met een hond.", f"T1\tM {annotation}\n")
    assert chains(document) == [[mention]] and any("widened" in warning for warning in warnings) == warned


@pytest.mark.parametrize(
    ("text", "start"),
    [("😀\r\n\r\n", 5), ("😀\r\n\r\n", 6), ("😀\r\n\r\n", 3), ("😀\n\n", 5), ("\ufeff😀 ", 3), ("\ufeff😀 ", 2)],
)
def test_offsets_as_each_tool_counts_them(read, text, start):
    assert chains(read(text + "Anna lacht.", f"T1\tM {start} {start + 4}\tAnna\n")[0]) == [["Anna"]]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("T9\tM 4 10\tbakker", "T9 marks 'bakker', but a.txt has 'akker ' at its offsets"),
        ("T9\tM 400 406\tbakker", "has nothing at its offsets"),
        ("T9\tM bakker", "needs its offsets"),
        ("R9\tCoref Arg1:T1", "needs two arguments"),
        ("bakker", "must start with an id"),
    ],
)
def test_faults_name_their_line(read, line, message):
    with pytest.raises(InputError, match=rf"a\.ann:7: .*{re.escape(message)}"):
        read(BRAT_TEXT, BRAT + line)


def test_running_text_is_tokenised(read):
    text = "Kop\n\n“Dhr. J. Smit komt o.a. om 9.30 uur.” Zo'n auto's, 't kost € 3,50! Yahoo! Mail is er.\n"
    assert lines(read(text, marked(text, "Yahoo! Mail"))[0]) == [
        "Kop",
        "“ Dhr. J. Smit komt o.a. om 9.30 uur . ”",
        "Zo'n auto's , 't kost € 3,50 !",
        "Yahoo ! Mail is er .",
    ]


def test_tokenised_text_keeps_its_tokens_and_lines(read):
    text = "Kop |\nd' oude heer , enz. ! Ja .\nen zoo'n (oud-)lid ."
    document, warnings = read(text, "")
    assert (lines(document), document.mentions, warnings) == (text.splitlines(), [], [])


def test_the_original_text_is_kept(read):
    text = "😀 De oude\r\nbakker, die\tlacht."
    document, _ = read(text, "T1\tM 2 17\tDe oude  bakker\nT2\tM 19 22\tdie\n*\tCoref T1 T2\n")
    annotations = "T1\tMention 2 9;11 17\tDe oude bakker\nT2\tMention 19 22\tdie\nR1\tCoref Arg1:T2 Arg2:T1\t\n"
    assert brat_files(document, text) == (text, annotations)


def test_random_documents_survive_brat(run, tmp_path):
    random = Random(5)
    documents = [random_document(random, f"map/d:{n}") for n in range(60)]
    for document in documents:
        document.links = [replace(link, kind="pred") for link in document.links]
        for token in document.tokens():
            token.empty = False
    with (tmp_path / "key.conllu").open("w") as file:
        write_corefud(documents, file)
    assert run("convert key.conllu --to brat -o out").exit_code == 0
    assert "Pred\tArg1:Mention" in (tmp_path / "out/annotation.conf").read_text()
    for sides in ("key.conllu out", "out key.conllu"):
        assert json.loads(run(f"score {sides} --json").stdout)["conll"] == 1
    assert json.loads(run("inspect out --json").stdout)["links"] == {"pred": sum(len(d.links) for d in documents)}


def test_other_tokens_are_scored_by_their_characters(run, tmp_path):
    text = "De Ajax-trainer zag de fiet-\nsenmaker, en hij lachte."
    links = "*\tCoref T1 T2\n"
    files = {"key/demo.txt": text, "key/demo.ann": marked(text, "De Ajax-trainer", "hij") + links}
    files |= {"other/demo.txt": text, "other/demo.ann": marked(text, "Ajax", "hij") + links}
    files["same"] = conll("De=(1 Ajax - trainer=1) zag de fiet- senmaker, / en hij=(1) lachte.")
    files["changed"] = conll("De=(1 Ajax-trainer=1) zag een fietsenmaker")
    write_files(tmp_path, files)
    for sides, mentions in {"key same": 1, "same key": 1, "key other": 0.5}.items():
        assert json.loads(run(f"score {sides} --json").stdout)["ceafm"]["f1"] == mentions
    assert "changed:5: the texts of document demo differ: the response has 'een" in run("score key changed").stderr


def test_convert_spares_corrections(run, tmp_path):
    write_files(tmp_path, {"in/a.txt": BRAT_TEXT, "in/a.ann": BRAT})
    assert "name it with -o" in run("convert in --to brat").stderr
    assert "already holds" in run("convert in --to brat -o in").stderr
    assert "would overwrite" in run("convert in --to corefud -o in/a.ann").stderr
    assert (tmp_path / "in/a.ann").read_text() == BRAT
    run("convert in --to brat -o out")
    assert (tmp_path / "out/a.txt").read_text() == BRAT_TEXT
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["a.ann", "a.txt", "annotation.conf"]


def test_narc(shared):
    """In the last, a mention's text runs over two lines."""
    files = [
        shared / f"corpora/narc/{name}.ann" for name in ("aftenposten_01", "aftenposten_02", "ap_20090827-3236180")
    ]
    for file, document in zip(files, read_corpus(files), strict=True):
        kinds = re.findall(r"^[TR]\d+\t(\w+)", file.read_text("utf-8"), re.MULTILINE)
        assert len(document.mentions) == kinds.count("Markable")
        assert len(chains(document)) == kinds.count("Markable") - kinds.count("Coref")
        assert len(document.links) == kinds.count("Bridging") + kinds.count("Split_antecedent")
