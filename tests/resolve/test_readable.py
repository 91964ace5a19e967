"""Mentions that do not nest, and empty input, in the formats for people."""

import shutil
from io import StringIO

import pytest
from lxml import html
from playwright.sync_api import sync_playwright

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


@pytest.mark.slow
def test_a_reader_steps_through_an_entity_and_the_doubtful_links(tmp_path):
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium or google-chrome")
    sentences = [Sentence([Token(word) for word in ("<b>", "en", "Els", "zag")]) for _ in range(3)]
    sure = [None, 0.9, 0.3]
    mentions = [
        Mention(0, 1, "b"),
        Mention(4, 5, "b"),
        *(Mention(4 * n + 2, 4 * n + 3, "e", confidence=sure[n]) for n in range(3)),
    ]
    (tmp_path / "page.html").write_text(written(write_html, [Document("d", sentences, mentions)]))
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=program).new_page(offline=True)
        tab.goto((tmp_path / "page.html").as_uri())
        assert tab.locator(".entities [lang]").all_inner_texts() == ["Els", "<b>"]
        seen = []
        for key in ("Tab", "Enter", "ArrowRight", "n", "n", "ArrowLeft"):
            tab.keyboard.press(key)
            seen.append(tab.locator("#place").text_content())
        assert seen == ["", "1 of 3", "2 of 3 · 90% sure", "3 of 3 · 30% sure", "1 of 3", "3 of 3 · 30% sure"]
        tab.keyboard.press("Escape")
        assert tab.locator("#stepper").is_hidden()
        tab.click(".link")
        tab.click("#next")
        assert tab.locator("#place").text_content() == "doubtful link 1 of 1 · 30% sure"
