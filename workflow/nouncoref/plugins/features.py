"""A plugin's features, kept from the answers and held to what a learner can take."""

from functools import wraps
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np

from nouncoref.errors import fault_of
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.features import FEATURES, Feature

_LARGEST = np.iinfo(np.int32).max


def load(module: str) -> ModuleType:
    """Import a plugin, which enters its features in the table."""
    known = set(FEATURES)
    loaded = import_module(module)
    for name, entry in FEATURES.items():
        if name not in known and is_foreign(entry.function):
            FEATURES[name] = entry._replace(function=_guarded(entry.function, entry.group))
    return loaded


def is_foreign(function: Feature) -> bool:
    return not function.__module__.startswith("nouncoref.")


class _Blind:
    """A feature's first argument, without the gold chains."""

    def __init__(self, known: Any, in_condition: bool) -> None:
        self._known, self._in_condition = known, in_condition

    def __len__(self) -> int:
        return len(getattr(self._known, "mentions", self._known))

    def __getattr__(self, name: str) -> Any:
        if name == "entity":
            raise ValueError("`entity` holds the gold chains, which are the answers, so no feature may read it")
        if self._in_condition and name == "cluster" and self._known.clusters is None:
            raise ValueError('`cluster` needs a condition with clusters, such as clusters="dependency"')
        value = getattr(self._known, name)
        if self._in_condition and name in ("matrix", "wordnet") and value is None:
            raise ValueError(f'`{name}` needs a condition with needs="{name}"')
        return _Blind(value, False) if name in ("mentions", "m") else value


def _guarded(feature: Feature, group: str) -> Feature:
    of_ranker = group.startswith("ranker")

    @wraps(feature)
    def guarded(m: Any, i: np.ndarray, j: np.ndarray) -> Coded | np.ndarray:
        found = feature(_Blind(m, group == "meaning"), i.copy(), j.copy())
        column = found.codes if isinstance(found, Coded) else np.asarray(found)
        if column.shape != i.shape:
            what = f"an array of shape {column.shape}" if column.ndim else repr(found)[:60]
            raise fault_of(feature, f"{feature.__name__} must give a value for each of {len(i):,} pairs, not {what}")
        if fault := _fault(column, of_ranker):
            raise fault_of(feature, f"{feature.__name__} {fault}")
        if isinstance(found, Coded):
            return found.codes if of_ranker else found
        return Coded.of(column.tolist()) if column.dtype.kind in "UO" else column

    return guarded


def _fault(column: np.ndarray, of_ranker: bool) -> str:
    kind = column.dtype.kind
    if of_ranker:
        return "" if kind in "biuf" else "must give numbers, as the ranker takes nothing else"
    if not len(column) or kind in "bU" or (kind == "O" and all(isinstance(value, str) for value in column)):
        return ""
    if kind == "f":
        return "gives fractions, and this learner takes categories: put them in bins, as (10 * x).astype(int) does"
    if kind not in "iu":
        return "must give truth values, whole numbers or words, and only one of those"
    return "" if column.min() >= 0 and column.max() <= _LARGEST else f"must give numbers from 0 to {_LARGEST:,}"
