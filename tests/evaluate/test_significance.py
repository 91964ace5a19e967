"""Intervals and tests, against scipy's and on nine generated documents of unequal size. `-s` prints the rates."""

from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from nouncoref.evaluate.significance import compare, holm, interval, randomisation_test
from nouncoref.report.estimates import SCORES

F = SCORES["f1"]
LINKS = np.array([60, 110, 180, 260, 350, 480, 640, 900, 1500])  # per document
LEVEL = 0.05


def generate(rng, effect=0.0, shuffles=1, links=LINKS):
    """Two systems' counts. Documents differ in difficulty, and each suits each system by chance."""
    difficulty = rng.normal(0, 0.08, (len(links), 1))

    def system(gain, runs):
        recall = np.clip(0.4 + gain + difficulty + rng.normal(0, 0.02, (len(links), runs)), 0, 1)
        tp = rng.binomial(links[:, None], recall)
        return np.stack([tp, rng.poisson(links[:, None] * 0.4, tp.shape), links[:, None] - tp], axis=-1)

    return system(effect, 1), system(0, shuffles)


def f_of(counts):
    tp, fp, fn = counts.reshape(-1, 3).sum(axis=0)
    return 2 * tp / (2 * tp + fp + fn)


def scipy_p(a, b):
    both, documents = np.concatenate([a, b]), np.arange(len(a))
    return stats.permutation_test(
        (documents, documents + len(a)),
        lambda one, other: f_of(both[one]) - f_of(both[other]),
        permutation_type="samples",
        n_resamples=np.inf,
    ).pvalue


@pytest.mark.parametrize("seed", range(4))
def test_the_exact_p_is_scipys(seed):
    a, b = generate(np.random.default_rng(seed), 0.02)
    assert randomisation_test(a, b, F, 512, 1) == pytest.approx((scipy_p(a, b), 2 / 512))


def test_random_swaps_come_near_the_exact_p_and_never_give_zero():
    links = np.tile(LINKS, 2)[:14]
    a, b = generate(np.random.default_rng(1), 0.02, links=links)
    drawn, exact = (randomisation_test(a, b, F, resamples, 1)[0] for resamples in (10_000, 2**14))
    assert drawn == pytest.approx(exact, abs=0.015)
    assert randomisation_test(*generate(np.random.default_rng(1), 0.5, links=links), F, 99, 1) == (0.01, 0.01)


def test_only_documents_that_differ_lower_the_smallest_p():
    a, b = generate(np.random.default_rng(1), 0.3)
    assert randomisation_test(a, b, F, 10_000, 1) == (2 / 512, 2 / 512)
    b[3:] = a[3:]
    assert randomisation_test(a, b, F, 10_000, 1) == (scipy_p(a, b), 2 / 8)
    assert compare(a, a, F, 100, LEVEL, 1) == (0, 0, 0, 1, 1)


def test_the_interval_is_scipys_at_the_widened_level():
    a, _ = generate(np.random.default_rng(1))
    widened = 2 * stats.norm.cdf(np.sqrt(9 / 8) * stats.t.ppf(0.975, 8)) - 1
    theirs = stats.bootstrap(
        [np.arange(9)], lambda drawn: f_of(a[drawn]), confidence_level=widened, method="percentile", rng=1
    )
    assert interval(a, F, 20_000, LEVEL, 2) == pytest.approx((f_of(a), *theirs.confidence_interval), abs=0.003)


def test_one_document_has_a_score_but_no_interval():
    estimate, low, high = interval(np.array([[[1, 1, 1]]]), F, 100, LEVEL, 1)
    assert estimate == 0.5 and np.isnan(low) and np.isnan(high)


def test_holm_is_the_closed_test_of_bonferronis():
    for p in np.random.default_rng(1).random((30, 4)).round(1) ** 2:
        families = [family for size in range(1, 5) for family in combinations(range(4), size)]
        closed = [max(min(1, len(f) * p[list(f)].min()) for f in families if n in f) for n in range(4)]
        assert holm(p) == pytest.approx(closed)


@pytest.mark.parametrize("shuffles", [1, 5])
def test_without_an_effect_one_is_claimed_no_more_often_than_the_level(shuffles):
    rng, trials = np.random.default_rng(1), 2000
    p = [randomisation_test(*generate(rng, 0, shuffles), F, 512, 1)[0] for _ in range(trials)]
    claims = sum(value <= LEVEL for value in p)
    families = sum(min(holm(p[n : n + 3])) <= LEVEL for n in range(0, trials - 2, 3))
    print(f"against {shuffles} run(s), false claims: {claims / trials:.1%}; per three: {families / (trials // 3):.1%}")
    assert stats.binomtest(claims, trials, LEVEL, "greater").pvalue > 0.01
    assert stats.binomtest(families, trials // 3, LEVEL, "greater").pvalue > 0.01
    assert claims > trials * LEVEL / 2  # nor is it a test that never claims


@pytest.mark.parametrize(("effect", "least_power"), [(0.03, 0.2), (0.1, 0.95)])
def test_a_planted_effect_is_found_and_lies_in_the_interval(effect, least_power):
    rng = np.random.default_rng(1)
    truth = 2 * (0.4 + effect) / (1.8 + effect) - 2 * 0.4 / 1.8
    results = [compare(*generate(rng, effect), F, 1000, LEVEL, 1) for _ in range(500)]
    power = np.mean([result.p <= LEVEL and result.difference > 0 for result in results])
    covered = np.mean([result.low <= truth <= result.high for result in results])
    print(f"a gain in F of {truth:.3f}: found in {power:.1%}, within the interval in {covered:.1%}")
    assert power >= least_power
    assert 0.9 <= covered < 0.99
