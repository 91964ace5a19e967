import numpy as np
import pandas as pd
import pytest
from wittgenstein import RIPPER

from nouncoref.learn.maxent import MaxentLearner
from nouncoref.learn.ripper import RipperLearner
from nouncoref.learn.svm import OneClassSvmLearner, SvmLearner


def concept(seed, rows=600, noise=0.0):
    """Class 1 is (a = 2 and b = 0) or c = 3; the codes are large and sparse."""
    random = np.random.default_rng(seed)
    x = random.integers(4, size=(rows, 5))
    y = ((x[:, 0] == 2) & (x[:, 1] == 0) | (x[:, 2] == 3)) ^ (random.random(rows) < noise)
    return x * 100_003, y.astype(np.int8)


@pytest.mark.parametrize("learner", [RipperLearner, MaxentLearner, SvmLearner])
def test_a_learner_learns_a_concept_and_ranks_by_it(learner):
    fitted, (x, y) = learner().fit(*concept(0)), concept(1)
    assert (fitted.predict(x) == y).mean() > 0.95
    assert fitted.scores(x)[y == 1].mean() > fitted.scores(x)[y == 0].mean()
    assert fitted.predict(x + 1).shape == y.shape  # codes that training did not hold
    assert fitted.predict(x[:0]).shape == (0,)


def test_ripper_writes_the_concept_out():
    x, y = concept(0)
    written = RipperLearner().fit(x, y).written("abcde", lambda column, code: str(code // 100_003))
    assert {frozenset(text.split(" and ")) for text, _, _ in written} == {
        frozenset(tests) for tests in (["c = 3"], ["a = 2", "b = 0"], ["otherwise"])
    }
    assert written[-1] == ("otherwise", (y == 0).sum(), 0)
    assert sum(positives for _, _, positives in written) == y.sum()


@pytest.mark.parametrize(("seed", "passes", "max_tests"), [(0, 2, None), (1, 0, None), (2, 1, 2), (3, 2, 4)])
def test_ripper_has_the_rules_and_predictions_of_the_library_without_our_index(seed, passes, max_tests):
    (x, y), (queries, _) = concept(seed, noise=0.15), concept(9)
    library = RIPPER(k=passes, max_rule_conds=max_tests, n_discretize_bins=None, random_state=seed)
    library.fit(pd.DataFrame(x), y, pos_class=1)
    ours = RipperLearner(passes, max_tests=max_tests, seed=seed).fit(x, y)
    assert ours.rules == [tuple((test.feature, test.val) for test in rule.conds) for rule in library.ruleset_.rules]
    assert ours.predict(queries).tolist() == library.predict(pd.DataFrame(queries))


def test_a_minimum_precision_drops_the_rule_that_is_mostly_wrong():
    random = np.random.default_rng(0)
    x = random.integers(4, size=(2000, 2))
    y = (random.random(2000) < np.array([0.02, 0.02, 0.3, 0.9])[x[:, 0]]).astype(np.int8)
    accepted = [set(x[RipperLearner(min_precision=least).fit(x, y).predict(x) == 1, 0]) for least in (0, 0.5)]
    assert accepted == [{2, 3}, {3}]


@pytest.mark.parametrize("positives", [0, 1, 2, 9])
def test_ripper_takes_the_majority_when_the_rows_are_alike(positives):
    y = (np.arange(9) < positives).astype(np.int8)
    assert RipperLearner().fit(np.zeros((9, 2), int), y).predict(np.zeros((1, 2), int)).tolist() == [positives == 9]


@pytest.mark.parametrize("learner", [SvmLearner, OneClassSvmLearner])
def test_svm_scores_are_those_of_libsvm(learner):
    fitted, (x, _) = learner().fit(*concept(0, noise=0.1)), concept(1, rows=300)
    x[::3, 1] = 7
    expected = fitted.model.decision_function(fitted._encoder.transform(x))
    assert fitted.scores(x) == pytest.approx(expected, abs=1e-4)


def test_the_one_class_svm_learns_from_the_positives_alone():
    (x, y), (queries, _) = concept(0), concept(1)
    both, alone = OneClassSvmLearner().fit(x, y), OneClassSvmLearner().fit(x[y == 1], y[y == 1])
    assert both.scores(queries) == pytest.approx(alone.scores(queries), abs=1e-4)
    assert both.predict(x[y == 1]).mean() == pytest.approx(0.5, abs=0.1)
