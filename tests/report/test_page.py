"""report.html, in a real browser."""

import shutil

import pytest
import yaml
from playwright.sync_api import sync_playwright
from snakemake.utils import update_config

from nouncoref.clusters.sources.cluster_file import members, read_clusters
from nouncoref.corpus.formats import read_corpus
from nouncoref.report.provenance import portable
from nouncoref.report.rows import read_rows, select
from nouncoref.report.sample import SAMPLE_NOTE
from nouncoref.steps.report import page
from studies import ROOT, TINY, snakemake, write_study


def render(results, out, **changes):
    settings = yaml.safe_load((ROOT / "config.yaml").read_bytes())
    update_config(settings, TINY | changes)
    tables, pngs = list(results.glob("tables/*.tsv")), list(results.glob("figures/*.png"))
    clusters = [results / f"clusters/size-{size}.tsv" for size in TINY["sizes"]]
    page.main(portable(settings, ""), 10, tables, pngs, clusters, out)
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


def test_the_page_holds_all_figures_and_tables_and_needs_no_other_file(tab, tiny, tmp_path):
    results = tiny / "results/tiny"
    tab.goto(shutil.copy(results / "report.html", tmp_path / "alone.html").as_uri())
    assert tab.evaluate("[...document.images].filter(i => i.naturalWidth).length") == len([*results.glob("*/*.png")])
    assert tab.evaluate("document.documentElement.scrollWidth") <= 400
    assert tab.evaluate("[...document.links].every(a => document.querySelector(a.hash))")
    assert tab.locator("#resolver, #experiments, #meaning").count() == 0  # targets that were not asked for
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


def test_corpus_text_stays_text(tab, awkward, awkward_nouns, tmp_path):
    tab.goto(render(awkward, tmp_path / "report.html").as_uri())
    for noun in awkward_nouns:
        tab.get_by_label("Look up").fill(noun)
        assert tab.locator("#found mark").all_inner_texts() == [noun, noun]
        assert noun in tab.locator("#examples").text_content()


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
