"""Hoste's inline markup, as on her slide and as people save it."""

import re

import pytest

from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.extract.relations.markup import MAX_DEPTH, TagNames, read_markup

CLEAN = (
    '<rel_treats id="1">Bij <con_disease id="2">jicht in <con_part id="3">één teen</con_part></con_disease> helpt rust '
    '(<con_drug id="4">colchicine</con_drug>).</rel_treats> Dat is bekend.'
)
TEXT = "Bij jicht in één teen helpt rust (colchicine). Dat is bekend."
TAGS = [
    ("concept", "part", "één teen"),
    ("concept", "disease", "jicht in één teen"),
    ("concept", "drug", "colchicine"),
    ("relation", "treats", TEXT.removesuffix(" Dat is bekend.")),
]


@pytest.fixture
def read(tmp_path):
    def entries(markup, encoding="utf-8", **options):
        (tmp_path / "a.txt").write_bytes(markup.encode(encoding))
        return read_markup([tmp_path / "a.txt"], **options)

    return entries


def tagged(entry):
    return [(tag.kind, tag.name, " ".join(entry.text[tag.start : tag.end].split())) for tag in entry.tags]


@pytest.mark.parametrize(
    "markup",
    [
        CLEAN,
        re.sub("</", " </", re.sub('">', '"> ', CLEAN)),
        re.sub("(<[^>]*>)", r"\r\n  \1\r\n", CLEAN).replace("(\r\n  ", "(").replace("\r\n)", ")"),
        re.sub("<[^>]*>", lambda tag: tag[0].upper(), CLEAN),
        CLEAN.replace('"', "'"),
        CLEAN.replace('"', ""),
        re.sub(r'"(\d)"', r"“\1”", CLEAN),
        re.sub(r' id="\d"', "", CLEAN),
        CLEAN.replace(" id=", '\n\tnote = "a > b" id=').replace("</", "</ "),
        CLEAN.replace("éé", "&eacute;&#233;").replace("rust", "<![CDATA[rust]]>").replace("ken", "<i>ken</i>"),
        f'\ufeff<?xml version="1.0"?>\n<!DOCTYPE enc>\n<!-- <rel_x> -->\n<enc><entry n="1">\n{CLEAN}\n</entry></enc>\n',
    ],
)
def test_ways_to_write_one_entry(read, markup):
    (entry,) = read(markup)
    assert (" ".join(entry.text.split()), tagged(entry)) == (TEXT, TAGS)
    assert not re.search(r"\n\s*\n", entry.text)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_other_encodings(read, encoding):
    assert tagged(read(CLEAN, encoding)[0]) == TAGS


def test_the_example_on_her_slide(read, shared):
    slides = (shared / "papers/hoste-2008-talk.txt").read_text(encoding="utf-8")
    (entry,) = read(re.search("<rel_treats.*", slides)[0])
    assert [(kind, name, len(text.split())) for kind, name, text in tagged(entry)] == [
        ("concept", "disease", 1),
        ("concept", "treatment", 1),
        ("concept", "treatment", 1),
        ("relation", "treats", 16),
    ]
    assert not re.search(r"[<>]| [,)]|\( |  ", entry.text)


def test_bare_signs_are_text_and_tags_do_not_join_words(read):
    (entry,) = read("<kop>Dosis</kop><rel_a>Bij <drie jaar of < 5 kg & meer > 2<br/>dagen.</rel_a><p>Zie ook</p>")
    assert entry.text == "Dosis Bij <drie jaar of < 5 kg & meer > 2 dagen.\n\nZie ook"


def test_tags_of_other_names(read):
    markup = "<Lemma><behandelt><ziekte>Jicht</ziekte> vraagt rust.</behandelt></Lemma><lemma>Kort.</lemma>"
    first, second = read(markup, names=TagNames(["behandelt"], ["*iekte"], ["LEMMA"]))
    assert tagged(first) == [("concept", "ziekte", "Jicht"), ("relation", "behandelt", "Jicht vraagt rust.")]
    assert (first.name, second.name, second.tags) == ("a.1", "a.2", [])
    with pytest.raises(InputError, match=r"a.txt: no tag is called rel_\*.*`relation_tags`"):
        read(markup)


def test_a_folder_counts_what_it_leaves_out_and_keeps_copies_in_one_group(tmp_path):
    (tmp_path / "more").mkdir()
    files = {"a.txt": CLEAN, "more/a.txt": CLEAN, "empty.txt": "\n", "README.md": "Ours."}
    files["b.xml"] = "A title\n<entry><b>Kort</b>.<con_x/></entry>"
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    entries = read_markup([tmp_path], skipped=(skipped := Skipped()))
    assert [(entry.name, entry.group) for entry in entries] == [("a", "a"), ("b", "b"), ("a~2", "a")]
    assert [cause.split(",")[0] for cause in sorted(skipped.counts)] == [
        "file that is no entry",
        "file without text",
        "tag of no relation",
        "tag without text",
        "text outside the entries",
    ]


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ("\n<rel_a>\nx\n", "2: <rel_a> is never closed"),
        ("<rel_a>x\n</rel_b>", "2: </rel_b> closes no tag; <rel_a> of line 1 is open"),
        ("<rel_a>\n<con_b>x\n</rel_a></con_b>", "3: </rel_a> comes before the end of <con_b> of line 2"),
        ('x\n<rel_a id="1>x</rel_a>', "2: the tag <rel_a lacks its closing > or a quote"),
        ("<rel_a>x\n</rel_a\ny", "2: the tag </rel_a lacks its closing >"),
        ("<rel_a>x\n<entry>", "2: <entry> starts inside <rel_a> of line 1"),
        ("<rel_a>x</rel_a>\n<!-- y", "2: <!-- is never closed"),
        ("<rel_a>\n" * 100_000, f"{MAX_DEPTH + 1}: tags nest deeper than the limit of {MAX_DEPTH}"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_markup_gets_file_line_and_cause(read, markup, message):
    with pytest.raises(InputError, match=re.escape(f"a.txt:{message}")):
        read(markup)


def test_the_deepest_nesting_is_read(read):
    assert len(read("<rel_a>" * MAX_DEPTH + "x" + "</rel_a>" * MAX_DEPTH)[0].tags) == MAX_DEPTH
