import numpy as np
import pytest

from nouncoref.evaluate.cross_validation import cross_validate, fold_instances, share_of_documents
from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.evaluate.rates import binned_rates
from nouncoref.evaluate.splits import assign_folds

DOCUMENT = np.repeat(np.arange(7), [50, 5, 30, 20, 20, 1, 74])
GROUP = np.array([0, 0, 1, 1, 2, 3, 3])


def pairs(label):
    return Pairs(DOCUMENT, DOCUMENT, DOCUMENT, label)


@pytest.mark.parametrize(("split", "unit"), [("document", DOCUMENT), ("group", GROUP[DOCUMENT])])
def test_a_unit_stays_in_one_fold(split, unit):
    fold = assign_folds(split, DOCUMENT, GROUP, 3, 0)
    assert set(fold) == {0, 1, 2}
    assert len(set(zip(unit, fold, strict=True))) == len(set(unit))


def test_contiguous_and_shuffled_folds_are_equally_large():
    contiguous, shuffled = (assign_folds(split, DOCUMENT, GROUP, 10, 1) for split in ("contiguous", "shuffled"))
    assert contiguous.tolist() == np.repeat(range(10), 20).tolist() == sorted(shuffled) != shuffled.tolist()


def test_no_learner_sees_a_pair_that_it_classifies():
    class Recogniser:
        gain_ratios = (0.0,)

        def fit(self, x, y):
            self.seen = x[:, 0]
            return self

        def predict(self, x):
            return np.isin(x[:, 0], self.seen)

    columns = Columns(["document"], DOCUMENT[:, None], np.array([False]))
    for split, recognised in (("document", 0), ("shuffled", 199)):
        fold = assign_folds(split, DOCUMENT, GROUP, 5, 0)
        outcome = cross_validate(Recogniser, columns, pairs(np.zeros(200, int)), fold, range(5))
        assert (outcome.predicted.min(), outcome.predicted.sum()) == (0, recognised)


def test_rates_by_hand():
    key, label, document = np.array([[1, 1, 1, 2, 2, 3, 0], [1, 0, 0, 0, 1, 1, 1], [0, 1, 2, 0, 2, 0, 0]])
    assert binned_rates(key, label, document, document < 2).tolist() == [2, 6, 6, 1, 2, 1, 0]


@pytest.mark.parametrize("seed", range(5))
def test_a_rate_ignores_the_labels_of_the_scored_and_the_described_document(seed):
    random = np.random.default_rng(seed)
    columns = Columns(["rate"], random.integers(0, 20, (200, 1)), np.array([True]))
    label, train = (random.random(200) < 0.2).astype(int), DOCUMENT != 0
    before = fold_instances(columns, pairs(label), train)
    after = fold_instances(columns, pairs(np.where(np.isin(DOCUMENT, (0, 6)), 1 - label, label)), train)
    assert (before == after)[DOCUMENT == 6].all()
    assert (before != after).any()
    assert (before == fold_instances(columns, pairs(np.where(train, label, 1 - label)), train)).all()


def test_shares_of_the_training_documents_are_nested():
    small, large = (set(DOCUMENT[share_of_documents(DOCUMENT, DOCUMENT != 3, percent, 1)]) for percent in (1, 50))
    assert (len(small), len(large)) == (1, 3)
    assert small < large < set(range(7)) - {3}
