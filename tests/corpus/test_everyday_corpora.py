"""Corpora as other tools and editors leave them, and our CorefUD as other tools need it."""

import pytest

from format_samples import (
    CLIN26,
    CONLL2012,
    INLINE,
    KNACK,
    MARKABLES,
    SAMPLES,
    WORDS,
    chains,
    conll,
    conllu,
    write_files,
)
from nouncoref.corpus.document import Document, Mention, Sentence, Token
from nouncoref.corpus.formats import read_corpus, read_sources
from nouncoref.corpus.readers import alpino
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.conll2012 import write_conll2012
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError
from nouncoref.evaluate.alignment import align


def read(folder, files):
    skipped = Skipped()
    write_files(folder, files if isinstance(files, dict) else {"demo.txt": files})
    return read_corpus([folder], skipped=skipped), "\n".join(skipped.lines())


def written(write, documents, path):
    with path.open("w", encoding="utf-8") as file:
        write(documents, file)
    return path


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
@pytest.mark.parametrize("format", SAMPLES)
def test_every_format_in_every_encoding(tmp_path, format, encoding):
    files = {name: text.replace("oven", "café").replace("baas", "één") for name, text in SAMPLES[format].items()}
    files = {name: text.replace("bakt", "eet’").replace("\u221a", "") for name, text in files.items()}
    documents, warnings = read(tmp_path / "a", {name: text.encode(encoding) for name, text in files.items()})
    assert documents == read(tmp_path / "b", files)[0]
    assert "not UTF-8" in warnings


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
@pytest.mark.parametrize("declaration", ["", '<?xml version="1.0" encoding="UTF-8"?>'])
def test_alpino_in_every_encoding(tmp_path, encoding, declaration):
    tree = '<alpino_ds><node cat="top" rel="top"><node begin="0" end="1" rel="--" word="café"/></node></alpino_ds>'
    path, skipped = write_files(tmp_path, {"a.xml": (declaration + tree).encode(encoding)}) / "a.xml", Skipped()
    assert alpino.is_alpino(path)
    assert [s.tokens[0].form for s in alpino.read_sentences(path, skipped=skipped)] == ["café"]
    assert (len(skipped.counts), skipped.total) == (1, 0)


def test_a_word_file_is_no_corpus(tmp_path):
    with pytest.raises(InputError, match="not text but a Word"):
        read_corpus([write_files(tmp_path, {"a.docx": b"PK\x03\x04\0"}) / "a.docx"])


@pytest.mark.parametrize("ids", [("person-1", "person-2"), ("person-1", "place-1"), ("e1-person-1", "e2-person-1")])
def test_entities_without_a_header(tmp_path, ids):
    a, b = ids
    text = conllu(f"1 De Entity=({a}", f"2 kok Entity={a})", f"3 Els Entity=({b})", f"4 hem Entity=({a})")
    (document,), warnings = read(tmp_path, text.replace("global.Entity", "note"))
    assert chains(document) == [["De kok", "hem"], ["Els"]]
    assert "3 x Entity without global.Entity" in warnings


@pytest.mark.parametrize(
    ("files", "named"),
    [
        (conllu("1 Els ClusterId=c1"), "'ClusterId'"),
        (conllu("1 Els entity=(e1)"), "'entity'"),
        (conllu("1 Els (1)"), "MISC item without ="),
        (conllu("1 Els Entity=(person-1)"), "only the first part"),
        (conllu("1 Els Entity=(e1-person-1)", fields="eid-etype"), "more fields"),
        (KNACK.replace("REF=", "ANTE="), "'ANTE'"),
        (KNACK.replace(" REF=", " CO-REF="), "'CO-REF'"),
        (KNACK.replace('REF="1"', 'REF="1" REF="3"'), "given twice"),
        (KNACK.replace('REF="1"', 'REF "1"'), "no attribute"),
        (KNACK + "<LINK>", "link"),
        ({"a_words.xml": WORDS, "a_np_level.xml": MARKABLES.replace(" ref=", " chain=")}, "attribute 'chain'"),
        ({"a_words.xml": WORDS, "a_np_level.xml": MARKABLES, "a_coref_level.xml": MARKABLES}, "np level"),
        ({"a_inline.xml": INLINE.replace("markable", "np")}, "element 'np'"),
        (conll("Els=(1) lacht").replace("(1)\n", "(1)\t-\n").replace("lacht\t-", "lacht\t-\t-"), "before the last"),
    ],
)
def test_what_is_not_understood_is_named(tmp_path, files, named):
    assert named in read(tmp_path, files)[1]


def test_a_repeated_entity_attribute_adds_to_the_first(tmp_path):
    (document,), _ = read(tmp_path, conllu("1 Haar Entity=(e1|Entity=(e2)", "2 kat Entity=e1)"))
    assert chains(document) == [["Haar kat"], ["Haar"]]


NO_MENTIONS = "demo\t0\t0\tDelft\tN\t*\t-\t-\t-\t-\t(LOC)\t-\n\n#end"
COLUMNS = [CONLL2012.replace("#end", NO_MENTIONS), conll("Zie Els=(1) / Ja ! / - / Zij=(1)"), CLIN26]


@pytest.mark.parametrize("text", [*COLUMNS, conllu("1 Zie _", "2 Els Entity=(e1)")])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\t-\n", "\t\n").replace("\t_\n", "\t\n"),
        lambda text: text.replace("\n", "\t\n"),
        lambda text: text.replace("\t-\n", "\t\n").replace("\t_\n", "\t\n").replace("\n", "\t\t\r\n"),
    ],
    ids=["empty", "padded", "both"],
)
def test_tabs_at_the_ends_of_lines(tmp_path, text, change):
    assert read(tmp_path, change(text)) == read(tmp_path, text)


@pytest.mark.parametrize("name", ["de  kok", "de\tkok", " de kok", "de\u00a0kok (2)"])
@pytest.mark.parametrize("write", [write_conll2012, write_corefud])
def test_a_conversion_pairs_with_its_original(tmp_path, name, write):
    write_files(tmp_path / "in", {f"{name}.txt": KNACK, "z.txt": KNACK})
    keys = read_sources(tmp_path / "in", "auto", "auto", ["ident"], Skipped())
    path = written(write, [key.document for key in reversed(keys)], tmp_path / "out")
    pairs = align(keys, read_sources(path, "auto", "auto", ["ident"], Skipped()), Skipped())
    assert [response.name.split() for _, response in pairs] == [name.split(), ["z"]]


def test_sentence_ids_are_kept_while_unique(tmp_path):
    document = Document("d", [Sentence([Token("Ja")], id=id) for id in ("a-1", "", "a-1", "2")])
    (again,) = read_corpus(written(write_corefud, [document], tmp_path / "out"))
    assert [sentence.id for sentence in again.sentences] == ["a-1", "2~2", "3", "2"]


def test_udapi_gets_the_ids_and_the_heads(tmp_path):
    udapi = pytest.importorskip("udapi")
    tokens = [Token("de", head=3), Token("oude", head=3), Token("kok", upos="NOUN", head=0), Token("daar", head=3)]
    mentions = [Mention(0, 4, "1"), Mention(0, 3, "2", gaps=(1,)), Mention(1, 4, "3", head=3)]
    document = Document("de  kok", [Sentence(tokens, id="kok.s7")], mentions)
    path = written(write_corefud, [document], tmp_path / "out")
    theirs = udapi.Document(str(path.rename(tmp_path / "out.conllu")))
    assert [(tree.newdoc, tree.sent_id) for tree in theirs.trees] == [("de  kok", "kok.s7")]
    assert {m.entity.eid: m.head.form for m in theirs.coref_mentions} == {"e1": "kok", "e2": "kok", "e3": "daar"}
    assert read_corpus(tmp_path / "out.conllu") == [document]
