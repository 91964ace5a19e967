"""Mentions that do not nest, and empty input, in the formats for people."""

from io import StringIO

from lxml import html

from nouncoref.corpus.document import Document, Mention, Sentence, Token
from nouncoref.resolve.readable import chain_texts, write_html, write_table

SENTENCES = [Sentence([Token(word) for word in words.split()]) for words in ("=a b c d", "e f g h")]
MENTIONS = [Mention(0, 2, "x"), Mention(1, 3, "y"), Mention(3, 5, "x"), Mention(5, 8, "y", gaps=(6,))]
TANGLED = Document("d", SENTENCES, MENTIONS)


def written(write, documents):
    write(iter(documents), file := StringIO())
    return file.getvalue()


def test_the_page_cuts_mentions_that_cross_leave_a_sentence_or_have_a_gap():
    page = html.fromstring(written(write_html, [TANGLED]))
    assert [(mark.get("data-number"), mark.text_content(), mark.get("class")) for mark in page.iter("mark")] == [
        ("1", "=a b", ""),
        ("2", "b", "unfinished"),
        ("2", "c", "resumed"),
        ("1", "d", "unfinished"),
        ("1", "e", "resumed"),
        ("2", "f", "unfinished"),
        ("2", "h", "resumed"),
    ]
    assert [p.text_content().strip() for p in page.xpath("//p[@lang]")] == ["=a b c d", "e f g h"]


def test_a_gap_is_no_part_of_the_text():
    assert chain_texts(TANGLED) == [["=a b", "d e"], ["b c", "f … h"]]


def test_the_table_holds_no_formula():
    assert written(write_table, [TANGLED]).splitlines()[1] == "d\t1\t2\t0\t0\t2\t'=a b\t\t\t"


def test_an_empty_page_says_why():
    assert "no text" in written(write_html, [])
    assert "No chain" in written(write_html, [Document("d", SENTENCES)])
