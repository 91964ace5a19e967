"""The target `applications`."""

import re
import shutil

import pytest
import yaml
from snakemake.utils import update_config

from nouncoref.errors import InputError
from nouncoref.extract.biographies import read_biographies, split_by_person
from nouncoref.report.layout import lay_out, layouts
from nouncoref.report.page import render_page
from nouncoref.report.rows import read_rows, select
from nouncoref.study.applications import application_texts
from nouncoref.study.inputs import sources
from nouncoref.study.settings import checked
from nouncoref.tsv import read_tsv
from studies import ROOT, snakemake, write_study


def settings(**overlay):
    config = yaml.safe_load((ROOT / "config.yaml").read_text())
    update_config(config, overlay)
    return checked(config)


def texts(study):
    overlay = yaml.safe_load((ROOT / f"resources/studies/{study}.yaml").read_text())
    return application_texts(settings(applications=overlay["applications"])["applications"])


def section(html):
    return " ".join(re.sub("<[^>]*>", "", re.search('id="applications">(.*?)</section>', html, re.DOTALL)[1]).split())


def test_the_open_study_fetches_biographynet_and_has_no_sample():
    (own,) = texts("open").values()
    assert (own.name, own.note) == ("biographynet", "")
    assert [sources()[path]["source"] for path in own.files.inputs] == ["biographynet"]


def test_the_encyclopedia_is_looked_for_only_when_it_is_needed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    medical = texts("thesis")["medical"]
    with pytest.raises(InputError, match="`applications.medical.path` names data/medical, which does not exist"):
        _ = medical.files
    (tmp_path / "data/medical").mkdir(parents=True)
    assert (len(medical.files.paths), medical.parse.paths, medical.note) == (1, (), "")


@pytest.mark.slow
def test_without_the_parser_only_the_finder_runs_and_says_so(tiny, tmp_path):
    shutil.copytree(tiny, tmp_path, dirs_exist_ok=True)
    output = snakemake(write_study(tmp_path, parser="not_installed"), "applications").stdout
    assert "runs only the relation finder" in output
    out = tmp_path / "results/tiny"
    rows = select(read_rows(out / "tables/relations.tsv"), relation="all")
    assert [(row["corpus"], row["coreference"]) for row in rows] == [("medical_sample", c) for c in ("without", "with")]
    assert rows[0]["gold"] == (ROOT / "resources/sample/medical.txt").read_text(encoding="utf-8").count("<rel_")
    assert "scores mean nothing" in (out / "tables/relations.tex").read_text(encoding="utf-8")
    assert not (out / "tables/facts.tsv").exists()
    text = section((out / "report.html").read_text(encoding="utf-8"))
    assert "only the relation finder ran" in text and "scores mean nothing" in text
    assert "0.5303" in text and "With coreference F is" not in text


@pytest.mark.slow
def test_biographies_give_every_table_and_none_quotes_them(parser, tiny, tmp_path):
    from nouncoref.steps.applications import beside_talk, find_relations, resolve_entries, score_facts

    file, resampling = ROOT / "resources/sample/biographies.json", {"resamples": 200, "level": 0.05, "seed": 1}
    resolved, tags = tmp_path / "resolved.conllu", tmp_path / "tags"
    resolve_entries.main("biographies", [file], {}, "nl_core_news_md", None, resolved, tags, tmp_path / "warnings")
    names = ["facts", "questions", "fact_differences", "fact_gains", "relations", "applications", "fact_counts"]
    tables = [tmp_path / f"{name}.tsv" for name in names]
    score_facts.main(file, resolved, "lives", "", resampling, *tables[:4])
    find_relations.main(resolved, tags, "lives", "", 4, resampling, tables[4])
    beside_talk.main(tables[:5], ROOT / "resources/papers/hoste.tsv", tables[5], tables[6:])

    biographies = read_biographies(file)
    named, chained, _ = select(read_rows(tables[0]), relation="all")
    held_out = split_by_person(biographies).held_out
    assert named["gold"] == sum(fact.subject is None for own in held_out for fact in own.facts)
    assert [(row["without"], row["with"]) for row in read_rows(tables[6])] == [
        (named["extracted"], chained["extracted"]),
        (93_000, 145_000),
    ]
    for layout in (layout for layout in layouts().values() if layout["source"] in names):
        shown = lay_out(layout, read_tsv(tmp_path / f"{layout['source']}.tsv"))
        assert set(layout["columns"]) - set(shown.headings) <= {"Note"}

    study = settings(**yaml.safe_load((tiny / "study.yaml").read_text()))
    text = section(render_page(study, 10, [*tiny.glob("results/tiny/tables/*.tsv"), *tables], [], {10: {"auto": 0}}))
    assert f"from {named['extracted']} to {chained['extracted']}" in text and "synthetic" in text
    written = text + "".join(table.read_text(encoding="utf-8") for table in tables)
    objects = {fact.object.text for own in biographies for fact in own.facts if not fact.object.text.isdigit()}
    assert [name for name in objects | {own.person for own in biographies} if name in written] == []
