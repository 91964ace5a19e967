"""Sources from a user's files, published without a word of them, and then taken up again."""

import shutil

import numpy as np
import pytest
from click.testing import CliRunner

from nouncoref.cli import main
from nouncoref.report.rows import read_rows, select
from studies import ROOT, planned, snakemake, write_study

pytestmark = pytest.mark.slow
NOUNS = ["gemeente", "raad", "bedrijf", "club", "ploeg", "auto", "wagen", "man", "vrouw", "stad"]


def test_brown_clusters_give_scores_and_enter_no_other_published_file(tiny, checkout, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "study")
    words = [word for noun in NOUNS for word in (noun, f"geheim{noun}")]
    (folder / "paths").write_text("".join(f"{n // 4:011b}\t{word}\t5\n" for n, word in enumerate(words)))
    vectors = np.random.default_rng(1).normal(size=(len(words), 4))
    (folder / "vectors.txt").write_text(
        "".join(f"{w} {' '.join(map(str, v))}\n" for w, v in zip(words, vectors, strict=True))
    )
    sources = [
        {"name": "theirs", "kind": "brown", "path": "paths", "planned": True},
        {"name": "vectors", "path": "vectors.txt", "use": ["table", "answer", "sizes"]},
        {"name": "is_a", "texts": [{"path": str(ROOT / "resources/sample/gold")}]},
    ]
    corpora = [{"name": "news", "path": "my gold", "brown_resolver": True}]
    write_study(folder, knowledge={"sources": sources}, report={"sentences": False}, corpora=corpora)
    snakemake(folder, root=checkout)
    out = folder / "results/tiny"
    rows = read_rows(out / "tables/knowledge.tsv")
    assert len(rows) == 4 * 2 * 3 * 2  # sources, splits, learners, subsets
    assert all(0 < row["coverage"] < 1 for row in select(rows, pairs="all") if row["source"] != "none")
    page, answers = (out / "report.html").read_text(), select(read_rows(out / "tables/answer.tsv"), group="all")
    assert [(row["source"], row["verdict"]) for row in answers] == [("theirs", None), ("vectors", None)]  # of few words
    assert "No verdict on word vectors" in page and "vectors helps" not in page
    assert {row["source"] for row in read_rows(out / "tables/knowledge_sizes.tsv")} == {"theirs", "vectors"}

    files = [f for f in out.rglob("*") if f.is_file() and f.relative_to(out).parts[0] not in ("work", "logs")]
    assert len(files) > 50
    assert [f.name for f in files if b"geheim" in f.read_bytes() or b"00000000100" in f.read_bytes()] == []
    resolver = planned(folder, "resolver", "--config", "resolver={keep_layers: [news]}", root=checkout)
    assert "train_resolver" in resolver and any("ranker-brown" in batch for batch in resolver["predict"])
    assert resolver["brown_clusters"] == ["results/tiny/work/brown/theirs.tsv"]
    (folder / "paths").write_text("01\tauto\t5\n")
    changed = planned(folder, root=checkout).keys() - {"latex_table", "latex_files", "page", "input_checksums"}
    changed = {rule for rule in changed if not rule.startswith(("join_", "draw_"))} - {"methods"}
    of_sources = {"try_source", "knowledge_tables", "knowledge_figures", "rank_pairs", "judge_sources", "vary_source"}
    assert changed == of_sources  # so no model or cluster file reads it

    shown = CliRunner().invoke(main, ["compare", str(tiny / "results/tiny"), str(out)]).output
    assert "knowledge.sources[0].kind" in shown and "boosted trees: only in B" in shown
