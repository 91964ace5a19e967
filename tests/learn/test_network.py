import numpy as np
from scipy.special import expit

from nouncoref.learn.network import Network


def trained(x, label, examples, seed=0):
    return Network.train(2, examples, lambda rows: (x[rows], lambda s: expit(s) - label[rows]), 32, 20, seed)


def test_it_learns_what_no_line_separates_and_is_seeded():
    x = np.random.default_rng(0).normal(size=(3000, 2)).astype(np.float32)
    label, tested = x[:, 0] * x[:, 1] > 0, np.arange(2000, 3000)
    scores = trained(x, label, np.arange(2000)).scores(tested, x.__getitem__)
    assert ((scores > 0) == label[tested]).mean() > 0.9
    assert (trained(x, label, np.arange(2000)).scores(tested, x.__getitem__) == scores).all()
    assert not trained(x, label, np.arange(0)).scores(tested, x.__getitem__).any()
