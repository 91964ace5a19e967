import re

import pytest

from nouncoref.report.experiment_tables import beside_hoste, influences, parameter_spread, search_scores
from nouncoref.report.rows import read_rows, select
from nouncoref.report.tuned_tables import tuned_contrasts
from nouncoref.study.layout import RESOURCES

HOSTE = read_rows(RESOURCES / "papers/hoste.tsv")
SLIDE_NAMES = {"gain_ratio": "GR", "hill_climbing": "bi.hill."}


def test_hostes_f_follows_from_her_precision_and_recall_but_for_two_rows():
    rows = [row for row in HOSTE if row["precision"]]
    wrong = [row["f1"] for row in rows if abs(2 / (1 / row["precision"] + 1 / row["recall"]) - row["f1"]) > 0.001]
    assert (len(rows), wrong) == (76, [0.6414, 0.6316])


def test_hostes_selection_table_is_that_of_her_slide(shared):
    slides = (shared / "papers/hoste-2008-talk.txt").read_text(encoding="utf-8")
    printed = re.findall(r"^\| (\S+) \|((?: \d+\.\d\d \|){8})$", slides, re.MULTILINE)
    rows = select(HOSTE, table="selection")
    assert [[name, *cells.split()[::2]] for name, cells in printed] == [
        [SLIDE_NAMES.get(both[0]["condition"], both[0]["condition"])]
        + [f"{100 * row[score]:.2f}" for row in both for score in ("accuracy", "precision", "recall", "f1")]
        for both in zip(rows[::2], rows[1::2], strict=True)
    ]


def winner(search, np_type, tp, inner_tp, learner="memory", fold=1):
    """With ten errors of each kind, F is tp / (tp + 10)."""
    errors = dict.fromkeys(("fp", "fn", "inner_fp", "inner_fn"), 10)
    sizes = dict.fromkeys(("evaluations", "training_pairs", "training_positives", "training_anaphors"), 1)
    words = dict.fromkeys(("features", "dropped", "parameters", "finished", "held_out")) | {"clusters": "kept"}
    key = {"corpus": "c", "learner": learner, "search": search, "np_type": np_type, "fold": fold}
    return key | errors | sizes | words | {"tp": tp, "tn": 70, "inner_tp": inner_tp}


def test_ppc_and_outer_folds_pool_counts_not_scores():
    rows = search_scores(
        [
            winner("default", "pronoun", 90, 0),
            winner("default", "pronoun", 0, 0, fold=2),
            winner("default", "name", 0, 0),
        ]
    )
    assert {row["np_type"]: row["f1"] for row in rows} == {"ppc": 90 / 120, "pronoun": 90 / 110, "name": 0}
    assert [row["clusters"] for row in rows] == [None, "kept; kept", "kept"]


def test_optimism_is_the_part_of_the_inner_gain_that_does_not_carry_over():
    _, searched = search_scores([winner("default", "all", 10, 10), winner("backward", "all", 15, 40)])
    assert [searched[name] for name in ("inner_gain", "gain", "optimism")] == pytest.approx([0.3, 0.1, 0.2])


def test_hostes_figures_stand_only_beside_the_same_condition():
    ours = search_scores([winner(search, "name", 10, 10, "ripper") for search in ("default", "genetic", "parameters")])
    assert [row.get("hoste_f1") for row in beside_hoste(select(ours, np_type="name"), HOSTE, "genetic")] == [
        0.6021,
        0.6587,
        None,
    ]


def test_spread_is_within_a_learner_and_gap_between_learners():
    scores = {"memory": [0.5, 0.2, 0.6], "ripper": [0.45, 0.4]}
    key = {"corpus": "c", "fold": 1, "np_type": "all"}
    rows = parameter_spread([key | {"learner": name, "inner_f1": f} for name in scores for f in scores[name]])
    found = [row[name] for row in rows for name in ("spread", "default_gap", "best_gap")]
    assert found == pytest.approx([0.4, 0.05, 0.15, 0.05, 0.05, 0.15])


def test_an_influence_is_the_range_of_its_own_options():
    held_out = {"default": 10, "backward": 30, "gain_ratio": 0, "parameters": 15, "genetic": 40}
    rows = [winner(search, "all", tp, 1) for search, tp in held_out.items()] + [
        winner("default", "all", 15, 1, "ripper")
    ]
    for learner in ("memory", "ripper"):
        rows += [
            {"corpus": "c", "learner": learner, "condition": c, "f1": f} for c, f in [("default", 0.5), ("1", 0.3)]
        ]
    ranges = {row["choice"]: row["range"] for row in influences(rows) if row["learner"] != "ripper"}
    assert ranges == pytest.approx(
        {
            "learner": 0.1,
            "feature selection": 0.75,
            "parameters": 0.1,
            "features and parameters": 0.3,
            "class balance": 0.2,
        }
    )


def test_the_tuned_contrasts_use_the_main_size_and_pair_the_documents():
    hits = {("baseline", None): 10, ("same_head", None): 15, ("clusters", 2): 90}
    hits |= {("clusters", 10): 15, ("clusters_same_head", 10): 30, ("shuffled_clusters", 10): 40}
    rows = [
        {"corpus": "c", "options": "tuned", "features": features, "size": size, "tp": tp, "fp": 10, "fn": 10}
        for (features, size), tp in hits.items()
        for _ in range(9)
    ]
    contrasts = list(tuned_contrasts(rows, 10, {"resamples": 1000, "level": 0.05, "seed": 1}))
    assert [row["difference"] for row in contrasts] == pytest.approx([0.1, 0, 0.15, -0.2])
    assert [row["p_corrected"] for row in contrasts] == pytest.approx([8 / 512, 1, 8 / 512, 8 / 512])
