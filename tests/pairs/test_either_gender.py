from types import SimpleNamespace

import numpy as np

from nouncoref.pairs.baseline import gen_agree
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.hoste import clash

GENDER = Coded.of(["Com", "Neut", "Com,Neut", "NA"])
I, J = np.indices((4, 4))  # noqa: E741


def test_either_gender_agrees_with_every_known_gender():
    agree = gen_agree(SimpleNamespace(gender=GENDER), I, J)
    assert agree.astype(int).tolist() == [[1, 0, 1, 0], [0, 1, 1, 0], [1, 1, 1, 0], [0, 0, 0, 0]]


def test_only_common_and_neuter_clash():
    assert np.argwhere(clash(GENDER, I, J)).tolist() == [[0, 1], [1, 0]]
