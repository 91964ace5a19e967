"""What a study does, skips and refuses, by language. The corpus is in a language without a parser."""

import random
import re

import pytest
import yaml
from snakemake.utils import update_config

from nouncoref.errors import InputError
from nouncoref.study import materials
from nouncoref.study.config_files import read_config
from nouncoref.study.messages import closing_message
from nouncoref.study.plan import Study
from nouncoref.tsv import read_tsv
from studies import ROOT, TINY, planned, snakemake, write_study

NOUNS = ["pes", "kočka", "kůň", "vlk", "dům", "hrad", "most", "mlýn"]  # animals, then buildings
CZECH = {"name": "czech", "path": "czech.conllu", "language": "cs"}
BACKGROUND = {"path": "background.conllu", "language": "cs"}
DUTCH_BACKGROUND = {"bundled": "sample/book-counts.parquet"}


def czech_text(documents, seed):
    """Each sentence has one noun, and each kind of noun is one entity."""
    rng, lines = random.Random(seed), []
    for number in range(documents):
        lines += [f"# newdoc id = {('news', 'tale')[number % 2]}_{number}", "# global.Entity = eid-etype-head-other"]
        for _ in range(12):
            kind, noun = divmod(n := rng.randrange(8), 4)[0], NOUNS[n]
            verb, word = rng.choice([["spí", "běží"], ["stojí", "hoří"]][kind]), rng.choice(["se", "už", "i", "zde"])
            lines += [
                f"1\t{noun}\t{noun}\tNOUN\t_\tNumber=Sing\t3\tnsubj\t_\tEntity=(e{number}x{kind}--1)",
                f"2\t{word}\t{word}\tADV\t_\t_\t3\tadvmod\t_\t_",
                f"3\t{verb}\t{verb}\tVERB\t_\t_\t0\troot\t_\t_",
                f"4\t{'a' if seed == 1 else 'až'}\ta\tPART\t_\t_\t3\tadvmod\t_\t_\n",
            ]
    return "\n".join(lines) + "\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write_study(tmp_path))
    (tmp_path / "czech.conllu").write_text(czech_text(12, 1), "utf-8")
    (tmp_path / "background.conllu").write_text(czech_text(20, 2), "utf-8")
    return tmp_path


def study(*targets, **changes):
    config = yaml.safe_load((ROOT / "config.yaml").read_text())
    update_config(config, TINY | changes)
    return Study(config, lambda: targets)


def beside_dutch(**changes):
    return {"corpora": [*TINY["corpora"], CZECH | changes]}


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        (beside_dutch(language=False), "`no`, which YAML reads as false: Norwegian is `nb`"),
        (beside_dutch(language="no"), "Norwegian is `nb`"),
        (beside_dutch(language="Czech"), "write its ISO 639-1 code, `cs`"),
        (beside_dutch(language="cs-CZ"), "write its ISO 639-1 code, `cs`"),
        (beside_dutch(language=7), "no ISO 639-1 code"),
        ({"background": [BACKGROUND | {"language": False}]}, "`background.language` is `no`"),
        (beside_dutch(language="nl"), "czech.conllu: the text is read as Dutch, but seems to be"),
        ({"corpora": [{"name": "a", "path": "my gold", "language": "cs"}], "background": [BACKGROUND]}, "be Dutch"),
        (beside_dutch(use=["resolver"]), "cannot have `resolver`: the resolver, Hoste's experiments and"),
        (beside_dutch(use=["grid"]), "`background` has no Czech text"),
        (beside_dutch(replication=True) | {"background": [DUTCH_BACKGROUND, BACKGROUND]}, "needs `use: [knowledge]`"),
        (beside_dutch() | {"experiments": {"corpora": ["czech"]}}, "for Dutch only"),
        (beside_dutch() | {"resolver": {"transfer": [{"train": "czech", "test": "news"}]}}, "for Dutch only"),
        ({"corpora": [CZECH]}, "There is nothing to report"),
        ({"parser": "de_core_news_md"}, "with `language: de`"),
        ({"background": [DUTCH_BACKGROUND, {"path": "study.yaml", "language": "cs"}]}, "no model for Czech"),
        (beside_dutch(language="sl"), "install-parser --language sl"),
    ],
)
def test_refusals(changes, sentence):
    with pytest.raises(InputError, match=re.escape(sentence)):
        study(**changes)


@pytest.mark.parametrize("typed", ["no", "No", '"no"'])
def test_a_file_with_no_is_told_the_code_of_norwegian(folder, typed):
    (file := folder / "own.yaml").write_text(f"corpora:\n  - name: a\n    language: {typed}\n")
    with pytest.raises(InputError, match="own.yaml:3: .*reads as false: Norwegian is `nb`"):
        read_config(file)


@pytest.mark.parametrize("target", ["resolver", "neural", "experiments", "replication"])
def test_a_target_without_a_corpus_is_refused(target):
    with pytest.raises(InputError, match=f"The target `{target}`"):
        assert study(target, corpora=[CZECH], background=[BACKGROUND]).active


def test_a_corpus_gets_only_what_speaks_its_language():
    sources = [{"name": "books"}, {"name": "chains"}, {"name": "vectors", "language": "cs", "path": "study.yaml"}]
    sources += [{"name": "brown", "path": "study.yaml"}]
    changes = beside_dutch() | {
        "knowledge": {"sources": sources},
        "spelling": "study.yaml",
        "resolver": {"pooled": True},
    }
    without, with_text = study(**changes), study(**changes, background=[BACKGROUND, DUTCH_BACKGROUND])
    assert without.sources_of("news") == ["none", "books", "chains", "brown"]
    assert (without.grid, without.sources_of("czech")) == (["news"], ["none", "chains", "vectors"])
    assert (with_text.grid, with_text.sources_of("czech")) == (
        ["news", "czech"],
        ["none", "books", "chains", "vectors"],
    )
    assert with_text.resolvers.pooled == with_text.resolvers.scored == ["news"]
    assert not with_text.spelling_in("cs").paths
    assert with_text.clusters() == without.clusters() != with_text.clusters(language="cs")
    assert [len(with_text.counts(name)) for name in ("dependency", "dependency_cs")] == [1, 1]
    dutch, czech = without.language_notes()
    assert dutch == "As news is Dutch, it goes without: the source vectors."
    assert all(words in czech for words in ("no Czech text", "books, brown", "spelling", "types of names", "pooled"))


def test_the_warnings_of_another_language_s_parser_are_shown(folder, monkeypatch):
    monkeypatch.setattr(materials, "model_name", lambda parser, conda: f"{parser}-1")
    (folder / "book.txt").write_text("Ein Satz.")
    own = study(background=[DUTCH_BACKGROUND, {"path": "book.txt", "language": "de"}])
    (part,) = own.parts_in("de")
    (parses := folder / own.parses_of(part)).mkdir(parents=True)
    (parses / f"{part}-warnings.tsv").write_text("cause\tcount\nodd line\t2\n")
    assert "Warning for the background: 2 x odd line." in closing_message(own)


def test_another_language_does_not_take_the_published_clusters():
    changes = {"clustering": {"from_published": True}, "matrix": {"vocabulary": 10_000}}
    assert "published" in study(**changes).clusters()
    assert "published" not in study(**changes, corpora=[CZECH], background=[BACKGROUND]).clusters()


@pytest.mark.slow
def test_only_its_target_reaches_a_corpus_for_replication(folder):
    sources = {"sources": [{"name": "chains", "planned": True}]}
    write_study(folder, **beside_dutch(replication=True, use=["knowledge"]), knowledge=sources)
    assert "czech" not in str(planned(folder))
    jobs = planned(folder, "replication")
    assert {rule for rule in jobs if "czech" in str(jobs[rule])} == {
        *("annotate", "pairs", "data_table", "rank_pairs", "judge_sources")
    }


@pytest.mark.slow
def test_two_languages_each_get_their_own_clusters(folder):
    changes = beside_dutch(genres=["news", "tale"]) | {"background": [DUTCH_BACKGROUND, BACKGROUND], "sizes": [4]}
    write_study(folder, **changes, knowledge={"sources": [{"name": "books", "planned": True, "use": ["answer"]}]})
    assert "As czech is Czech, it goes without" in snakemake(folder).stdout
    tables = folder / "results/tiny/tables"
    assert [(row["language"], row["nouns"]) for row in read_tsv(tables / "background.tsv")] == [
        ("nl", "200"),
        ("cs", "8"),
    ]
    whole, *genres = (row for row in read_tsv(tables / "answer.tsv") if row["language"] == "cs")
    assert (whole["coverage"], whole["average_precision"]) == ("1", "1")
    assert [row["group"] for row in genres] == ["news", "tale"]
    assert sum(int(row["links"]) for row in genres) == int(whole["links"])


@pytest.mark.slow
def test_a_study_without_a_grid(folder):
    write_study(
        folder, corpora=[CZECH], knowledge={"sources": [{"name": "books"}, {"name": "chains", "planned": True}]}
    )
    assert "`background` has no Czech text" in snakemake(folder).stdout
    results = folder / "results/tiny"
    assert [row["source"] for row in read_tsv(results / "tables/answer.tsv")] == ["chains"]
    assert "Czech" in (results / "report.html").read_text("utf-8") and not (results / "clusters").exists()
