"""The one table of features. A feature is `f(m, i, j) -> column`, for antecedents `i` and anaphors `j`.

`m` has every column of the mentions, and whatever else is known of them. A module fills its part of the table when it
is imported, so a step reruns only for the features that it uses.
"""

from collections.abc import Callable, Iterable
from math import inf
from types import ModuleType
from typing import Any, NamedTuple, TypeVar, overload

import numpy as np

from nouncoref.errors import InputError
from nouncoref.pairs.coded import Coded

Feature = Callable[[Any, np.ndarray, np.ndarray], Coded | np.ndarray]
F = TypeVar("F", bound=Feature)


class Entry(NamedTuple):
    function: Feature
    group: str
    place: float
    column: str


FEATURES: dict[str, Entry] = {}


@overload
def feature(group: str = "meaning", place: float = inf, column: str = "") -> Callable[[F], F]: ...
@overload
def feature(group: F) -> F: ...
def feature(group: Any = "meaning", place: float = inf, column: str = "") -> Any:
    """Enter a function under its name, by default last in its group. `column` is its name in saved models.

    Learners break ties by column, so a group that spans several files numbers its places. A plain @feature is for
    conditions.
    """
    if callable(group):
        return feature()(group)

    def register(function: F) -> F:
        name = function.__name__
        if name in FEATURES and FEATURES[name].function.__module__ != function.__module__:
            raise ValueError(f"{FEATURES[name].function.__module__} already has a feature called {name}")
        FEATURES[name] = Entry(function, group, place, column or name)
        return function

    return register


def in_groups(*groups: str) -> dict[str, Feature]:
    """By column name, in the order of the columns."""
    entries = [entry for entry in FEATURES.values() if entry.group in groups]
    entries.sort(key=lambda entry: (groups.index(entry.group), entry.place))
    return {entry.column: entry.function for entry in entries}


def named_features(names: Iterable[str], module: ModuleType | None = None) -> list[Feature]:
    """The features of a condition or a model. Those in `module` need no entry."""
    known = (vars(module) if module else {}) | {name: entry.function for name, entry in FEATURES.items()}
    try:
        return [known[name] for name in names]
    except KeyError as error:
        raise InputError(f"There is no feature called {error.args[0]}.") from None


class KnownMentions:
    """The first argument of every feature: it has the mentions' columns, and a subclass adds what it knows."""

    mentions: Any

    @property
    def key(self) -> np.ndarray:
        """Per mention: the number of its head's key, whose words are in `mentions.key`."""
        return self.mentions.key.codes

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name in ("mentions", "m"):  # asked of an empty object while it is copied
            raise AttributeError(name)
        return getattr(self.mentions, name)
