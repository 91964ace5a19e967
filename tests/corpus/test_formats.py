"""Recognising formats, finding a distribution's files, and the real corpora."""

import gzip

import pytest

from format_samples import CONLL2012, KNACK, SAMPLES, chains, conll, write_files
from nouncoref.corpus.formats import FORMATS, corpus_files, detect_format, read_corpus
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from stand_ins import write_semeval


@pytest.mark.parametrize("format", FORMATS)
def test_format_is_recognised_by_content(tmp_path, format):
    found = {detect_format(path) for path in corpus_files([write_files(tmp_path, SAMPLES[format])])}
    assert found == ({format, None} if format == "brat" else {format})


def test_plain_text_is_no_corpus(tmp_path):
    write_files(tmp_path, {"text.txt": "# Titel\n\n1 bakker kent veel <words> .\n"})
    assert detect_format(tmp_path / "text.txt") is None
    with pytest.raises(InputError, match="not recognised"):
        read_corpus([tmp_path / "text.txt"])
    with pytest.raises(InputError, match="no corpus file"):
        read_corpus([tmp_path])


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.rstrip("\n"),
        lambda text: text.replace("\n\n", "\n\t\n\n").replace("\n", " \n") + "\n\n",
    ],
    ids=["windows", "no final newline", "stray white space"],
)
def test_files_as_people_save_them(tmp_path, format, save):
    saved = {name: save(text) for name, text in SAMPLES[format].items()}
    clean = read_corpus([write_files(tmp_path / "clean", SAMPLES[format])])
    assert clean and read_corpus([write_files(tmp_path / "saved", saved)]) == clean


@pytest.mark.parametrize(
    ("name", "content", "encoding"),
    [
        ("a", CONLL2012.replace("\t", "   "), "utf-8"),
        ("a", CONLL2012.encode("latin-1"), "latin-1"),
        ("a", CONLL2012.encode("utf-16"), "utf-16"),
        ("a", CONLL2012.replace("ë", "e\u0308"), "utf-8"),
        ("a.gz", gzip.compress(CONLL2012.encode()), "utf-8"),
    ],
    ids=["spaces", "latin-1", "utf-16", "decomposed accents", "gzip"],
)
def test_other_ways_to_store_a_file(tmp_path, name, content, encoding):
    write_files(tmp_path, {name: content, "clean": CONLL2012})
    assert read_corpus([tmp_path / name], encoding=encoding) == read_corpus([tmp_path / "clean"])


def test_folders_give_groups_and_other_files_are_counted(tmp_path):
    files = {"b/deep/x": conll("x", "x"), "a/y": conll("y", "y"), "z": conll("z", "z")}
    write_files(tmp_path, {**files, "manual.pdf": b"%PDF\xff\0", ".hidden": conll("h"), "empty": ""})
    (tmp_path / "a/loop").symlink_to(tmp_path)
    skipped = Skipped()
    documents = read_corpus([tmp_path, tmp_path / "z"], skipped=skipped)
    assert [(document.name, document.group) for document in documents] == [("y", "a"), ("x", "b"), ("z", "")]
    assert skipped.counts == {"empty file, left out": 1, "file in no known format, left out": 1}


def test_named_knack_format_takes_documents_without_markup(tmp_path):
    write_files(tmp_path, {"a.txt": KNACK, "b.txt": "Het regent .\n", "README.txt": "Over dit corpus"})
    assert [document.name for document in read_corpus([tmp_path], "knack")] == ["a", "b"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"format": "tei"}, "choose from auto, corefud"),
        ({"links": ["ident", "bridging"]}, "'bridging'; choose from bound, bridge"),
        ({"links": ["pred"]}, "must include ident"),
        ({"encoding": "dutch"}, "unknown encoding"),
    ],
)
def test_wrong_settings(tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        read_corpus([write_files(tmp_path, SAMPLES["knack"])], **options)


def test_semeval_release_gives_its_dutch_documents(tmp_path):
    (document,) = read_corpus([write_files(tmp_path / "own", SAMPLES["conll2012"])])
    release = write_semeval([document] * 4, tmp_path / "release")
    assert not any("Daniël" in path.read_text("utf-8") for path in corpus_files([release]))
    skipped = Skipped()
    documents = read_corpus([release], skipped=skipped)
    assert [(d.name, chains(d)) for d in documents] == [(f"file_{n}", chains(document)) for n in range(1, 5)]
    assert skipped.counts["SemEval file of another language, left out"] == 1


def sizes(documents):
    return (
        len(documents),
        sum(len(document.sentences) for document in documents),
        sum(len(document.tokens()) for document in documents),
        sum(len(document.mentions) for document in documents),
    )


def test_openboek_has_its_published_size(shared):
    documents = read_corpus([shared / "corpora/openboek"])
    assert sizes(documents) == (9, 5_709, 103_522, 23_633)
    assert sum(len(chains(document)) for document in documents) == 8_925


def test_meantime_keeps_every_opening_bracket(shared):
    folder, skipped = shared / "corpora/meantime", Skipped()
    lines = [line for path in corpus_files([folder]) for line in path.read_text("utf-8").splitlines()]
    brackets = sum(line.rpartition("\t")[2].count("(") for line in lines if "\t" in line)
    documents = read_corpus([folder], skipped=skipped)
    assert sizes(documents) == (90, 566, 10_665, brackets - skipped.total)
    assert {document.group for document in documents} == {"apple", "gm", "stock"}


def test_gum(shared):
    asylum, worship = (sizes([document])[2:] for document in read_corpus([shared / "cases/corefud"]))
    assert (asylum, worship) == ((373, 102), (167, 44))
