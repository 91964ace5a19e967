"""Support vector machines with an RBF kernel, trained by LIBSVM through scikit-learn."""

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.svm import SVC, OneClassSVM

from nouncoref.learn.indicators import IndicatorLearner

_BATCH = 128  # queries whose kernel values fit in the processor's cache


class SvmLearner(IndicatorLearner):
    """Two classes, with C = 1. The kernel's gamma is one over the number of features."""

    def _fit(self, indicators: csr_matrix, y: np.ndarray) -> None:
        self.model = SVC(gamma=1 / self._encoder.n_features_in_).fit(indicators, y)

    def _margins(self, indicators: csr_matrix) -> np.ndarray:
        """The model's decision function as matrix products, which is several times as fast as LIBSVM's loop.

        exp(-g |q - s|^2) = exp(-g |q|^2) exp(2 g q.s) exp(-g |s|^2), and a squared norm counts the indicators set.
        """
        gamma, vectors = self.model.gamma, self.model.support_vectors_
        weights = self.model.dual_coef_.toarray()[0] * np.exp(-gamma * vectors.sum(axis=1).A1)
        scaled = (2 * gamma * vectors.T).astype(np.float32).toarray(order="C")
        queries = indicators.astype(np.float32)
        sums = [np.exp(queries[n : n + _BATCH] @ scaled) @ weights for n in range(0, queries.shape[0], _BATCH)]
        return np.concatenate(sums) * np.exp(-gamma * indicators.sum(axis=1).A1) + self.model.intercept_[0]


class OneClassSvmLearner(SvmLearner):
    """Draws a border round the rows of class 1 alone, which leaves at most the share `nu` of them outside."""

    def __init__(self, nu: float = 0.5) -> None:
        self._nu = nu

    def _fit(self, indicators: csr_matrix, y: np.ndarray) -> None:
        self.model = OneClassSVM(gamma=1 / self._encoder.n_features_in_, nu=self._nu).fit(indicators[y == 1])
