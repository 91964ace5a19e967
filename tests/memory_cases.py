"""Seeded small data sets full of ties, and option sets, for the tests of the memory-based engine."""

import numpy as np
import pytest

from nouncoref.learn.timbl import timbl_available

needs_timbl = pytest.mark.skipif(not timbl_available(), reason="needs python3-timbl")


def tie_heavy(rng, features, rows=None, queries=40):
    """Training rows, their classes and queries. Some columns are copies or constant, and some queries are unseen."""
    rows = rows or int(rng.choice([3, 12, 40, 150, 600]))
    values = rng.choice([1, 2, 2, 3, 3, 5, 30], features)
    x = (rng.random((rows + queries, features)) ** rng.choice([1, 3]) * values).astype(int)
    x[:, rng.integers(features)] = x[:, 0]
    classes = rng.choice([2, 2, 3, 5, 20])
    y = np.where(rng.random(len(x)) < 0.3, x[:, -1] % classes, rng.integers(classes, size=len(x)))
    asked = np.where(rng.random((queries, features)) < 0.05, 77, x[rows:])
    asked[: queries // 4] = x[rng.integers(rows, size=queries // 4)]
    return x[:rows], y[:rows], asked


def random_options(rng, features):
    """Any mix of the options for which TiMBL is a reference."""
    weighting = f"-w{rng.integers(5)}"
    if rng.random() < 0.1:
        return f"-a1 {weighting} -mO" + (":I2" if features > 1 and rng.random() < 0.5 else "")
    metric = "-m" + rng.choice(list("OOMMJN"))
    for feature in rng.permutation(features)[: min(rng.choice([0, 0, 1, 3]), features - 1)]:
        metric += f":{rng.choice(list('OMJNI'))}{feature + 1}"
    decay = rng.choice(["Z", "Z", "ID", "ED:1", "ED:4:2"])
    return f"{weighting} {metric} -k{rng.choice([1, 1, 2, 3, 5, 15, 60])} -L{rng.choice([1, 1, 2, 5])} -d{decay}"
