from dataclasses import replace

import numpy as np
import pytest

from nouncoref.errors import InputError
from nouncoref.evaluate.instances import Pairs
from nouncoref.experiments.searches import SearchExperiment
from nouncoref.experiments.splits import Design
from nouncoref.experiments.training_sets import downsampled, one_antecedent
from nouncoref.pairs.feature_groups import GROUPS, WORD_VALUED


def test_three_of_nine_documents_are_held_out_and_nesting_holds_out_each_once():
    (fixed,), nested = (list(Design(3, nested, 1, 1).held_out(9)) for nested in (False, True))
    assert fixed.tolist() == nested[0].tolist() and len(fixed) == 3
    assert sorted(np.concatenate(nested)) == list(range(9))


@pytest.mark.parametrize(("documents", "folds"), [(2, 3), (2, 2), (3, 2)])
def test_too_few_documents_are_refused(documents, folds):
    with pytest.raises(InputError, match=f"{documents} documents are too few"):
        Design(folds, False, 1, 1).held_out(documents)


@pytest.mark.parametrize("seed", range(3))
def test_a_sample_is_the_fewest_whole_anaphors_that_reach_its_size(data, seed):
    pairs, rows = data.pairs, np.flatnonzero(data.pairs.document > 0)
    small, large, everything = (Design(3, False, size, seed).sample(pairs, rows) for size in (200, 600, 10**6))
    assert small.tolist() == rows[np.isin(pairs.j[rows], pairs.j[small])].tolist()
    assert 200 <= len(small) < 200 + np.bincount(pairs.j).max()
    assert set(small) < set(large) < set(everything) == set(rows)


def test_downsampling_keeps_the_positives_and_the_ratio(data):
    label, rows = data.pairs.label, np.flatnonzero(data.pairs.document > 0)
    few, more, everything = (downsampled(data.pairs, rows, ratio, 1) for ratio in (1, 2, 1000))
    assert np.bincount(label[more]).tolist() == [2 * label[rows].sum(), label[rows].sum()]
    assert set(few) < set(more) < set(everything) == set(rows)


def test_positive_selection_keeps_the_closest_antecedent_and_all_negatives(data):
    p, closest = data.pairs, {}
    for i, j in zip(p.i[p.label == 1], p.j[p.label == 1], strict=True):
        closest[j] = max(i, closest.get(j, i))
    expected = [row for row in range(len(p)) if not p.label[row] or p.i[row] == closest[p.j[row]]]
    assert one_antecedent(p, np.arange(len(p))).tolist() == expected
    assert len(expected) < len(p)


@pytest.mark.parametrize("learner", ["memory", "ripper"])
def test_selection_finds_a_class_that_is_planted_in_the_cluster_features(data, evaluations, learner):
    label = data.x(np.arange(len(data.pairs)))[:, data.names.index("same_cluster")].astype(np.int8)
    planted = replace(data, pairs=replace(data.pairs, label=label))
    experiment = SearchExperiment(planted, Design(3, False, 600, 1), evaluations, learner, "gain_ratio", "groups", 2, 2)
    winner, _ = next(experiment.run())
    assert (winner["features"], winner["clusters"], winner["fp"], winner["fn"]) == ("clusters", "kept", 0, 0)


@pytest.mark.parametrize("learner", ["memory", "ripper"])
def test_single_features_can_be_selected_and_ripper_gets_no_words(data, evaluations, learner):
    experiment = SearchExperiment(data, Design(3, False, 200, 1), evaluations, learner, "default", "features", 2, 1)
    offered = set(next(experiment.run())[0]["features"].split())
    assert len(offered) > len(GROUPS)
    assert offered & WORD_VALUED == (WORD_VALUED if learner == "memory" else set())


@pytest.mark.parametrize("search", ["default", "hill_climbing", "genetic"])
def test_an_np_type_that_the_corpus_lacks_has_empty_counts(data, evaluations, search):
    kept = ~data.of_type("name")
    nameless = replace(data, pairs=Pairs(*(column[kept] for column in vars(data.pairs).values())))
    experiment = SearchExperiment(nameless, Design(3, False, 100, 1), evaluations, "memory", search, "groups", 2, 2)
    sizes = {w["np_type"]: w["training_pairs"] + w["tn"] for w, _ in experiment.run()}
    assert [np_type for np_type, size in sizes.items() if not size] == ["name"]
