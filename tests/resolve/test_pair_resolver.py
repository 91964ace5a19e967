"""Hoste's resolver: its instances, classifiers and chains."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from nouncoref.corpus.formats import read_corpus
from nouncoref.learn.memory.classification import Classification
from nouncoref.pairs.nouns import Nouns
from nouncoref.pairs.wide_mentions import describe_wide
from nouncoref.resolve.chains import build_chains
from nouncoref.resolve.pair_classifier import Instances, capped
from nouncoref.resolve.pair_counts import filter_rows, window_rows
from studies import GOLD


@pytest.fixture(scope="module")
def m():
    return describe_wide(read_corpus(GOLD[:4]))


def partition(chains):
    return sorted(np.flatnonzero(chains == chain).tolist() for chain in set(chains))


def as_set(i, j):
    return set(zip(i.tolist(), j.tolist(), strict=True))


@pytest.mark.parametrize(
    ("strategy", "expected"),
    [
        ("closest_first", [[0], [1, 3], [2, 4]]),
        ("best_first", [[0, 3], [1], [2, 4]]),
        ("merge_all", [[0, 1, 2, 3, 4]]),
    ],
)
def test_chains(strategy, expected):
    links = [(0, 3, True, 0.9), (1, 3, True, 0.6), (2, 3, False, 1.0), (2, 4, True, 0.7), (0, 4, True, 0.7)]
    assert partition(build_chains(strategy, 5, *map(np.array, zip(*links, strict=True)))) == expected


def test_the_cap_takes_whole_anaphors():
    j = np.random.default_rng(0).integers(200, size=2000)
    kept = capped(j, 500, seed=1)
    assert 500 - np.bincount(j).max() < kept.sum() <= 500
    assert set(j[kept]).isdisjoint(j[~kept])
    assert np.array_equal(kept, capped(j, 500, seed=1))
    assert not np.array_equal(kept, capped(j, 500, seed=2))
    assert capped(j, 2000, seed=1).all()


def test_distant_positives_join_the_training_pairs_only(m):
    every, instances = np.ones(len(m), bool), Instances(m, Nouns(m), 1, [])
    pairs = [(i, j) for i, j in combinations(range(len(m)), 2) if m.document[i] == m.document[j]]
    near = {(i, j) for i, j in pairs if m.sentence[j] - m.sentence[i] <= 1}
    far = {(i, j) for i, j in pairs if m.entity[i] == m.entity[j]} - near
    assert as_set(*instances.pairs(every)[:2]) == as_set(*instances.training_pairs(every, 0)) == near
    assert as_set(*instances.training_pairs(every, 100)) == near | far
    assert as_set(*instances.training_pairs(every, 1)) - near == {
        (i, j) for j, i in {j: i for i, j in sorted(far)}.items()
    }
    blind = replace(m, entity=np.arange(len(m)))
    assert as_set(*Instances(blind, Nouns(blind), 1, []).pairs(every)[:2]) == near


@pytest.mark.parametrize(("model", "classifiers"), [("all", 1), ("ppc", 3)])
def test_filtered_pairs_keep_their_label_and_the_others_are_classified(m, model, classifiers):
    sizes = []

    class Yes:
        def fit(self, x, y):
            sizes.append(len(y))
            return self

        def classify(self, x):
            return Classification(np.ones(len(x), int), np.tile([1, 3], (len(x), 1)), None, None)

    instances = Instances(m, Nouns(m), 20, ["fhead", "fmatch"])
    training = instances.training_pairs(m.document > 0, 0)
    d = instances.classify(model, Yes, training, m.document == 0)
    assert (len(sizes), sum(sizes)) == (classifiers, len(training[0]))
    assert set(d.score[~d.filtered]) == {0.75}
    assert np.array_equal(d.positive[d.filtered], (m.text.codes[d.i] == m.text.codes[d.j])[d.filtered])
    assert set(d.positive[d.filtered]) == {False, True}


def test_anaphors_without_an_antecedent_in_the_window(m):
    i, j, _ = Instances(m, Nouns(m), 1, []).pairs(np.ones(len(m), bool))
    gaps = np.concatenate([np.diff(m.sentence[m.entity == entity]) for entity in set(m.entity)])
    total, *types = window_rows(m, i, j)
    assert (total["anaphors"], total["without_antecedent"]) == (len(gaps), (gaps > 1).sum())
    assert sum(row["pairs"] for row in types) == total["pairs"] == len(i)
    rows = {row["filters"]: row for row in filter_rows(m, i, j, ["fdef", "fmatch"])}
    assert rows["none"]["share_without_antecedent"] == pytest.approx(total["share_without_antecedent"])
    both = rows["fdef+fmatch"]
    assert both["remaining_pairs"] + both["labelled_negative"] + both["labelled_positive"] == len(i)
