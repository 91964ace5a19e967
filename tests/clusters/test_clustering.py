from itertools import product

import numpy as np
import pytest
from scipy.sparse import csr_array

from nouncoref.clusters.clusterer import refinement
from nouncoref.clusters.clusterer.bisection import bisect
from nouncoref.clusters.clusterer.cluster_sums import all_dots, cluster_sums, move_row, two_dots
from nouncoref.clusters.clusterer.cluto_matrix import read_matrix
from nouncoref.clusters.clusterer.refinement import refine
from nouncoref.clusters.clusterer.shortlists import LENGTH, Shortlists
from nouncoref.clusters.clusterer.tree import Tree
from nouncoref.clusters.clusterer.vcluster import prepare
from nouncoref.clusters.quality import i2
from nouncoref.errors import InputError


def unit(dense):
    return prepare(csr_array(np.asarray(dense, float)), idf=False)


def generated(kind, size, seed=0):
    """Sparse rows have a few common columns and many rare ones."""
    random = np.random.default_rng(seed)
    if kind == "dense":
        return unit(random.normal(size=(size, 12)))
    return unit(random.random((size, 300)) * (random.random((size, 300)) < 1 / np.arange(1, 301) ** 0.6))


def sums_of(dense, labels):
    return np.array([dense[labels == cluster].sum(axis=0) for cluster in range(labels.max() + 1)])


def plain_i2(dense, labels):
    return np.linalg.norm(sums_of(dense, labels), axis=1).sum()


@pytest.mark.parametrize("kind, seed", list(product(["sparse", "dense"], range(3))))
def test_enough_trials_find_the_best_of_all_bisections(kind, seed):
    rows = generated(kind, 9, seed)
    dense = rows.toarray()
    best = max(plain_i2(dense, np.array((0, *sides))) for sides in product((0, 1), repeat=8))
    assert i2(rows, bisect(rows, trials=70, seed=seed).labels(2)) == pytest.approx(best)


@pytest.mark.parametrize("kind", ["sparse", "dense"])
def test_every_further_cluster_is_the_split_that_gains_most(kind):
    rows = generated(kind, 40)
    tree, dense = bisect(rows), rows.toarray()
    made = {}  # each split, by the rows that it parts: when, and with what gain
    for k in range(1, 40):
        coarse, fine = tree.labels(k), tree.labels(k + 1)
        assert len(set(fine)) == len(set(zip(coarse, fine, strict=True))) == k + 1
        [parted] = [c for c in range(k) if len(set(fine[coarse == c])) == 2]
        made[tuple(np.flatnonzero(coarse == parted))] = k, plain_i2(dense, fine) - plain_i2(dense, coarse)
    for k, gain in made.values():
        waiting = [tuple(np.flatnonzero(tree.labels(k) == c)) for c in range(k)]
        assert gain >= max(made[part][1] for part in waiting if len(part) > 1) - 1e-4


def test_planted_clusters_are_found():
    random = np.random.default_rng(0)
    planted = random.integers(8, size=400)
    rows = unit(random.random((400, 240)) < np.where(np.arange(240) // 30 == planted[:, None], 0.4, 0.03))
    assert len(set(zip(planted, refine(rows, bisect(rows).labels(8)), strict=True))) == 8


@pytest.mark.parametrize("kind, k", list(product(["sparse", "dense"], [2, 20, 70, 150])))
def test_refinement_leaves_no_gaining_move_and_keeps_pairs(kind, k):
    rows = generated(kind, 300)
    start = bisect(rows).labels(k)
    labels = refine(rows, start)
    assert i2(rows, labels) >= i2(rows, start)
    dense, sizes = rows.toarray(), np.bincount(labels)
    sums = sums_of(dense, labels)
    lengths = np.linalg.norm(sums, axis=1)
    for row, home in zip(dense, labels, strict=True):
        gains = np.linalg.norm(sums + row, axis=1) - lengths + np.linalg.norm(sums[home] - row) - lengths[home]
        assert sizes[home] <= 2 or np.delete(gains, home).max() < 1e-4
    assert (sizes >= np.minimum(np.bincount(start), 2)).all()


def test_losing_moves_that_do_not_pay_are_given_up(monkeypatch):
    rows = generated("sparse", 200)
    good = refine(rows, bisect(rows).labels(10))
    monkeypatch.setattr(refinement, "TOLERANCES", (2.0,) * 3)
    monkeypatch.setattr(refinement, "MAX_PASSES", 1)
    assert i2(rows, refine(rows, good)) >= i2(rows, good)


@pytest.mark.parametrize("kind, k", list(product(["sparse", "dense"], [3, 130])))
def test_cluster_sums_stay_right_through_moves(kind, k):
    rows, random = generated(kind, 300), np.random.default_rng(1)
    dense, sums = rows.toarray(), cluster_sums(rows, np.arange(300) % k)
    assert sums.lengths.sum() == pytest.approx(plain_i2(dense, sums.labels))
    for row in range(k, 300):
        move_row(sums, row, int(random.integers(k)), 0.0, 0.0)
    expected = dense @ sums_of(dense, sums.labels).T
    np.testing.assert_allclose(all_dots(sums, np.arange(300))[:, :k], expected, atol=1e-4)
    np.testing.assert_allclose([two_dots(sums, n, 0, k - 1) for n in range(300)], expected[:, [0, -1]], atol=1e-4)
    assert sums.sizes.tolist() == np.bincount(sums.labels).tolist()


def test_the_seed_decides_and_threads_do_not():
    rows = generated("sparse", 1500)

    def run(seed, threads):
        tree = bisect(rows, 10, seed, threads)
        return tree.order.tolist(), tree.cuts.tolist(), refine(rows, tree.labels(100), seed, threads).tolist()

    assert run(1, 1) == run(1, 3) == run(1, 16) != run(2, 1)


@pytest.mark.parametrize(
    "dense",
    [np.ones((30, 3)), np.eye(30), [[1], [-1]] * 15, [[1, 0], [0, 0], [0, 1], [1, 1], [0, 0]], [[1]], [[0], [0]]],
    ids=["identical", "unrelated", "cancelling", "some empty", "one", "all empty"],
)
@pytest.mark.parametrize("k", [1, 2, 7, 100])
def test_degenerate_rows_give_as_many_clusters_as_they_can(dense, k):
    rows, filled = unit(dense), np.any(dense, axis=1)
    labels = refine(rows, bisect(rows).labels(k))
    assert (labels[~filled] == -1).all()
    assert set(labels[filled]) == set(range(min(k, filled.sum())))


def test_the_tree_file(tmp_path):
    tree = bisect(generated("sparse", 20))
    tree.save(tmp_path / "tree.npz")
    assert Tree.load(tmp_path / "tree.npz").labels(5).tolist() == tree.labels(5).tolist()
    (tmp_path / "tree.npz").write_bytes((tmp_path / "tree.npz").read_bytes()[:-30])
    with pytest.raises(InputError, match="damaged"):
        Tree.load(tmp_path / "tree.npz")


@pytest.mark.slow
def test_real_nouns_reach_clutos_i2(shared):
    rows = prepare(read_matrix(shared / "benchmarks" / "nouns.mat.xz"), idf=False)
    tree = bisect(rows)
    assert i2(rows, refine(rows, tree.labels(200))) >= 2137.9
    assert i2(rows, refine(rows, tree.labels(1000))) >= 3774.8


@pytest.mark.parametrize("kind, k", list(product(["sparse", "dense"], [2, 5, 100])))
def test_shortlists_come_close_to_the_full_refinement_on_any_number_of_threads(monkeypatch, kind, k):
    rows = generated(kind, 1000)
    start = bisect(rows).labels(k)
    full = i2(rows, refine(rows, start))
    monkeypatch.setattr(refinement, "HUGE", 0)
    labels = refine(rows, start)
    assert i2(rows, labels) > max(i2(rows, start), 0.99 * full)
    assert set(labels) == set(start)
    assert (refine(rows, start, threads=3) == labels).all()


def test_a_shortlist_starts_with_the_rows_cluster_and_has_the_right_dot_products():
    rows, random = generated("sparse", 200), np.random.default_rng(0)
    labels, batch, shortlists = np.arange(200) % 30, np.arange(0, 200, 3), Shortlists(rows)
    shortlists.clusters[:] = [random.permutation(30)[:LENGTH] for _ in labels]
    lists, dots = shortlists.dots(labels, batch)
    assert (lists[:, 0] == labels[batch]).all()
    assert all(len(set(own)) == LENGTH for own in lists)
    every = rows.toarray()[batch] @ sums_of(rows.toarray(), labels).T
    assert dots == pytest.approx(np.take_along_axis(every, lists, axis=1), abs=1e-4)
