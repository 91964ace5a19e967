"""Sources under learners: what they may see, and what the table says."""

from dataclasses import replace

import numpy as np
import pytest
from nouncoref.report.knowledge_findings import answer
from sklearn.metrics import f1_score

from nouncoref.clusters.sources.books import Books
from nouncoref.clusters.sources.chains import Chains, Oracle
from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.significance import compare, detectable
from nouncoref.evaluate.splits import Split
from nouncoref.experiments.knowledge.cells import LEARNERS, Trial
from nouncoref.experiments.knowledge.task import Task
from nouncoref.learn.thresholds import best_threshold, sample_weights
from nouncoref.pairs.baseline import BASELINE
from nouncoref.pairs.candidates import corefer, pairs_in_window
from nouncoref.pairs.columns import feature_columns
from nouncoref.pairs.describe import describe_mentions
from nouncoref.report.knowledge_tables import knowledge_rows
from nouncoref.report.rows import select
from studies import GOLD

SPLIT, UNIT = Split.of("document", [1] * 30, range(30), 3), np.arange(30)
RESAMPLING = {"resamples": 500, "level": 0.05, "seed": 1}


def task_of(m):
    i, j = pairs_in_window(m, 20, m.kind.is_in("common"), m.kind.is_in("common", "name"))
    return Task(m, Pairs(i, j, m.document[j], corefer(m, i, j).astype(np.int8)), feature_columns(BASELINE, m, i, j))


@pytest.fixture(scope="module")
def task():
    return task_of(describe_mentions(read_corpus(GOLD)))


def linked(task, source, learner, split):
    rows = Trial(task, source, None, split, UNIT).counts(learner, "builtin", "", 1)
    return [row["tp"] + row["fp"] for row in rows]


@pytest.mark.parametrize("learner", LEARNERS)
def test_only_the_oracle_sees_the_tested_chains(task, learner):
    split, m = SPLIT.only([0]), task.m
    spoilt = task_of(replace(m, entity=np.where(split.folds[0].test[m.document], -1 - m.document, m.entity)))
    clusters = Books({key: n % 9 for n, key in enumerate(m.key.labels())})
    assert linked(task, clusters, learner, split) == linked(spoilt, clusters, learner, split)
    for kind, blind in ((Chains, True), (Oracle, False)):
        real, other = (linked(t, kind(t.chains()), learner, split) for t in (task, spoilt))
        assert any(real) and (real == other) == blind


def test_a_source_that_knows_the_links_beats_its_control(task):
    source, counts = Oracle(task.chains()), []
    for name, own, shuffle in (("none", None, None), ("knows", source, None), ("knows", source, 1)):
        cells = {"corpus": "news", "split": "document", "source": name, "kind": name, "shuffle": shuffle}
        cells |= {"size": None, "average_size": None}
        trial = Trial(task, own, shuffle, SPLIT, UNIT)
        counts += [cells | {"learner": n} | row for n in LEARNERS for row in trial.counts(n, "builtin", "", 1)]
    rows = knowledge_rows(counts, ["knows"], {"news": "document"}, RESAMPLING)
    (planned,), (rule,) = select(rows, status="planned"), select(rows, source="none", learner="rule", pairs="all")
    assert (planned["learner"], planned["pairs"], planned["verdict"]) == ("boosted", "different_heads", "higher")
    assert 0 < planned["detectable"] < planned["low"] and 0 < planned["coverage"] < 1
    assert rule["f1"] == pytest.approx(f1_score(task.pairs.label, task.same_head))
    assert rule["against"] is rule["coverage"] is None
    sentences = answer(rows)
    assert len(sentences) == 3 and "did better than" in sentences[0] and f"{rule['f1']:.3f}" in sentences[2]


@pytest.mark.parametrize("seed", range(3))
def test_no_threshold_has_a_higher_f(seed):
    rng = np.random.default_rng(seed)
    label, weight = rng.integers(2, size=60), rng.integers(1, 5, size=60)
    scores = rng.integers(8, size=60) + 2.0 * label

    def f(threshold):
        return f1_score(label, scores > threshold, sample_weight=weight)

    assert f(best_threshold(scores, label, weight)) == pytest.approx(max(map(f, np.arange(-1, 10))))


def test_a_sample_keeps_the_positives_and_the_weight_of_each_stratum():
    label, stratum = np.arange(50_000) % 100 == 0, (np.arange(50_000) < 300).astype(int)
    weight = sample_weights(label, stratum, 2000, 1)
    assert set(weight[label | (stratum == 1)]) == {1} and np.count_nonzero(weight) < 3200
    assert weight.sum() == pytest.approx(50_000, rel=0.06)


def test_a_gain_of_the_detectable_size_is_found_about_four_times_in_five():
    def tested(gain, seed):
        scores = np.random.default_rng(seed).normal(size=(20, 1))
        return compare(scores + gain, 0 * scores, lambda sums: sums[:, 0] / 20, 400, 0.05, seed)

    gain = np.mean([detectable(tested(0, seed), 20, 0.05) for seed in range(40)])
    assert 0.7 < np.mean([tested(gain, seed).p <= 0.05 for seed in range(200)]) < 0.9
