import numpy as np
import pytest

from nouncoref import InputError, Split
from nouncoref.evaluate.splits import KINDS
from nouncoref.experiments.splits import Design


@pytest.mark.parametrize("seed", range(5))
def test_no_group_lies_on_both_sides_and_every_document_is_tested_once(seed):
    rng = np.random.default_rng(seed)
    groups, sizes = rng.permutation(np.arange(20) % 6), rng.integers(0, 9, 20)  # some documents have no pairs
    for split in (Split.of("group", sizes, groups, 3), Design(3, True, 1, seed, by_group=True).split(groups)):
        assert np.sum([fold.test for fold in split.folds], axis=0).tolist() == [1] * 20
        assert all(set(groups[fold.train]).isdisjoint(groups[fold.test]) for fold in split.folds)


def test_too_few_groups_are_refused():
    with pytest.raises(InputError, match="2 groups are too few"):
        Design(3, False, 1, 1, by_group=True).split(np.arange(9) % 2)


def test_a_transfer_tests_only_the_last_corpus_and_survives_its_file(tmp_path):
    Split.transfer(2, 1).save(tmp_path / "split.npz")
    split = Split.load(tmp_path / "split.npz")
    assert (split.folds[0].training("abc"), split.folds[0].tested("abc")) == (["a", "b"], ["c"])
    assert split.numbers(np.array([0, 1, 2, 2])).tolist() == [-1, -1, 0, 0]


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_says_whether_the_seed_moves_its_folds(kind):
    one, other = (KINDS[kind].divide(np.arange(1, 13), np.arange(12) % 4, 3, seed) for seed in (1, 2))
    assert KINDS[kind].seeded == (one != other).any()
