"""The memory-based learner as a scikit-learn estimator."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.preprocessing import OrdinalEncoder
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from nouncoref.learn.memory.learner import MemoryLearner


class MemoryClassifier(ClassifierMixin, BaseEstimator):
    """`options` are TiMBL's. Every value, also a number, is a symbol unless `-m` makes its feature numeric."""

    def __init__(self, options: str = "", threads: int = 1) -> None:
        self.options, self.threads = options, threads

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validate_data(self, X, y, dtype=None)
        check_classification_targets(y)
        self.classes_, labels = np.unique(y, return_inverse=True)
        self.learner_ = MemoryLearner(self.options, self.threads)
        self._numeric = np.array(self.learner_.options.metrics(X.shape[1])) == "numeric"
        self._encoder = OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1).fit(X)
        self.gain_ratios_ = self.learner_.fit(self._coded(X), labels).gain_ratios
        return self

    def predict(self, X: Any) -> np.ndarray:
        queries = self._queries(X)
        return self.classes_[self.learner_.predict(queries)]

    def predict_proba(self, X: Any) -> np.ndarray:
        """Each class's share of the votes. Between equal shares, `predict` decides as TiMBL does."""
        queries = self._queries(X)
        votes = self.learner_.classify(queries).distributions
        return votes / votes.sum(axis=1, keepdims=True)

    def _queries(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        return self._coded(validate_data(self, X, dtype=None, reset=False))

    def _coded(self, X: np.ndarray) -> np.ndarray:
        codes = self._encoder.transform(X) + 1
        codes[:, self._numeric] = X[:, self._numeric].astype(float)
        return codes

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.categorical = tags.input_tags.string = True
        return tags
