"""The instance base: the training rows as dense codes, with what is known of each feature."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.errors import InputError
from nouncoref.learn.memory.numbering import look_up, number, number_rows
from nouncoref.learn.memory.options import Options
from nouncoref.learn.memory.weights import Contingency, contingency, numeric_bins, weigh

_FEW_CLASSES = 16  # with more, values seldom have the same shares


@dataclass(frozen=True)
class Feature:
    column: int
    metric: str
    keys: np.ndarray  # per code: the caller's code, or the bits of the number
    codes: np.ndarray  # per training row
    table: Contingency
    gain_ratio: float
    weight: float

    @property
    def numbers(self) -> np.ndarray:
        """Per code, for a numeric feature."""
        return self.keys.view(np.float64)


class Queries(NamedTuple):
    """Rows by the instance base's features."""

    codes: np.ndarray  # an unseen value has the first unused code
    numbers: np.ndarray  # filled for numeric features only

    def take(self, rows: np.ndarray | slice) -> "Queries":
        return Queries(self.codes[rows], self.numbers[rows])


class InstanceBase:
    """`features` leaves out the ignored ones, and has the order in which TiMBL adds up a distance."""

    def __init__(self, x: np.ndarray, y: np.ndarray, options: Options) -> None:
        if x.ndim != 2 or y.shape != (len(x),):
            raise InputError(f"training needs rows by features and a class per row, not shapes {x.shape}, {y.shape}")
        if not len(x):
            raise InputError("there are no training instances")
        self.options, self.width = options, x.shape[1]
        self.labels, self.classes = number(_whole(y, "a class"))
        if self.classes.min() < 0:
            raise InputError("classes count from 0")
        self.frequencies = np.bincount(self.labels)
        self._given_as_numbers = [metric == "numeric" for metric in options.metrics(self.width)]
        columns = _transposed(x)
        reusable = columns.dtype == np.int32 and columns.flags.owndata  # fresh memory costs more than the numbering
        self._codes = columns if reusable else np.empty(columns.shape, np.int32)
        features = [
            self._feature(column, metric, columns[column])
            for column, metric in enumerate(options.metrics(self.width))
            if metric != "ignore"
        ]
        self.features = sorted(features, key=lambda feature: -feature.gain_ratio / len(feature.keys))
        self._twins = [self._find_twins(feature) for feature in self.features]

    def encode(self, x: np.ndarray) -> Queries:
        if x.ndim != 2 or x.shape[1] != self.width:
            raise InputError(f"the learner was trained on {self.width} features, but the queries' shape is {x.shape}")
        shape = len(x), len(self.features)
        queries = Queries(np.empty(shape, np.int32), np.zeros(shape))
        columns = _transposed(x)
        for place, feature in enumerate(self.features):
            queries.codes[:, place] = look_up(feature.keys, self._keys(feature.column, columns[feature.column]))
            if feature.metric == "numeric":
                queries.numbers[:, place] = columns[feature.column]
        return queries

    def row_groups(self) -> np.ndarray:
        """A number per training row, shared by the rows of one class that no query can tell apart."""
        return number_rows([self.labels, *self._merged([feature.codes for feature in self.features])])

    def query_groups(self, queries: Queries) -> np.ndarray:
        """A number per query, shared by those that no training row can tell apart."""
        numeric = [place for place, feature in enumerate(self.features) if feature.metric == "numeric"]
        numbers = [number(queries.numbers[:, place].view(np.int64)).codes for place in numeric]
        return number_rows([*self._merged(_transposed(queries.codes)), *numbers])

    def value_offsets(self) -> np.ndarray:
        """Where each feature starts in a list of all values, each feature's followed by its unseen value."""
        return np.cumsum([0] + [len(feature.keys) + 1 for feature in self.features[:-1]])

    def rows(self, chosen: np.ndarray, block: int = 128) -> np.ndarray:
        """The codes of these training rows, as rows by features."""
        codes = np.empty((len(chosen), len(self.features)), np.int32)
        _gather(self._codes, np.array([feature.column for feature in self.features]), chosen, block, codes)
        return codes

    def _merged(self, columns: Iterable[np.ndarray]) -> list[np.ndarray]:
        return [
            codes if twins is None else twins.take(codes) for codes, twins in zip(columns, self._twins, strict=True)
        ]

    def _find_twins(self, feature: Feature) -> np.ndarray | None:
        """Per code, a number shared by values that are no distance apart. With k = 1 the exact match splits them."""
        table, classes = feature.table, len(self.classes)
        if feature.metric not in ("mvdm", "jeffrey") or classes > _FEW_CLASSES or self.options.k == 1:
            return None
        values = np.repeat(np.arange(len(table.totals)), np.diff(table.starts))
        shares = np.zeros((classes, len(table.totals) + 1))  # the unseen value is the only one with no share at all
        shares[table.labels, values] = table.counts / table.totals[values]
        rare = np.append(table.totals < self.options.threshold, False)
        return number_rows([rare * rare.cumsum(), *(number(share.view(np.int64)).codes for share in shares)])

    def _keys(self, column: int, values: np.ndarray) -> np.ndarray:
        if self._given_as_numbers[column]:
            return (values.astype(np.float64) + 0.0).view(np.int64)  # the sum turns -0.0 into 0.0
        return _whole(values, f"feature {column + 1} is not numeric, so its code")

    def _feature(self, column: int, metric: str, values: np.ndarray) -> Feature:
        codes, keys = number(self._keys(column, values), self._codes[column])
        if metric == "numeric" and (len(keys) == 1 or not np.isfinite(keys.view(np.float64)).all()):
            metric = self.options.symbolic_metric
        numeric = metric == "numeric"
        groups = numeric_bins(keys.view(np.float64))[codes] if numeric else codes
        table = contingency(groups, self.labels, len(self.classes))
        gain_ratio, weight = weigh(table, self.frequencies, self.options.weighting, numeric)
        if len(keys) == 1 and metric != "overlap":
            weight = 0.0  # TiMBL puts an unseen value at no distance from the only one seen, which shows under -w0
        return Feature(column, metric, keys, codes, table, gain_ratio, weight)


def _whole(values: np.ndarray, what: str) -> np.ndarray:
    if values.dtype.kind not in "biu" and not (values.dtype.kind == "f" and (values % 1 == 0).all()):
        raise InputError(f"{what} must be a whole number")
    return values if values.dtype == np.int32 else values.astype(np.int64, copy=False)


def _transposed(x: np.ndarray, block: int = 256) -> np.ndarray:
    """The contiguous transpose, copied in blocks that fit the processor's cache."""
    if x.flags.f_contiguous:
        return x.T
    columns = np.empty(x.shape[::-1], x.dtype)
    if x.dtype == np.int32 and x.flags.c_contiguous and x.flags.writeable:  # as the study's instances are
        _transpose(x, block, columns)
    else:
        for start in range(0, len(x), block):
            columns[:, start : start + block] = x[start : start + block].T
    return columns


@kernel
def _transpose(x: np.ndarray, block: int, columns: np.ndarray) -> None:
    for start in range(0, len(x), block):
        for column in range(len(columns)):
            for row in range(np.uint64(start), np.uint64(min(start + block, len(x)))):
                columns[column, row] = x[row, column]


@kernel
def _gather(columns: np.ndarray, order: np.ndarray, chosen: np.ndarray, block: int, rows: np.ndarray) -> None:
    for start in range(0, len(chosen), block):
        for place in range(len(order)):
            column = columns[order[place]]
            for row in range(np.uint64(start), np.uint64(min(start + block, len(chosen)))):
                rows[row, place] = column[np.uint64(chosen[row])]
