from dataclasses import replace

import numpy as np
import pytest

from memory_cases import needs_timbl, tie_heavy
from nouncoref.errors import InputError
from nouncoref.learn import timbl
from nouncoref.learn.audit import audit
from nouncoref.learn.memory import instances
from nouncoref.learn.memory.learner import MemoryLearner


@pytest.fixture
def fold():
    rng = np.random.default_rng(0)
    x, y = rng.integers(4, size=(4000, 5)), (rng.random(4000) < 0.04).astype(int)
    return x[:1500], y[:1500], x[1500:], y[1500:]


@needs_timbl
def test_the_sample_is_rich_in_rare_cases(fold):
    counts = audit(*fold, sample=40)
    assert counts["audited"] == 40
    assert min(counts["predicted_positive"], counts["gold_positive"], counts["tied"]) >= 10
    assert audit(*fold, "-mM -k3", sample=10**6)["audited"] == 2500


@needs_timbl
def test_an_engine_that_breaks_ties_wrongly_fails(fold, monkeypatch):
    classify = MemoryLearner.classify

    def faulty(self, x):
        result = classify(self, x)
        return replace(result, predictions=result.predictions ^ result.tied)

    monkeypatch.setattr(MemoryLearner, "classify", faulty)
    with pytest.raises(InputError, match=r"differ on \d+ of 40 predictions"):
        audit(*fold, sample=40)


@needs_timbl
def test_a_gain_ratio_that_is_slightly_off_fails(fold, monkeypatch):
    weigh = instances.weigh
    monkeypatch.setattr(instances, "weigh", lambda *arguments: np.add(weigh(*arguments), 2e-12))
    with pytest.raises(InputError, match="has gain ratio"):
        audit(*fold)


def test_inverse_linear_votes_are_not_audited(fold):
    with pytest.raises(InputError, match="-dIL cannot be audited"):
        audit(*fold, "-k3 -dIL")


@needs_timbl
@pytest.mark.parametrize(
    "options", ["-a IGTREE -w ig", "-k 3 -m M -L 2 -w sv", "-k3 -dED", "-k3 -dED2", "-k3 -dED:2:3", "-mm:n1 -did -k2"]
)
def test_timbl_reads_every_spelling_as_the_engine_does(options):
    x, y, queries = tie_heavy(np.random.default_rng(2), features=4, rows=200)
    ours, theirs = (new(options).fit(x, y).scores(queries) for new in (MemoryLearner, timbl.TimblLearner))
    np.testing.assert_allclose(ours, theirs)


def test_timbl_is_asked_for_but_not_installed(monkeypatch):
    monkeypatch.setattr(timbl, "find_spec", lambda name: None)
    with pytest.raises(InputError, match="needs python3-timbl"):
        timbl.TimblLearner()
