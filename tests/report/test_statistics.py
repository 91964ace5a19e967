"""From generated scores of every run of `extended`, with known effects, to tables, findings and figures."""

from types import SimpleNamespace

import numpy as np
import pytest
import yaml

from nouncoref.evaluate.pair_scores import score_cells
from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report import findings
from nouncoref.report.rows import read_rows, select
from nouncoref.steps.report import extended_tables, figures, intervals
from nouncoref.study.runs import Runs
from nouncoref.tsv import write_tsv
from studies import ROOT

SETTINGS = yaml.safe_load((ROOT / "config.yaml").read_bytes()) | {"sizes": [2, 10, 50]}
RUNS = Runs(SETTINGS)
TABLES = ("intervals", "contrasts", "breakdown", "coverage")
EXTENDED = ("splits", "seed_spread", "learning_curves", "beside_thesis")


def study(folder, recall, runs=None, documents=9, coverage=0.9):
    """The tables of documents with 1000, 2000, ... links, of which a run finds the share `recall(run, document)`."""
    pooled, apart = [], []
    for run in runs or RUNS.default():
        links = 1000 * np.arange(1, documents + 1)
        tp = (links * [recall(run, document) for document in range(documents)]).round().astype(int)
        counts = np.stack([tp, links - tp, links - tp, 50 * links], axis=1)  # so that F is the recall
        values = {"training_pairs": 9, "distinct_values": 40 + 3 * len(FEATURE_SETS[run.condition.features].features)}
        for pairs in ("all", "different_heads"):
            cells = {"corpus": "2002", **run.cells(), "pairs": pairs}
            values = {
                "training_pairs": 100,
                "distinct_values": 40 + 3 * len(FEATURE_SETS[run.condition.features].features),
            }
            pooled.append(cells | score_cells(counts.sum(axis=0)) | values)
            apart += [cells | {"document": n} | score_cells(row) for n, row in enumerate(counts)]
    shares = {f"{kind}_in_vocabulary": coverage for kind in ("common_nouns", "names", "heads", "pairs")}
    for name, rows in {"scores": pooled, "document_scores": apart, "data": [{"corpus": "2002"} | shares]}.items():
        write_tsv(folder / f"{name}.tsv", rows)
    planned = [[f"document/{RUNS.conditions(name)[0].name}" for name in pair] for pair in SETTINGS["contrasts"]]
    inputs = (folder / f"{name}.tsv" for name in ("scores", "document_scores", "data"))
    resampling = {"resamples": 512, "level": 0.05, "seed": 1}
    intervals.main(*inputs, planned, "document", 10, resampling, 0.5, *(folder / f"{name}.tsv" for name in TABLES))
    return SimpleNamespace(**{name: read_rows(folder / f"{name}.tsv") for name in TABLES})


def answer(tables):
    return " ".join(findings.answer(tables.contrasts, tables.coverage[0], 0.05))


def by_features(**recalls):
    return lambda run, document: recalls.get(run.condition.features, 0.3) + document / 100


def test_meaning_that_helps_is_found_by_all_three_contrasts(tmp_path):
    tables = study(tmp_path, by_features(clusters=0.4, clusters_same_head=0.5))
    planned = select(tables.contrasts, status="planned")
    assert [row["difference"] for row in planned] == pytest.approx([0.1, 0.2, 0.1])
    assert {(row["p"], row["p_corrected"], row["verdict"]) for row in planned} == {(2 / 512, 6 / 512, "higher")}
    assert {row["verdict"] for row in select(tables.contrasts, status="exploratory")} == {None}
    assert answer(tables).count("significantly higher") == 3
    assert "smallest attainable 0.0117" in answer(tables)
    assert "meaning helps: " in answer(tables)


def test_a_gain_that_shuffled_clusters_beat_is_not_credited_to_meaning(tmp_path):
    text = answer(study(tmp_path, by_features(clusters=0.4, shuffled_clusters=0.45)))
    assert "significantly higher" in text and "significantly lower" in text
    assert text.startswith("F is higher with clusters than with the baseline. The test cannot tell clusters + same")
    assert "cannot be credited to meaning" in text


def test_not_significant_is_not_worded_as_no_effect(tmp_path):
    def recall(run, document):
        return 0.3 + 0.01 * (-1) ** document * (run.condition.features in ("clusters", "clusters_same_head"))

    text = answer(study(tmp_path, recall))
    assert text.count("leaves open a real difference") == 3
    assert "neither show nor rule out" in text
    assert "no effect" not in text and "significantly" not in text


@pytest.mark.parametrize("documents", [1, 4])
def test_too_few_documents_are_named_as_the_reason(tmp_path, documents):
    text = answer(study(tmp_path, by_features(clusters=0.9, clusters_same_head=0.9), documents=documents))
    assert text.count("With so few documents") == 3


def test_a_corpus_outside_the_vocabulary_gets_no_conclusion(tmp_path):
    text = answer(study(tmp_path, by_features(clusters=0.5), coverage=0.2))
    assert text.startswith("This corpus cannot test the clusters: 20.0%")
    assert "meaning" not in text


def test_shuffles_are_one_condition_with_their_mean(tmp_path):
    tables = study(tmp_path, lambda run, _: 0.2 + (run.condition.seed or 0) / 10)
    (row,) = select(tables.intervals, features="shuffled_clusters", pairs="all")
    assert (row["runs"], row["f1_min"], row["f1"], row["f1_max"], row["added_values"]) == (5, 0.3, 0.5, 0.7, 6)
    assert select(tables.contrasts, status="planned")[2]["difference"] == pytest.approx(-0.2)
    assert select(tables.breakdown, condition="shuffled clusters, size 10")[0]["all"] == 0.5


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    """Each way in which a run can vary moves F by its own amount. Seed 2 favours size 2, and the others size 50."""

    def recall(run, _):
        c, clustered = run.condition, run.condition.features == "clusters"
        leak = {"group": -0.02, "document": 0, "contiguous": 0.03, "shuffled": 0.2}[run.split]
        favoured = c.size == (2 if c.seed == 2 else 50)
        less_data = (200 - (run.training_percent or 100) - (c.background_percent or 100)) / 1000
        return 0.3 + clustered * (0.1 + leak + 0.01 * favoured) + 0.05 * (c.features == "cosine") - less_data

    folder = tmp_path_factory.mktemp("extended")
    study(folder, recall, RUNS.extended(set(FEATURE_SETS), [25, 50]))
    outputs = (folder / f"{name}.tsv" for name in EXTENDED)
    extended_tables.main(folder / "intervals.tsv", ROOT / "resources/papers/thesis.tsv", 10, *outputs)
    return folder


def test_other_splits_seeds_and_amounts_stay_out_of_the_contrasts(extended):
    rows = select(read_rows(extended / "contrasts.tsv"), pairs="all", question="gain")
    assert len({row["condition"] for row in rows}) == len(rows)
    assert select(rows, condition="clusters, size 10")[0]["difference"] == pytest.approx(0.1)
    assert "The highest, picked after seeing the scores, is cosine, at +0.050" in findings.best_chance(rows)[-1]


def test_each_split_shows_its_leak(extended):
    assert (
        "+0.080 under group folds, +0.100 under document folds, +0.130 under contiguous folds and +0.300 under shuffled"
        in findings.leaks(read_rows(extended / "splits.tsv"))[0]
    )


def test_a_best_size_that_changes_with_the_seed_is_said_to(extended):
    rows = read_rows(extended / "seed_spread.tsv")
    assert [(row["size"], row["best_for_seeds"]) for row in rows] == [(2, 1), (10, 0), (50, 2)]
    assert "No single size is best" in findings.seeds(rows)[0]


def test_learning_curves_end_at_all_the_data(extended):
    rows = select(read_rows(extended / "learning_curves.tsv"), features="clusters")
    assert [(row["data"], row["percent"], row["f1"]) for row in rows] == [
        *(("training", n, pytest.approx(0.3 + n / 1000)) for n in (12, 25, 50, 100)),
        *(("background", n, pytest.approx(0.3 + n / 1000)) for n in (25, 50, 100)),
    ]


def test_the_thesis_stands_beside_contiguous_folds(extended):
    (row,) = select(read_rows(extended / "beside_thesis.tsv"), size=10, same_on_match=1)
    assert (row["f1"], row["thesis_f1"]) == (0.43, 0.3689)


@pytest.mark.parametrize("kind", ["gains", "splits", "seed_spread", "learning_curves", "beside_thesis"])
def test_a_figure_is_vector_art_of_column_width_with_embedded_fonts(extended, tmp_path, kind):
    tables = [extended / f"{name}.tsv" for name in (*TABLES, *EXTENDED)]
    figures.main(tables, [f"{kind}-2002"], [2, 10, 50], 0, [tmp_path / "a.pdf"], [tmp_path / "a.png"])
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert b"/MediaBox [ 0 0 244.8 " in pdf and b"/FontFile2" in pdf
    assert b"/Subtype /Image" not in pdf and b"/Type3" not in pdf and b"CreationDate" not in pdf
