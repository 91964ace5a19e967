import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.utils.estimator_checks import check_estimator

from nouncoref.learn.estimator import MemoryClassifier


@pytest.mark.parametrize("options", ["", "-mN -k3 -dID"])
def test_scikit_learns_own_checks(options):
    results = check_estimator(MemoryClassifier(options), on_skip=None)
    assert sum(result["status"] == "passed" for result in results) > 40


def test_numeric_features_give_scikit_learns_nearest_neighbour():
    x, y = load_wine(return_X_y=True)
    ranges = np.ptp(x[::2], axis=0)
    theirs = KNeighborsClassifier(1, metric="manhattan").fit(x[::2] / ranges, y[::2]).predict(x[1::2] / ranges)
    np.testing.assert_array_equal(MemoryClassifier("-mN -w0").fit(x[::2], y[::2]).predict(x[1::2]), theirs)


def test_a_table_of_words_and_numbers_with_unseen_values():
    train = pd.DataFrame({"word": ["de", "het", "de", "een"], "distance": [1, 9, 2.5, 8]})
    model = MemoryClassifier("-mO:N2").fit(train, ["POS", "NEG", "POS", "NEG"])
    queries = pd.DataFrame({"word": ["die", "die"], "distance": [0, 7]})
    assert model.predict(queries).tolist() == ["POS", "NEG"]
    assert model.predict_proba(queries).tolist() == [[0, 1], [1, 0]]


def test_a_grid_search_over_options():
    search = GridSearchCV(MemoryClassifier(), {"options": ["-mO", "-mN -k3"]}, cv=3).fit(*load_wine(return_X_y=True))
    assert search.best_params_ == {"options": "-mN -k3"}
