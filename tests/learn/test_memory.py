"""What the engine promises beyond TiMBL's predictions; none of this needs TiMBL."""

import numpy as np
import pytest

from memory_cases import random_options, tie_heavy
from nouncoref.errors import InputError
from nouncoref.learn.memory import learner, scan
from nouncoref.learn.memory.learner import MemoryLearner


def fitted(rows, options=""):
    """From words such as `axA`: a letter per feature, and then the class."""
    table = np.array([[ord(letter) for letter in row] for row in rows.split()])
    return MemoryLearner(options).fit(table[:, :-1], table[:, -1] - ord("A"))


AX = np.array([[ord("a"), ord("x")]])


def assert_same(first, second):
    for name, values in vars(first).items():
        np.testing.assert_array_equal(values, getattr(second, name), name)


@pytest.mark.parametrize(
    ("rows", "answer", "votes"),
    [
        ("axA axB ayA bzB bzB", "A", [2, 1]),  # a further shell breaks the tie
        ("axA axB ayC ayC bzB", "C", [1, 1, 2]),  # also for an outsider
        ("axA axB ayA ayB bzB", "B", [1, 1]),  # or else the more frequent class wins
        ("axA axB ayC ayC ayC ayD ayD ayD bzB", "B", [1, 1, 0, 0]),  # of those tied at first
        ("axB axA", "B", [1, 1]),  # or else the earlier one
        ("axA axA axB ayB ayB ayA bxB byA", "A", [2, 1]),  # an exact match shuts out others at distance 0
    ],
)
def test_ties_as_timbl_breaks_them(rows, answer, votes):
    result = fitted(rows).classify(AX)
    assert (chr(ord("A") + result.predictions[0]), result.distributions[0].tolist()) == (answer, votes)


def test_inverse_linear_votes_follow_the_formula():
    model = MemoryLearner("-mN -w0 -k3 -dIL").fit(np.array([[1], [2], [2], [5], [9]]), np.array([0, 1, 1, 0, 0]))
    assert model.classify(np.array([[0]])).distributions.tolist() == [[1, 2 * (5 - 2) / (5 - 1)]]
    assert model.scores(np.array([[0]])).tolist() == [0.6]


@pytest.mark.parametrize("seed", range(10))
def test_neighbours_are_those_of_a_full_comparison(seed):
    rng = np.random.default_rng(seed)
    x, y, queries = tie_heavy(rng, features=6)
    k = int(rng.integers(1, 5))
    for query, found in zip(queries, MemoryLearner(f"-w0 -k{k}").fit(x, y).neighbours(queries), strict=True):
        distances = (x != query).sum(axis=1)
        rows = np.argsort(distances, kind="stable")
        rows = rows[np.isin(distances[rows], np.unique(distances)[:k])]
        assert (found.rows.tolist(), found.distances.tolist()) == (rows.tolist(), distances[rows].tolist())


@pytest.mark.parametrize("options", ["-k3", "-mM -k4", "-mJ:N1 -k2 -L2"])
def test_the_neighbours_cast_the_votes(options):
    x, y, queries = tie_heavy(np.random.default_rng(3), features=5, rows=300)
    model = MemoryLearner(options).fit(x, y)
    result = model.classify(queries)
    votes = np.array([np.bincount(y[rows], minlength=y.max() + 1) for rows, _ in model.neighbours(queries)])
    assert not result.tied.all()
    np.testing.assert_array_equal(votes[~result.tied], result.distributions[~result.tied])


def test_the_nearest_row_has_the_predicted_class_if_it_can():
    assert fitted("bzA axA axB axB").nearest(AX).tolist() == [2]
    assert fitted("ayB ayB axA bzA", "-w0 -k2").nearest(AX).tolist() == [2]


@pytest.mark.parametrize("options", ["", "-k4 -dID", "-w0 -k2"])
def test_both_searches_agree(options, monkeypatch):
    x, y, queries = tie_heavy(np.random.default_rng(5), features=9, rows=3000, queries=300)
    by_patterns = MemoryLearner(options).fit(x, y).classify(queries)
    monkeypatch.setattr(learner, "_PATTERN_SHELLS", 0)
    by_scan = MemoryLearner(options).fit(x, y)
    assert isinstance(by_scan._search, scan.ScanSearch)
    assert_same(by_patterns, by_scan.classify(queries))


@pytest.mark.parametrize("seed", range(20))
def test_threads_codes_and_other_queries_change_nothing(seed):
    rng = np.random.default_rng(seed)
    options, (x, y, queries) = random_options(rng, 5), tie_heavy(rng, 5)
    model = MemoryLearner(options).fit(x, y)
    result = model.classify(queries)
    assert_same(result, MemoryLearner(options, threads=7).fit(np.asfortranarray(x, np.uint8), y).classify(queries))
    assert_same(result, MemoryLearner(options).fit(x << 40, y).classify(queries << 40))
    assert [model.predict(query[None])[0] for query in queries[::4]] == result.predictions[::4].tolist()


def test_more_neighbours_than_a_search_hands_on_at_once():
    rng = np.random.default_rng(0)
    x, y = rng.random((2000, 1)), rng.integers(2, size=2000)
    model = MemoryLearner("-mN -k999999999").fit(x, y)
    assert (model.classify(x[:150]).distributions == np.bincount(y)).all()
    assert [len(found.rows) for found in model.neighbours(x[:150])] == [2000] * 150


@pytest.mark.parametrize("options", ["", "-mM -k2", "-mN", "-a1"])
def test_one_row_and_no_queries(options):
    model = fitted("axC", options)
    assert model.predict(AX + 1).tolist() == [2]
    assert model.scores(AX).tolist() == [0]
    assert (model.predict(AX[:0]).tolist(), model.nearest(AX[:0]).tolist()) == ([], [])


def test_a_query_that_is_no_number_differs_in_full():
    model = MemoryLearner("-mN -w0").fit(np.array([[0, 0], [4, 4]]), np.array([0, 1]))
    assert model.classify(np.array([[np.nan, 3], [np.inf, 1]])).distances.tolist() == [1.25, 1.25]


@pytest.mark.parametrize(
    ("x", "y", "options", "message"),
    [
        (np.empty((0, 2)), [], "", "no training instances"),
        ([[1], [2]], [0], "", "a class per row"),
        ([[1.5]], [0], "", "feature 1 is not numeric"),
        ([[1]], [-1], "", "count from 0"),
        ([[1]], [0], "-mO:I1", "no feature left"),
        ([[1]], [0], "-mO:N2", "names feature 2, but there are only 1"),
        ([[1, 2, 3]], [0], "", "trained on 3 features"),
    ],
)
def test_unusable_data(x, y, options, message):
    with pytest.raises(InputError, match=message):
        MemoryLearner(options).fit(x, y).predict(AX)
