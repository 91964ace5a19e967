"""Average precision under a bootstrap, and the gain over the better rival."""

import numpy as np
import pytest
from sklearn.metrics import average_precision_score, f1_score

from nouncoref.evaluate.rates import Elsewhere
from nouncoref.evaluate.resampled import RESAMPLES, Resampled, gain_over


@pytest.mark.parametrize("seed", range(3))
def test_scores_are_scikit_learns_on_the_pairs_of_the_drawn_units(seed):
    rng = np.random.default_rng(seed)
    unit, label = rng.integers(12, size=400), rng.random(400) < 0.2
    fold, scores = unit % 3, np.round(rng.normal(size=(2, 400)) + label, 1)  # with ties
    resampled, drawn = Resampled(label, fold, unit, seed), np.random.default_rng(seed).integers(12, size=(1, 12))[0]
    for place, units in enumerate([range(12), drawn]):
        rows = np.concatenate([np.flatnonzero(unit == number) for number in units])
        folds = [rows[fold[rows] == number] for number in np.unique(fold[rows])]
        each = [np.mean([average_precision_score(label[own], run[own]) for run in scores]) for own in folds]
        expected = np.average(each, weights=[label[own].sum() for own in folds])
        assert resampled.average_precision(scores)[place] == pytest.approx(expected)
        assert resampled.f1(scores[0] > 0.5)[place] == pytest.approx(f1_score(label[rows], scores[0, rows] > 0.5))


def test_a_system_must_beat_both_rivals():
    noise = np.append(0, np.random.default_rng(1).normal(size=RESAMPLES)) / 100
    system, weak, close = 0.3 + noise, np.full_like(noise, 0.1), np.full_like(noise, 0.29)
    assert gain_over(system, [weak], 0.05).p == 2 / (RESAMPLES + 1)
    found = gain_over(system, [weak, close], 0.05)
    assert found == gain_over(system, [close], 0.05)
    assert found == pytest.approx((0.01, 0.01 - 0.0196, 0.01 + 0.0196, 0.317), rel=0.1, abs=0.002)
    assert gain_over(system, [system], 0.05) == (0, 0, 0, 1)


def test_one_unit_gives_no_interval():
    resampled = Resampled(np.array([1, 0, 1]), np.zeros(3, int), np.zeros(3, int), 1)
    best, worst = (resampled.average_precision(np.array(scores)) for scores in ([2.0, 0, 1], [0.0, 0, 0]))
    assert gain_over(best, [worst], 0.05) == (pytest.approx(1 / 3), None, None, None)


def test_a_sum_leaves_out_the_rows_own_unit():
    key, unit, values = np.random.default_rng(1).integers(4, size=(3, 60))
    expected = [values[(key == k) & (unit != u)].sum() for k, u in zip(key, unit, strict=True)]
    assert Elsewhere(key * 10**12, unit).sum(values).tolist() == expected
