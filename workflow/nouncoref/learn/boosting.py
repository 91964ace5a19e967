"""LightGBM, set up so that results do not depend on the number of cores."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import numpy as np

from nouncoref.errors import InputError

_MIN_LEAF = 20
_FIRST_TREES, _FAR_BEHIND = 30, 3.5  # log-odds
_OPTIONAL = ("sklearn", "pandas", "pyarrow", "matplotlib", "dask")
_SETTINGS = {
    "learning_rate": 0.12,
    "num_leaves": 31,
    "min_data_in_leaf": _MIN_LEAF,
    "lambda_l2": 10,
    "feature_fraction": 0.3,
    "max_bin": 63,
    "bin_construct_sample_cnt": 20_000,
    "cat_smooth": 30,
    "cat_l2": 30,
    "max_cat_threshold": 12,
    "deterministic": True,
    "force_col_wise": True,
    "feature_pre_filter": False,
    "num_threads": 1,
    "verbosity": -1,
}

Features = dict[str, np.ndarray]  # a name that ends in _kind marks a categorical feature


@dataclass(frozen=True)
class Choices:
    """Training data for ranking: each run of `group` is one choice among its rows."""

    names: list[str]
    x: np.ndarray
    group: np.ndarray
    correct: np.ndarray
    offset: np.ndarray  # added to the scores in training
    weight: np.ndarray | None = None  # equal within a choice

    def where(self, rows: np.ndarray) -> "Choices":
        weight = None if self.weight is None else self.weight[rows]
        return Choices(self.names, self.x[rows], self.group[rows], self.correct[rows], self.offset[rows], weight)


class Trees:
    """Boosted trees that give each row a log-odds. With nothing to learn from, all rows get 0."""

    names: Sequence[str] = ()  # of the columns that they learned from, in order

    def __init__(self, text: str = "") -> None:
        self.text = text  # LightGBM's text format
        self._booster = _lightgbm().Booster(model_str=text) if text else None
        if self._booster:
            self.names = self._booster.feature_name()

    @classmethod
    def classifying(cls, features: Features, label: np.ndarray, rounds: int, seed: int) -> "Trees":
        return cls.weighted(features, label, None, rounds, seed=seed)

    @classmethod
    def weighted(
        cls, features: Features, label: np.ndarray, weight: np.ndarray | None, rounds: int, **settings: Any
    ) -> "Trees":
        """As `classifying`, where a row stands for `weight` rows."""
        return cls._train(
            list(features), as_matrix(features), label, settings | {"objective": "binary"}, rounds, weight
        )

    @classmethod
    def ranking(cls, choices: Choices, rounds: int, **settings: Any) -> "Trees":
        """Maximise the probability that a softmax over each choice gives to its correct rows together."""
        barred = np.where(choices.correct, 0, -np.inf)
        runs, weight = Runs(choices.group), 1 if choices.weight is None else choices.weight

        def objective(scores: np.ndarray, _data: Any) -> tuple[np.ndarray, np.ndarray]:
            predicted, wanted = (runs.softmax(scores + choices.offset + bar) for bar in (0, barred))
            return weight * (predicted - wanted), weight * np.maximum(predicted * (1 - predicted), 1e-6)

        return cls._train(choices.names, choices.x, choices.correct, settings | {"objective": objective}, rounds)

    @classmethod
    def _train(
        cls,
        names: Sequence[str],
        x: np.ndarray,
        label: np.ndarray,
        settings: dict[str, Any],
        rounds: int,
        weight: np.ndarray | None = None,
    ) -> "Trees":
        if len(label) < 2 * _MIN_LEAF or label.min() == label.max():
            return cls()
        kinds = [name for name in names if name.endswith("_kind")]
        data = _lightgbm().Dataset(x, label, weight=weight, feature_name=list(names), categorical_feature=kinds)
        return cls(_lightgbm().train(_SETTINGS | settings, data, rounds).model_to_string())

    def scores_by_name(self, features: Features) -> np.ndarray:
        """Features that the trees did not learn from are left out."""
        return self.scores(as_matrix({name: features[name] for name in self.names or features}))

    def scores(self, x: np.ndarray, first: int = 0, count: int = -1) -> np.ndarray:
        """Of all trees, or of `count` from the `first` on."""
        if self._booster is None or not len(x) or first >= self._booster.num_trees():
            return np.zeros(len(x))
        return np.asarray(self._booster.predict(x, first, count, raw_score=True, num_threads=1))

    def choice_scores(self, features: Features, runs: "Runs", offset: np.ndarray) -> np.ndarray:
        """With `offset` added. A row that the first trees leave far behind the best of its run falls twice as far."""
        x = np.ascontiguousarray(as_matrix({name: features[name] for name in self.names or features}))
        scores = self.scores(x, 0, _FIRST_TREES) + offset
        behind = -runs.least(-scores) - scores
        close = behind < _FAR_BEHIND
        scores[close] += self.scores(x[close], _FIRST_TREES)
        best = -runs.least(np.where(close, -scores, np.inf))
        return np.where(close, scores, best - 2 * behind)


class Runs:
    """The runs of equal values in an array."""

    def __init__(self, group: np.ndarray) -> None:
        self.starts = np.flatnonzero(np.diff(group, prepend=-1))
        self.sizes = np.diff(self.starts, append=len(group))

    def softmax(self, scores: np.ndarray) -> np.ndarray:
        weights = np.exp(scores - np.repeat(np.maximum.reduceat(scores, self.starts), self.sizes))
        return weights / np.repeat(np.add.reduceat(weights, self.starts), self.sizes)

    def nth(self, holds: np.ndarray) -> np.ndarray:
        """1 for a run's first row of which something holds, 2 for the next, and 99 where it does not."""
        total = np.cumsum(holds)
        return np.where(holds, total - np.repeat(total[self.starts] - holds[self.starts], self.sizes), 99)

    def least(self, values: np.ndarray) -> np.ndarray:
        return np.repeat(np.minimum.reduceat(values, self.starts), self.sizes)


def import_lightgbm_alone() -> None:
    """Without the optional libraries that it loads where it finds them, which takes seconds.

    Its scikit-learn classes and its use of data frames are then lost to the process, so this is for a command.
    """
    hidden = [name for name in _OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # importing a None raises ImportError
    try:
        _lightgbm()
    finally:
        for name in hidden:
            del sys.modules[name]


def _lightgbm() -> ModuleType:
    """Its wheels do not include the OpenMP library, which macOS and the smallest Linux systems lack."""
    try:
        import lightgbm
    except OSError as error:
        remedy = (
            "`brew install libomp`" if sys.platform == "darwin" else "`apt install libgomp1` or `dnf install libgomp`"
        )
        cause = str(error).partition("\n")[0]
        raise InputError(
            f"LightGBM cannot be loaded ({cause}). It needs OpenMP: install that with {remedy}."
        ) from error
    return lightgbm


def as_matrix(features: Features) -> np.ndarray:
    return np.array(list(features.values()), np.float32).T
