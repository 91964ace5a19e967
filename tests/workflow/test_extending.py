"""The shorter recipes of docs/extending.md, as plugins of one study. Its whole example is in test_installed.py."""

import shutil

import pytest

from nouncoref.report.rows import read_rows, select
from studies import GOLD, planned, recipe, snakemake, write_study

pytestmark = pytest.mark.slow
PLUGINS = {"same_text.py": "class SameText", "longer.py": "class Longer", "letters.py": "class Letters"}


def test_two_resolvers_and_a_source_with_transfer_and_another_tool(tmp_path):
    folder = tmp_path / "study"
    (folder / "other").mkdir(parents=True)
    for file in GOLD[1::5]:
        shutil.copy(file, folder / "other")
    for name, words in PLUGINS.items():
        (folder / name).write_text(recipe(words))
    resolver = {
        "keep_layers": ["news", "other"],
        "systems": {"all": [], "ppc": [], "ranker": ["gold"], "longer": ["gold"], "same_text": ["gold", "detected"]},
        "rounds": 5,
        "batches": 1,
        "transfer": [{"train": "other", "test": "news"}],
        "responses": [{"name": "theirs", "corpus": "news", "path": "my gold"}],
    }
    corpora = [{"name": "news", "path": "my gold"}, {"name": "other", "path": "other", "use": ["training"]}]
    knowledge = {"sources": [{"name": "letters"}]}
    write_study(folder, corpora=corpora, resolver=resolver, knowledge=knowledge, plugins=list(PLUGINS), sizes=[10])
    tables = [f"results/tiny/tables/{name}.tsv" for name in ("resolver", "resolver_contrasts", "transfer", "knowledge")]
    snakemake(folder, *tables)
    scores, contrasts, transfer, sources = (read_rows(folder / table) for table in tables)

    totals = {(r["system"], r["mentions"]): r["conll"] for r in select(scores, corpus="news", document="all")}
    assert 0 < totals["same_text", "detected"] < totals["same_text", "gold"] < totals["theirs", "gold"] == 1
    (theirs,) = select(contrasts, system="theirs", reference="entity_clusters")
    assert theirs["difference"] == pytest.approx(1 - totals["entity_clusters", "gold"])
    (longer,) = select(contrasts, system="longer_entity_clusters", reference="entity_clusters")
    assert longer["low"] < longer["high"]  # so the ranker itself does not get the feature
    (moved,) = select(transfer, train="other", test="news", system="same_text", mentions="gold")
    assert moved["low"] < moved["conll"] == totals["same_text", "gold"] < moved["high"]  # it learns nothing
    (letters,) = select(sources, source="letters", learner="rule", pairs="all", planned_split="yes")
    assert letters["against"] == "shuffled" and letters["coverage"] == 1 and letters["low"] < letters["high"]

    for name in ("same_text.py", "letters.py"):
        (folder / name).write_text(recipe(PLUGINS[name]) + "EDITED = True\n")
    jobs = planned(folder, *tables)
    assert all("same_text" in file for file in jobs["predict"]) and all("letters" in f for f in jobs["try_source"])
    assert jobs.keys().isdisjoint({"annotate", "pairs", "refine", "detect_mentions"})
