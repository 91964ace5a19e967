"""Maximum entropy, which for two classes is logistic regression."""

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from nouncoref.learn.indicators import IndicatorLearner


class MaxentLearner(IndicatorLearner):
    """With a Gaussian prior of variance 1 on the weights. Scores are log odds."""

    def _fit(self, indicators: csr_matrix, y: np.ndarray) -> None:
        self._model = LogisticRegression(max_iter=1000).fit(indicators, y)

    def _margins(self, indicators: csr_matrix) -> np.ndarray:
        return self._model.decision_function(indicators)
