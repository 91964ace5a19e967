from pathlib import Path

import pytest
import yaml
from snakemake.utils import update_config

from nouncoref.errors import InputError
from nouncoref.report.latex import escape, macro_name
from nouncoref.report.phrases import difference
from nouncoref.report.rows import read_rows, select
from nouncoref.steps.publishing import publish, verify
from nouncoref.study.layout import PUBLISHED, ROOT
from nouncoref.study.plan import Study
from nouncoref.study.published import published_settings, scored_in
from studies import GOLD

SCORES = "corpus\trun\ttp\tf1\tcoherence\nnovels\tbaseline\t10\t0.25\t0.4\nnovels\tclusters\t12\t0.3\t0.5\n"
FILES = {"tables/scores.tsv": SCORES, "clusters/size-2.tsv": "0\tauto\twagen\n1\tstad\tdorp\n", "work/tables/x.tsv": ""}


@pytest.fixture
def check(tmp_path):
    study, published = tmp_path / "open", tmp_path / "published"
    for name, text in FILES.items():
        (study / name).parent.mkdir(parents=True, exist_ok=True)
        (study / name).write_text(text)
    files = [study / name for name in FILES]
    publish.main(study, files, published)
    assert {str(f.relative_to(published)) for f in published.rglob("*.tsv")} == set(FILES) - {"work/tables/x.tsv"}

    def verified(name, text):
        Path(study, name).write_text(text)
        verify.main(study, files, published, tmp_path / "verified")
        return (tmp_path / "verified").read_text()

    return verified


def test_a_smaller_run_agrees(check):
    assert "tables/scores.tsv agrees" in check(
        "tables/scores.tsv", SCORES.split("\n")[0] + "\nnovels\tclusters\t12\t0.30\t\n"
    )


def test_a_difference_is_named(check):
    with pytest.raises(InputError, match=r"scores.tsv: line 3 \(novels, clusters\): tp is 13, published 12"):
        check("tables/scores.tsv", SCORES.replace("12", "13"))


def test_other_clusters_are_named(check):
    with pytest.raises(InputError, match="size-2.tsv: 2 of its 2 lines differ"):
        check("clusters/size-2.tsv", "0\tauto\tdorp\n1\tstad\twagen\n")


def test_a_run_without_timbl_or_the_replication_agrees_with_a_whole_one(tmp_path):
    for folder, audited, corpora in (("published", 900, ["novels", "gum"]), ("fresh", 0, ["novels"])):
        (tables := tmp_path / folder / "tables").mkdir(parents=True)
        (tables / "audit.tsv").write_text(f"corpus\taudited\nnovels\t{audited}\n")
        (tables / "methods.tsv").write_text(f"point\tthis_study\ncorpora\t{'; '.join(corpora)}\naudit\t{audited}\n")
        (tables / "answer.tsv").write_text("corpus\tgain\n" + "".join(f"{name}\t0.1\n" for name in corpora))
    verify.main(tmp_path / "fresh", list(tables.iterdir()), tmp_path / "published", tmp_path / "verified")
    assert (tmp_path / "verified").read_text() == "tables/answer.tsv agrees\n"


def open_study(published_corpora, first_source=None):
    config = yaml.safe_load((ROOT / "config.yaml").read_text())
    update_config(config, yaml.safe_load((ROOT / "resources/studies/open.yaml").read_text()))
    config["clustering"]["from_published"] = True
    names = {name for name, *_ in scored_in(published_settings(PUBLISHED))}
    config["corpora"] = [entry for entry in config["corpora"] if entry["name"] in names]
    config["corpora"] += [] if published_corpora else [{"name": "mine", "path": str(GOLD[0]), "use": ["knowledge"]}]
    config["knowledge"]["sources"][:0] = [first_source] if first_source else []
    return Study(config)


def test_the_open_study_takes_all_that_is_published_of_it(parser):
    study = open_study(published_corpora=True)
    files = [study.merged_counts(), study.clusters(), *study.source_files()]
    assert len(files) > 3 and all(Path(file).is_relative_to(PUBLISHED) for file in files)
    assert not study.unchecked_corpora


def test_a_source_of_one_s_own_takes_nothing_published_and_costs_the_others_nothing(parser):
    study = open_study(published_corpora=True, first_source={"name": "mine", "kind": "vectors"})
    made = [file for file in study.source_files() if not Path(file).is_relative_to(PUBLISHED)]
    assert made and all("source_mine" in file for file in made)


def test_what_may_hold_a_newly_scored_corpus_is_made_again_or_named(parser):
    study = open_study(published_corpora=False)
    files = [study.merged_counts(), study.clusters(), *study.descriptions("is_a")]
    assert study.takes_published_counts and not any(Path(file).is_relative_to(PUBLISHED) for file in files)
    assert study.newly_scored == study.unchecked_corpora == ["mine"]


def test_the_readme_the_manual_and_the_macros_quote_the_published_answer():
    rows = select(read_rows(PUBLISHED / "tables/answer.tsv"), group="all")
    readme, manual = ((ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/knowledge.md"))
    macros = (PUBLISHED / "latex/macros.tex").read_text(encoding="utf-8")
    for row in rows:
        gain = difference(row, "gain")
        assert (f"| **{gain}** |" if row["verdict"] == "higher" else f"| {gain} |") in manual
        assert rf"\{macro_name(row['corpus'], row['source'], 'gain')}}}{{{escape(gain.split()[0])}}}" in macros
        if row["role"] == "confirmatory" and row["source"] in ("sonar", "vectors"):
            assert gain in readme and f"{row['words']:.3f}" in readme and row["verdict"] == "higher"
    assert len(rows) >= 16
