"""Nothing that is learned or chosen may depend on the documents on which it is scored."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from nouncoref.evaluate.pair_scores import counts_from_text
from nouncoref.experiments.comparisons import Comparison, Treatment
from nouncoref.experiments.inner_search import InnerFolds
from nouncoref.experiments.searches import SEARCHES, SearchExperiment
from nouncoref.experiments.splits import Design
from nouncoref.experiments.training_sets import downsampled, one_antecedent
from nouncoref.experiments.tuning import tuned_rows
from nouncoref.learn.search.trials import Candidate
from nouncoref.pairs.coded import Coded
from nouncoref.report.experiment_tables import search_scores, with_intervals

DESIGN = Design(outer_folds=3, nested=False, sample_pairs=400, seed=1)


def held_out(data):
    return np.isin(data.pairs.document, next(DESIGN.held_out(len(data.documents))))


def flipped(data, where):
    return replace(data, pairs=replace(data.pairs, label=data.pairs.label ^ where))


def unscored(row):
    """With the labels inverted, the same predictions trade true for false."""
    return row | {"tp": row["fp"], "fp": row["tp"], "fn": row["tn"], "tn": row["fn"]}


@pytest.mark.parametrize("search", SEARCHES)
def test_a_search_is_blind_to_held_out_labels_but_not_to_the_others(data, evaluations, search):
    def run(data):
        return next(SearchExperiment(data, DESIGN, evaluations, "memory", search, "groups", 2, 4).run())

    winner, tried = run(data)
    assert winner["tp"] and sum(winner[name] for name in ("tp", "fp", "fn", "tn")) == held_out(data).sum()
    assert run(flipped(data, held_out(data))) == (unscored(winner), tried)
    assert run(flipped(data, ~held_out(data)))[1] != tried


def test_tuning_is_blind_to_held_out_labels(data, evaluations):
    x = data.x(np.arange(len(data.pairs)))

    def run(data):
        return list(tuned_rows(x, data.pairs, data.documents, DESIGN, evaluations, 2, [1, 3]))

    rows = run(data)
    assert any(row["tp"] for row in rows)
    assert run(flipped(data, held_out(data))) == list(map(unscored, rows))


def test_rebalancing_and_filters_are_blind_to_held_out_labels_and_keep_every_test_pair(data, evaluations):
    def run(data):
        treatments = [
            Treatment("filtered", ["combi2"]),
            Treatment("even", rebalance=partial(downsampled, data.pairs, negatives_per_positive=1, seed=1)),
            Treatment("closest", rebalance=partial(one_antecedent, data.pairs)),
        ]
        comparison = Comparison(data, DESIGN, evaluations)
        rows = [row for treatment in treatments for row in comparison.rows(treatment, ["memory", "maxent"])]
        return [{name: row[name] for name in ("tp", "fp", "fn", "tn", "pairs", "training_pairs")} for row in rows]

    rows = run(data)
    assert {row["pairs"] for row in rows} == {held_out(data).sum()}
    assert len({row["training_pairs"] for row in rows}) == 3  # both learners get the same
    assert run(flipped(data, held_out(data))) == list(map(unscored, rows))


def test_inner_folds_cannot_profit_from_what_only_holds_within_a_document(evaluations):
    entity = np.arange(400) // 10
    x, y = entity[:, None], (entity % 3 == 0).astype(np.int8)

    def score(document):
        return InnerFolds(evaluations, "memory", {"entity": [0]}, x, y, document, 2)(Candidate(("entity",), ()))

    assert (score(entity // 10), score(np.arange(400) % 4)) == (0, 1)


def test_full_nesting_scores_every_pair_once(data, evaluations):
    experiment = SearchExperiment(data, replace(DESIGN, nested=True), evaluations, "memory", "default", "groups", 2, 1)
    winners = [winner for winner, _ in experiment.run()]
    for np_types in (["all"], ["pronoun", "name", "common"]):
        counts = [[w["tp"] + w["fn"], w["fp"] + w["tn"]] for w in winners if w["np_type"] in np_types]
        assert np.sum(counts, axis=0).tolist() == np.bincount(data.pairs.label)[::-1].tolist()


def test_with_a_split_by_group_no_author_is_on_both_sides_of_any_fold(data, monkeypatch):
    """The spy's one feature is the author."""
    authors = Coded.of("aabbcc")
    grouped = replace(data, mentions=replace(data.mentions, groups=authors))
    monkeypatch.setattr(type(data), "x", lambda self, rows: np.tile(authors.codes[self.pairs.document[rows], None], 60))
    monkeypatch.setattr(SearchExperiment, "_units", lambda self, x: {"clusters": [0]})
    shared = []

    class Spy:
        def predict(self, learner, parameters, x, y, queries):
            shared.append(bool(set(x[:, 0]) & set(queries[:, 0])))
            return np.zeros(len(queries), np.int8)

    def leaks(design):
        shared.clear()
        list(SearchExperiment(grouped, design, Spy(), "memory", "default", "groups", 2, 1).run())
        list(Comparison(grouped, design, Spy()).rows(Treatment("default"), ["memory"]))
        x = grouped.x(np.arange(len(data.pairs)))
        list(tuned_rows(x, data.pairs, data.documents, design, Spy(), 2, [1], authors.codes))
        return any(shared)

    assert (leaks(DESIGN), leaks(replace(DESIGN, nested=True, by_group=True))) == (True, False)


def test_the_counts_per_document_give_the_score_and_its_interval(data, evaluations):
    design = replace(DESIGN, nested=True)
    winners = [
        {"corpus": "news"} | winner
        for search in ("default", "backward")
        for winner, _ in SearchExperiment(data, design, evaluations, "memory", search, "groups", 2, 3, True).run()
    ]
    pooled = search_scores(winners)
    rows = with_intervals(pooled, {"resamples": 200, "level": 0.05, "seed": 1})
    for before, row in zip(pooled, rows, strict=True):
        counts = counts_from_text([before["per_document"]])
        assert (len(counts), counts.sum(axis=0).tolist()) == (6, [row["tp"], row["fp"], row["fn"]])
        assert row["f1_low"] <= row["f1"] <= row["f1_high"] and row["gain"] == pytest.approx(before["gain"])
        assert ("gain_low" in row) == (row["condition"] == "backward")
