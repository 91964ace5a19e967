"""The recipes of docs/extending.md, each pasted into one place of a copy of the workflow."""

import re
import shutil

import pytest

from nouncoref.report.rows import read_rows, select
from studies import GOLD, ROOT, snakemake, write_study

pytestmark = pytest.mark.slow


def recipe(name):
    blocks = re.findall("```python\n(.*?)```", (ROOT / "docs/extending.md").read_text(), re.DOTALL)
    return next(block for block in blocks if name in block)


def test_a_resolver_a_feature_and_a_split_with_transfer_and_another_tool(checkout, tmp_path):
    package = checkout / "workflow/nouncoref"
    (package / "resolve/systems/same_text.py").write_text(recipe("class SameText"))
    for file, name in {"pairs/meaning.py": "def same_ending", "evaluate/splits.py": "def by_turns"}.items():
        with (package / file).open("a") as source:
            source.write("\n\n" + recipe(name))
    with (package / "pairs/conditions.py").open("a") as source:
        source.write(f"FEATURE_SETS |= {{{recipe('FeatureSet(')}}}")

    folder = tmp_path / "study"
    (folder / "other").mkdir(parents=True)
    for file in GOLD[1::5]:
        shutil.copy(file, folder / "other")
    resolver = {
        "keep_layers": ["news", "other"],
        "systems": {"all": [], "ppc": [], "ranker": [], "same_text": ["gold", "detected"]},
        "rounds": 5,
        "batches": 1,
        "transfer": [{"train": "other", "test": "news"}],
        "responses": [{"name": "theirs", "corpus": "news", "path": "my gold"}],
    }
    corpora = [{"name": "news", "path": "my gold"}, {"name": "other", "path": "other"}]
    changes = {
        "folds": {"count": 2, "split": "turns", "jobs": "per_run"},
        "contrasts": [["same_ending", "same_head"]],
        "sizes": [10],
    }
    write_study(folder, corpora=corpora, resolver=resolver, **changes)
    names = ("resolver", "resolver_contrasts", "transfer", "contrasts")
    snakemake(folder, *(f"results/tiny/tables/{name}.tsv" for name in names), root=checkout)
    scores, contrasts, transfer, of_pairs = (read_rows(folder / f"results/tiny/tables/{name}.tsv") for name in names)

    totals = {(r["system"], r["mentions"]): r["conll"] for r in select(scores, corpus="news", document="all")}
    assert 0 < totals["same_text", "detected"] < totals["same_text", "gold"] < totals["theirs", "gold"] == 1
    (theirs,) = select(contrasts, system="theirs", reference="same_text")
    assert theirs["difference"] == pytest.approx(1 - totals["same_text", "gold"])
    (moved,) = select(transfer, train="other", test="news", mentions="gold")
    assert moved["low"] < moved["conll"] == totals["same_text", "gold"] < moved["high"]  # it learns nothing
    assert select(of_pairs, corpus="news", status="planned")[0]["run"] == "turns/same_ending"
