"""report.html, in a real browser."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import sync_playwright
from snakemake.utils import update_config

from nouncoref.clusters.sources.cluster_file import members, read_clusters
from nouncoref.corpus.formats import read_corpus
from nouncoref.report.corpora import corpus_names
from nouncoref.report.findings import held_out_documents
from nouncoref.report.page import render_page
from nouncoref.report.provenance import portable
from nouncoref.report.rows import read_rows, select
from nouncoref.report.sample import SAMPLE_NOTE
from nouncoref.report.templating import TEMPLATES
from nouncoref.steps.report import figures, page
from nouncoref.study.published import is_published
from nouncoref.tsv import write_tsv
from studies import ROOT, TINY, snakemake, write_study


def tiny_settings(**changes):
    settings = yaml.safe_load((ROOT / "config.yaml").read_bytes())
    update_config(settings, TINY | changes)
    return portable(settings, "")


def render(results, out, **changes):
    tables, pngs = list(results.glob("tables/*.tsv")), list(results.glob("figures/*.png"))
    clusters = [results / f"clusters/size-{size}.tsv" for size in TINY["sizes"]]
    page.main(tiny_settings(**changes), 10, tables, pngs, clusters, out)
    return out


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium or google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def tab(browser):
    """A narrow window, which must see no error, no dialog and no request but for the page itself."""
    tab, trouble = browser.new_page(offline=True, viewport={"width": 400, "height": 800}), []
    tab.on("request", lambda request: request.url.endswith(".html") or trouble.append(request.url))
    tab.on("pageerror", lambda error: trouble.append(error))
    tab.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    yield tab
    tab.close()
    assert trouble == []


def test_the_page_holds_what_it_shows_and_needs_no_other_file(tab, tiny, tmp_path):
    results = tiny / "results/tiny"
    tab.goto(shutil.copy(results / "report.html", tmp_path / "alone.html").as_uri())
    assert tab.evaluate("[...document.images].filter(i => i.naturalWidth).length") == tab.locator("img").count() > 0
    assert tab.evaluate("document.documentElement.scrollWidth") <= 400
    assert tab.evaluate("[...document.links].filter(a => a.hash).every(a => document.querySelector(a.hash))")
    assert tab.locator("#resolver, #neural, #experiments, #meaning").count() == 0  # targets that were not asked for
    findings = tab.locator("#answer .finding").inner_text()
    for row in select(read_rows(results / "tables/contrasts.tsv"), status="planned"):
        assert f"{row['difference']:+.3f}".replace("-", "−") in findings
    assert read_rows(results / "tables/inputs.tsv")[0]["sha256"] in tab.locator("#provenance").inner_text()
    sentence = read_rows(results / "tables/examples.tsv")[0]["anaphor_text"]
    assert sentence.split("[[")[1].split("]]")[0] in tab.locator("blockquote mark").all_text_contents()
    assert str(tiny) not in tab.content() and str(ROOT) not in tab.content()


def test_the_search_shows_a_nouns_cluster_at_every_size(tab, tiny):
    tab.goto((tiny / "results/tiny/report.html").as_uri())
    files = [read_clusters(tiny / f"results/tiny/clusters/size-{size}.tsv") for size in TINY["sizes"]]
    tab.get_by_label("Look up").fill(" Man ")
    assert tab.locator("#found td").all_inner_texts() == [", ".join(members(file)[file["man"]]) for file in files]
    tab.get_by_label("Look up").fill("ma")
    assert tab.locator("#found td").count() == 0
    assert tab.get_by_role("status").inner_text().startswith("Not in the vocabulary. Try ")


def test_the_search_forgives_accents_case_and_endings(tab, tiny):
    nouns = ["café", "België", "hond", "koning", "Koning", "boom", "bom", "huis", "stad", "heer", "Heren", "kat"]
    nouns += ["spelen", "spel", "goden", "god", "schepen", "schip", "zee", "ee" * 60]
    tables = list(tiny.glob("results/tiny/tables/*.tsv"))
    tab.set_content(render_page(tiny_settings(), 10, tables, [], {10: dict.fromkeys(nouns, 0)}))
    wanted = {"cafe": ["café"], "belgie": ["België"], "honden": ["hond"], "hondjes": ["hond"], "katten": ["kat"]}
    wanted |= {"spelen": ["spelen", "spel"], "goden": ["goden", "god"], "schepen": ["schepen", "schip"]}
    wanted |= {"zeeën": ["zee"], "ee" * 60: ["ee" * 60], "kat": ["kat"]}
    wanted |= {"bomen": ["boom", "bom"], "bommen": ["bom"], "huizen": ["huis"], "steden": ["stad"], "ho": [], "": []}
    for typed, found in (wanted | {"heren": ["heer", "Heren"], "Koning": ["Koning", "koning"]}).items():
        tab.get_by_label("Look up").fill(typed)
        assert tab.locator("#found mark").all_inner_texts() == found
        assert tab.evaluate("document.documentElement.scrollWidth") <= 400
    assert tab.locator("#found th[scope]").all_inner_texts() == ["Koning, a name", "koning, a common noun"]


def test_every_file_is_linked_and_every_link_is_published(tab, tiny):
    results = tiny / "results/tiny"
    tab.goto((results / "report.html").as_uri())
    links = {Path(a) for a in tab.evaluate("[...document.links].filter(a => !a.hash).map(a => a.getAttribute('href'))")}
    assert links == {
        f.relative_to(results) for name in ("tables", "figures", "latex") for f in results.glob(f"{name}/*")
    }
    assert all(map(is_published, links))
    assert tab.locator("#table-conditions a").all_inner_texts() == ["tables/intervals.tsv", "tables/conditions.tex"]
    assert tab.get_by_label("f1_by_size-news as PDF").get_attribute("href") == "figures/f1_by_size-news.pdf"


def test_a_file_that_was_not_given_is_not_linked(tiny, tmp_path):
    html = render(tiny / "results/tiny", tmp_path / "a.html").read_text()
    assert set(re.findall(r'href="\w+/[\w-]+\.(\w+)"', html)) == {"tsv", "png"}


def test_the_paper_is_short_whatever_the_targets():
    paper = "".join(file.read_text() for file in TEMPLATES.glob("sections/*.html"))
    assert 0 < paper.count("figure(") <= 8 and 0 < paper.count("table(") <= 10


def test_a_phone_shows_the_answer_at_once_and_says_which_tables_scroll(tab, tiny):
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.goto((tiny / "results/tiny/report.html").as_uri())
    explanation = tab.locator("#summary p", has_text="The score F").bounding_box()  # below the verdict
    assert explanation["y"] + explanation["height"] < 640
    hint = tab.locator("#table-contrasts .scroll-hint")
    hint.wait_for(state="visible")
    tab.set_viewport_size({"width": 1200, "height": 640})
    hint.wait_for(state="hidden")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_print_holds_tables_with_all_their_columns(tab, tiny, tmp_path):
    tab.goto((tiny / "results/tiny/report.html").as_uri())
    last_column = tab.locator("#table-table6_scores_match1 td:last-child, #table-contrasts th").all_text_contents()
    tab.pdf(path=tmp_path / "a.pdf", format="A4")
    text = "".join(subprocess.check_output(["pdftotext", "-raw", tmp_path / "a.pdf", "-"], text=True).split())
    assert last_column and [cell for cell in last_column if "".join(cell.split()) not in text] == []
    assert "tables/breakdown.tsv" in text  # paper has no links


def test_an_example_has_each_systems_verdict(tab, tiny):
    results = tiny / "results/tiny"
    tab.goto((results / "report.html").as_uri())
    row = read_rows(results / "tables/examples.tsv")[0]
    verdicts = tab.locator("#examples .verdicts").first.locator("li").all_inner_texts()
    systems = ("baseline", "clusters", "shuffled_clusters", "same_head")
    assert [text.endswith("right") for text in verdicts] == [row[f"linked_by_{s}"] == row["corefer"] for s in systems]
    assert verdicts[1].endswith("right") == (row["effect"] == "mended") != verdicts[0].endswith("right")


def test_the_neural_section_follows_its_tables(tiny, tmp_path):
    cells = {"corpus": "news", "mentions": "gold", "p": 0.004, "smallest_p_corrected": 0.008, "note": None}
    planned = {"status": "planned", "question": "clusters", "system": "neural_clusters", "reference": "neural"}
    other = {"status": "exploratory", "question": "model", "system": "neural", "reference": "entity"}
    rows = [
        cells
        | planned
        | {"difference": 0.001, "low": -0.002, "high": 0.004, "p_corrected": 0.6, "verdict": "undecided"},
        cells | other | {"difference": 0.05, "low": 0.04, "high": 0.06, "p_corrected": None, "verdict": None},
    ]
    write_tsv(tmp_path / "neural_contrasts.tsv", rows)
    write_tsv(tmp_path / "neural.tsv", [cells | {"document": "all", "system": "neural", "conll": 0.789}])
    tables = [*tiny.glob("results/tiny/tables/*.tsv"), *tmp_path.glob("*.tsv")]
    html = render_page(tiny_settings(), 10, tables, [], {10: {"auto": 0}})
    assert "by +0.001 [−0.002, +0.004] with gold mentions: undecided" in html
    assert "differs from the entity model by +0.050 [+0.040, +0.060]" in html and "0.789" in html


def test_corpus_text_stays_text(tab, awkward, awkward_nouns, tmp_path):
    tab.goto(render(awkward, tmp_path / "report.html").as_uri())
    for noun in awkward_nouns:
        tab.get_by_label("Look up").fill(noun)
        assert tab.locator("#found mark").all_inner_texts() == [noun, noun]
        assert noun in tab.locator("#examples").text_content()


def test_a_title_is_used_everywhere_and_stays_text(tab, tiny, awkward_title, tmp_path):
    corpora = [{"name": "news", "title": awkward_title, "description": "<b>tales", "notes": "<u>Mind."}]
    tab.goto(render(tiny / "results/tiny", tmp_path / "a.html", corpora=corpora).as_uri())
    for place in ("#summary", "#table-data", "#table-contrasts", "#sizes", "#examples"):
        assert awkward_title in (text := tab.locator(place).inner_text()) and not re.search(r"\bnews\b", text)
    assert "<b>tales in Dutch, labelled by people. <u>Mind." in tab.locator("#method").inner_text()
    tables = [tiny / f"results/tiny/tables/{name}.tsv" for name in ("contrasts", "coverage")]
    files, names = ([tmp_path / "a.pdf"], [tmp_path / "a.png"]), corpus_names({"corpora": corpora})
    figures.main(tables, ["contrasts-news"], [], False, *files, names)
    assert not shutil.which("pdftotext") or awkward_title in subprocess.check_output(
        ["pdftotext", *files[0], "-"], text=True
    )


def test_a_study_in_another_language_says_nothing_of_dutch(tab, tiny, tmp_path):
    german = {"corpora": [{"name": "news", "language": "de"}], "background": [{"path": "a", "language": "de"}]}
    write_tsv(background := tmp_path / "background.tsv", [{"tokens": 9, "nouns": 1, "language": "de"}])
    tables = [
        background,
        *(f for f in tiny.glob("results/tiny/tables/*.tsv") if f.stem not in ("background", "methods")),
    ]
    tab.set_content(html := render_page(tiny_settings(**german), 10, tables, [], {10: {"hund": 0}}))
    assert (
        "Dutch" not in html and "German coreference" in html and set(re.findall(r'lang="(\w+)', html)) == {"en", "de"}
    )
    tab.get_by_label("Look up").fill("Hunden")
    assert tab.get_by_role("status").inner_text() == "Not in the vocabulary. Try hund."


def test_held_out_documents_are_counted_though_their_names_hold_spaces():
    documents = [{"document": name} for name in ("a b", "c", "d e")]
    assert held_out_documents([{"held_out": "a b c"}], documents) == 2


def test_the_sample_words_no_findings(tiny, tmp_path):
    sample = render(tiny / "results/tiny", tmp_path / "a.html", corpora=[{"name": "news", "bundled": "sample/gold"}])
    assert SAMPLE_NOTE in sample.read_text() and 'class="finding"' not in sample.read_text()
    assert SAMPLE_NOTE not in (tiny / "results/tiny/report.html").read_text()


@pytest.mark.slow
def test_a_setting_keeps_the_sentences_out_of_every_output(tiny, tmp_path):
    import pyarrow.parquet as pq

    documents = read_corpus([tiny / "my gold"])
    words = [[token.form.lower() for token in sentence.tokens] for d in documents for sentence in d.sentences]
    phrases = {" ".join(sentence[n : n + 4]) for sentence in words for n in range(len(sentence) - 3)}

    def quoting(folder):
        out, found = folder / "results/tiny", set()
        for file in out.rglob("*.*"):
            if file.is_file() and file.relative_to(out).parts[0] != "work" and file.suffix not in (".png", ".pdf"):
                text = str(pq.read_table(file).to_pydict()) if file.suffix == ".parquet" else file.read_text()
                if any(map(text.lower().__contains__, phrases)):
                    found.add(file.name)
        return found

    assert quoting(tiny) == {"examples.tsv", "example_clusters.tex", "report.html", "news.parquet"}
    folder = write_study(shutil.copytree(tiny, tmp_path / "copy"), report={"sentences": False})
    snakemake(folder)
    assert quoting(folder) == set()
