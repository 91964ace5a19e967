"""The README and docs/ lead somewhere, and show what the program does."""

import re

from click.testing import CliRunner

from nouncoref.cli import main
from studies import ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def prose(page):
    return re.sub("```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def exists(folder, link, page=None):
    path, _, anchor = link.partition("#")
    target = folder / path if path else page
    if not anchor or not target.exists():
        return target.exists()
    headings = re.findall("^#+ (.*)", prose(target), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_leads_to_a_file_and_a_heading():
    links = [(page, link) for page in PAGES for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', prose(page))]
    assert len(links) > 100
    assert [(page.name, link) for page, link in links if not exists(page.parent, link, page)] == []


def test_every_page_that_the_code_cites_is_there():
    files = [ROOT / "config.yaml", *ROOT.glob("benchmarks/*.py")]
    files += [file for suffix in ("py", "smk", "html", "yaml") for file in ROOT.glob(f"workflow/**/*.{suffix}")]
    cited = {link for file in files for link in re.findall(r"docs/[\w/]+\.md(?:#[\w-]+)?", file.read_text("utf-8"))}
    assert len(cited) > 10
    assert [link for link in cited if not exists(ROOT, link)] == []


def test_the_readme_shows_what_the_resolver_prints(parser):
    story = ROOT / "docs/story.txt"
    chains = CliRunner().invoke(main, ["resolve", str(story)]).stdout
    assert f"{story.read_text()}$ ./run nouncoref resolve docs/story.txt\n{chains}```" in PAGES[0].read_text("utf-8")
