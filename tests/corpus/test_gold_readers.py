"""Each format's own rules, and the inputs on which readers commonly fail."""

import pytest

from format_samples import (
    CLIN26,
    CONLL2012,
    COREFUD,
    INLINE,
    KNACK,
    MARKABLES,
    SAMPLES,
    SEMEVAL,
    WORDS,
    chains,
    conll,
    conllu,
    write_files,
)
from nouncoref.corpus.document import Token
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError


@pytest.fixture
def read(tmp_path):
    """The documents in a text or in several files, and the counted warnings by their words before any comma."""

    def read(files, **options):
        skipped = Skipped()
        write_files(tmp_path, files if isinstance(files, dict) else {"demo.txt": files})
        documents = read_corpus([tmp_path], skipped=skipped, **options)
        return documents, {cause.partition(",")[0]: count for cause, count in skipped.counts.items()}

    return read


def mmax2(markables, words=WORDS, **others):
    level = f'<markables xmlns="www.eml.org/NameSpaces/np">{markables}</markables>'
    levels = {f"Markables/demo_{name}_level.xml": text for name, text in {"np": level, **others}.items()}
    return {"Basedata/demo_words.xml": words, **levels}


@pytest.mark.parametrize(
    ("text", "expected", "warnings"),
    [
        ("a=(1 b=(1) c=1)", [["a b c", "b"]], {}),
        ("a=(1 b=(2 c=1) d=2)", [["a b c"], ["b c d"]], {}),
        ("a=(1 b=1)|(1 c=1)", [["a b", "b c"]], {}),
        ("a=(1(2 b=2) c=1)(3)", [["a b c"], ["a b"], ["c"]], {}),
        ("a=(1)|(1) b=(1)", [["a", "b"]], {"span annotated twice": 1}),
        ("a=(1) b=(2)|(1) c=(2)", [["a", "b"], ["c"]], {"span in two entities": 1}),
        ("a=(1)|(2) b=(2)", [["a", "b"]], {"span in two entities": 1}),
        ("a=(1 / b=1)", [["a b"]], {"mention across a sentence end": 1}),
        ("(=(1 # _=1) )=(1)", [["( # _", ")"]], {}),
        ("a=(1) b=(2)", [["a"], ["b"]], {}),
        ("a b", [], {}),
    ],
)
def test_awkward_mentions(read, text, expected, warnings):
    (document,), counted = read(conll(text))
    assert (chains(document), counted) == (expected, warnings)


def test_conll2012_layers(read):
    (document,), warnings = read(CONLL2012)
    assert chains(document) == [["Piet Daniël", "Zijn"], ["Zijn oven"]] and not warnings
    assert document.tokens()[1:3] == [
        Token("Daniël", xpos="N[eigen,ev]", ne="I-PER"),
        Token("bakt", lemma="bakken", xpos="WW[pv]", ne="O"),
    ]


def test_documents_and_parts_have_their_own_entities(read):
    text = conll("a=(1)") + conll("b=(1)").replace("000", "001") + conll("c=(1)", "other") + conll("d=(1)")
    documents, warnings = read(text.removesuffix("#end document\n"))
    assert {d.name: chains(d) for d in documents} == {
        "demo": [["a"]],
        "demo.part1": [["b"]],
        "other": [["c"]],
        "demo~2": [["d"]],
    }
    assert warnings == {"document without '#end document'": 1, "document with the name of an earlier one": 1}


def test_clin26_ignores_bare_ids(read):
    (document,), warnings = read(CLIN26)
    assert (document.name, chains(document)) == ("a,b%.xml", [["Piet de bakker zelf", "de bakker", "Hij"]])
    assert not warnings


def test_corefud(read):
    (document,), warnings = read(COREFUD)
    assert chains(document) == [["Een oven van steen"], ["s", "_"], ["de deur"]]
    assert [(mention.head, mention.gaps) for mention in document.mentions] == [(1, (2, 3)), (3, ()), (6, ()), (9, ())]
    assert [n for n, token in enumerate(document.tokens()) if token.empty] == [6]
    assert [(link.kind, link.anaphor.start, link.antecedent.start) for link in document.links] == [("bridge", 8, 0)]
    assert warnings == {"multi-word token": 1, "empty node outside every mention": 1}


def test_corefud_follows_the_declared_fields(read):
    (document,), _ = read(conllu("1 a Entity=(person-2-1", "2 b Entity=1)(thing-1-1)", fields="etype-head-GRP"))
    assert [(mention.entity, mention.head) for mention in document.mentions] == [("1", 1), ("1", 1)]


def test_semeval_and_its_faults(read):
    (document,), warnings = read(SEMEVAL)
    assert chains(document) == [["Piet Daniël", "Zijn"], ["Zijn oven"]]
    assert document.tokens()[0] == Token("Piet", "Piet", "", "N", "type=name|num=singular", 3, "su", "B-PER")
    assert [(token.head, token.ne) for token in document.tokens()[1:]] == [
        (1, "I-PER"),
        *((head, "O") for head in (0, 2, 0, -1)),
    ]
    assert warnings == {
        "garbled accents": 1,
        "dash before the coreference brackets": 1,
        "something else in place of the coreference": 1,
        "word that is its own head": 1,
        "head outside its sentence": 1,
    }


def test_semeval_lines_out_of_shape_are_counted(read):
    (document,), warnings = read(SEMEVAL.replace("\tbakt", "\tbakt\tbrood").replace("2\toven", "7\toven"))
    assert document.tokens()[2] == Token("bakt", ne="O")
    assert warnings["line with too few or too many columns"] == warnings["token number out of sequence"] == 1


@pytest.mark.parametrize("form", ["à", "België", "één", "\u2018", "€", "Škoda"])
def test_semeval_leaves_sound_accents(read, form):
    (document,), _ = read(SEMEVAL.replace("bakt", form))
    assert document.tokens()[2].form == form


def test_knack(read):
    (document,), warnings = read(KNACK)
    tokens = document.tokens()
    assert " ".join(token.form for token in document.sentences[0].tokens) == "De bakker van P&O sloot één uur < 5 ."
    assert chains(document) == [["De bakker", "Zijn"], ["Zijn oven"], ["Iedereen"], ["zijn"]]
    assert [tokens[mention.head].form for mention in document.mentions if mention.head] == ["bakker", "oven"]
    assert [link.kind for link in document.links] == ["bound"] and not warnings
    (document,), _ = read(KNACK, links=["ident", "bound"])
    assert chains(document)[2] == ["Iedereen", "zijn"] and not document.links


def test_knack_faults_are_counted(read):
    text = """<DOC><COREF ID="1" REF="9">Hij</COREF> zei: <COREF ID="2"></COREF>
    <COREF ID="3" TYPE="PART" REF="1" MIN="x">dat</COREF></DOC><DOC><COREF ID="1" REF="1">Zij</COREF>"""
    documents, warnings = read(text)
    assert [chains(document) for document in documents] == [[["Hij"], ["dat"]], [["Zij"]]]
    assert warnings == {
        "tag other than COREF": 2,
        "word with punctuation attached": 1,
        "markable without tokens": 1,
        "head that is not among its mention's tokens": 1,
        "reference to an absent markable": 1,
        "link of the unknown type 'part'": 1,
        "markable that refers to itself": 1,
    }
    assert chains(read(text, links=["ident", "part"])[0][0]) == [["Hij", "dat"]]


def test_mmax2(read):
    (document,), warnings = read(SAMPLES["mmax2"])
    assert (document.name, document.group, warnings) == ("demo", "", {})
    assert [token.form for token in document.sentences[1].tokens] == ["Hij", "[", "P&O"]
    assert chains(document) == [["De bakker zelf", "Hij"], ["baas"]]
    assert [mention.head for mention in document.mentions] == [1, None, 5]
    assert chains(read({}, links=["ident", "pred"])[0][0]) == [["De bakker zelf", "baas", "Hij"]]


def test_inline_corea_equals_its_standoff_form(tmp_path):
    write_files(tmp_path, {**SAMPLES["mmax2"], "demo_inline.xml": INLINE})
    assert read_corpus([tmp_path / "demo_inline.xml"]) == read_corpus([tmp_path])


def test_mmax2_spans_and_references(read):
    (document,), warnings = read(
        mmax2(
            """<markable id="a" span="word_1,word_2.5"/><markable id="b" span="word_4"/>
            <markable id="c" span="word_5" ref="a;b" type="ident"/><markable id="d" span="word_7..word_99"/>
            <markable id="e" span="word_6..7" ref="d"/><markable id="f" span="word_7" ref="b" level="sense"/>"""
        )
    )
    assert chains(document) == [["De zelf"], ["baas"], ["Hij"], ["[ P&O"], ["P&O"]]
    assert [link.kind for link in document.links] == ["split", "split", "sense"]
    assert warnings == {"markable whose span names no existing words": 1, "reference to an absent markable": 1}


def test_sonar_sentences_come_from_their_own_level(read):
    spans = ["word_3..word_7", "word_1..word_2.5", "word_1..word_2.5", "word_2..word_4"]
    level = "<markables>" + "".join(f'<markable span="{span}"/>' for span in spans) + "</markables>"
    (document,), warnings = read(mmax2("", sentence=level))
    assert [len(sentence.tokens) for sentence in document.sentences] == [3, 5]
    assert warnings == {"sentence that repeats or overlaps another": 2}


def test_mmax2_documents_without_usable_markables_are_counted(read):
    others = {f"Basedata/{name}_words.xml": WORDS for name in ("dummyfile", "s236")}
    documents, warnings = read({**SAMPLES["mmax2"], **others, "Markables/s236_coref_level.xml": MARKABLES[:-20]})
    assert [document.name for document in documents] == ["demo"]
    assert warnings == {"words file without a markables file": 1, "unreadable markables file": 1}


def test_xml_entities_are_not_fetched(read, tmp_path):
    (tmp_path / ".other").write_text("elders")
    doctype = f'<!DOCTYPE words [<!ENTITY x SYSTEM "{(tmp_path / ".other").as_uri()}">]>'
    with pytest.raises(InputError, match="entity &x; is not expanded"):
        read(mmax2("", doctype + '<words><word id="word_1">&x;</word></words>'))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (conll("a b=(1 c"), 3, "never closed"),
        (conll("a=(1) b=1)"), 3, "was not opened"),
        (conll("a=(1") + conll("b=1)"), 2, "never closed"),
        (conll("a b=7"), 3, "last column"),
        (conll("a b c").replace("b\t-", "b"), 3, "4 columns where its sentence has 5"),
        (conll("a " * 2001), 2, "limit of 2,000 tokens"),
        (conll("a=(1 " * 201), 202, "limit of 200"),
        (conll("a=(1 / " + "a " * 2000 + "/ a=1)"), 2, "mention is longer"),
        ("Titel\n" + conll("a"), 1, "outside"),
        (CONLL2012.replace("ë", "è").encode("mac_roman"), 3, "not text in UTF-8"),
        (CONLL2012.encode("utf-16-le"), 1, "not text in UTF-8"),
        (conllu("1 a Entity=(e1-x"), 3, "never closed"),
        (conllu("1 a Entity=(e1--1-Tail:1)"), 3, "past the document's end"),
        (conllu("1 a Entity=e1"), 3, "unbalanced"),
        (conllu("1 a Entity=(e1[1/2])"), 3, "missing"),
        (conllu("1 a Entity=(e1[2/2])"), 3, "no earlier piece"),
        (SEMEVAL.replace("\t5)", "\t-"), 6, "never closed"),
        (KNACK.replace("Zijn</COREF>", "Zijn"), 2, "never closed"),
        (KNACK.replace('REF="4">', 'REF="4>'), 3, "closing quote"),
        (WORDS[:-30], 6, "malformed XML"),
        ("<toplevel>" + "<markable>" * 300, 1, "depth"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_errors_name_file_line_and_cause(read, text, line, cause):
    with pytest.raises(InputError, match=cause) as error:
        read(text)
    assert (error.value.path.name, error.value.line) == ("demo.txt", line)
