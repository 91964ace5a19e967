import shutil
from dataclasses import replace

import numpy as np
import pytest

from nouncoref.experiments.learners import LearnerKind
from nouncoref.experiments.searches import SearchExperiment
from nouncoref.experiments.splits import Design


class Fits:
    """Counts the learners made, and stops the run when they reach `limit`."""

    count, limit = 0, None


@pytest.fixture
def fits(monkeypatch):
    fits, new = Fits(), LearnerKind.new

    def counted(kind, arguments):
        if fits.count == fits.limit:
            raise KeyboardInterrupt
        fits.count += 1
        return new(kind, arguments)

    monkeypatch.setattr(LearnerKind, "new", counted)
    return fits


def test_an_interrupted_search_repeats_no_work_and_ends_the_same(data, evaluations, fits):
    experiment = SearchExperiment(data, Design(3, False, 300, 1), evaluations, "memory", "genetic", "groups", 2, 6)
    whole, needed = list(experiment.run()), fits.count
    shutil.rmtree(evaluations.folder)
    fits.count, fits.limit = 0, needed // 2
    with pytest.raises(KeyboardInterrupt):
        list(experiment.run())
    fits.limit = None
    assert list(experiment.run()) == whole
    assert fits.count == needed > 20


X = np.random.default_rng(0).integers(3, size=(50, 4))
Y = (X[:, 0] == 1).astype(np.int8)


@pytest.mark.parametrize("kept", [0, 20, -1])
def test_a_truncated_evaluation_is_made_again(evaluations, fits, kept):
    evaluations.predict("memory", {}, X, Y, X)
    (file,) = evaluations.folder.rglob("*.npy")
    file.write_bytes(file.read_bytes()[:kept])
    assert evaluations.predict("memory", {}, X, Y, X).tolist() == Y.tolist()
    assert fits.count == 2


def test_an_evaluation_is_reused_only_for_the_same_code_arguments_and_data(evaluations, fits):
    calls = [
        (evaluations, {}, X, Y, X),
        (replace(evaluations, code={"memory": "edited"}), {}, X, Y, X),
        (evaluations, {"k": 3}, X, Y, X),
        (evaluations, {}, X + 1, Y, X),
        (evaluations, {}, X, 1 - Y, X),
        (evaluations, {}, X, Y, X[::-1]),
    ]
    first, again = ([kept.predict("memory", *arguments).tolist() for kept, *arguments in calls] for _ in range(2))
    assert first == again
    assert fits.count == len(calls)
