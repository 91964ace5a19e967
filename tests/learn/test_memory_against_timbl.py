"""The engine gives real TiMBL's answers."""

import numpy as np
import pytest

from memory_cases import needs_timbl, random_options, tie_heavy
from nouncoref.learn.memory.learner import MemoryLearner
from nouncoref.learn.timbl import TimblLearner

pytestmark = needs_timbl

OPTIONS = [
    *["", "-k2", "-k7", "-k60", "-w0", "-w2", "-w3", "-w4", "-w0 -k3", "-mO:I2"],
    *["-mM", "-mM -k5", "-mM -k15 -L2", "-mJ", "-mJ -k3 -L3", "-mN", "-mN -k3", "-mO:N1-2", "-mM:O1:J2:N3:I4 -k2"],
    *["-dID", "-k3 -dID", "-mM -k5 -dID", "-k3 -dED:1", "-mJ -k4 -dED:2:0.5", "-a1", "-a1 -w0", "-a1 -w3 -mO:I1"],
]


def compare(options, x, y, queries):
    """Returns how many first votes were tied."""
    engine, timbl = MemoryLearner(options).fit(x, y), TimblLearner(options).fit(x, y)
    ours, theirs = engine.classify(queries), timbl.classify(queries)
    np.testing.assert_allclose(engine.gain_ratios, timbl.gain_ratios, rtol=0, atol=1e-12, err_msg=options)
    np.testing.assert_array_equal(ours.predictions, theirs.predictions, options)
    np.testing.assert_allclose(ours.distributions, theirs.distributions, rtol=1e-9, err_msg=options)
    np.testing.assert_allclose(ours.distances, theirs.distances, rtol=1e-14, atol=1e-15, err_msg=options)
    return ours.tied.sum()


@pytest.mark.parametrize("options", OPTIONS)
def test_each_option(options):
    for seed in range(8):
        compare(options, *tie_heavy(np.random.default_rng(seed), features=4 + seed % 3))


@pytest.mark.parametrize("seeds", [range(150), pytest.param(range(150, 1500), marks=pytest.mark.slow)], ids=str)
def test_random_mixes_of_options(seeds):
    ties = 0
    for rng in map(np.random.default_rng, seeds):
        features = rng.choice([1, 2, 3, 5, 8, 25])
        ties += compare(random_options(rng, features), *tie_heavy(rng, features))
    assert ties > len(seeds)


@pytest.mark.parametrize("options", ["", "-k3 -w0", "-mM -k5", "-mJ:N2,3 -k2"])
@pytest.mark.parametrize("features", [12, 30])
def test_rows_enough_for_a_deep_tree(options, features):
    rng = np.random.default_rng(features)
    x, y, queries = tie_heavy(rng, features, rows=6000)
    x[:, 4], queries[:, 4] = rng.integers(2500, size=len(x)), rng.integers(2500, size=len(queries))
    compare(options, x, y % 2, queries)


@pytest.mark.parametrize("options", ["-mN -k2", "-mM:N1,3 -k3 -dID -w2"])
def test_fractions_and_numbers_outside_the_training_range(options):
    rng = np.random.default_rng(1)
    x = rng.integers(-40, 40, (330, 3)) / [8, 1, 0.001]
    compare(options, x[:300], rng.integers(3, size=300), x[300:] * [3, 1, 3])
