"""What a plugin calls to offer a condition, a source or a resolver. Features go through `pairs.features.feature`."""

import inspect
import re
import sys
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, TypeVar

from nouncoref.pairs.conditions import FEATURE_SETS

C = TypeVar("C", bound=type)
_OF_CLUSTERS = {"same_cluster", "cluster_i", "cluster_j", "cluster_pair", "within_cluster_rate", "cluster_pair_rate"}
_NEEDS = {"cosine": "matrix", "synonym": "wordnet", "hypernym": "wordnet"}


class Offer(NamedTuple):
    kind: str  # conditions, sources or systems
    name: str
    about: dict[str, Any]
    file: str
    line: int


OFFERS: list[Offer] = []


def condition(
    name: str, features: Sequence[str], label: str = "", clusters: str | None = None, needs: str | None = None
) -> None:
    """Offer the baseline with these features added. `clusters` and `needs` say what they get besides the mentions."""
    if isinstance(features, str) or not features or len(set(features)) < len(features):
        raise ValueError('a condition needs a list of different features, such as ["same_head", "mine"]')
    names = [getattr(feature, "__name__", feature) for feature in features]
    _check_choice("clusters", clusters, {own.clusters for own in FEATURE_SETS.values()})
    _check_choice("needs", needs, {own.needs for own in FEATURE_SETS.values()})
    if len(needed := {needs, *map(_NEEDS.get, names)} - {None}) > 1:
        raise ValueError("a condition can have the matrix or the wordnet, but not both")
    clusters = clusters or ("dependency" if _OF_CLUSTERS.intersection(names) else None)
    about = {"label": str(label or name.replace("_", " ")), "features": names}
    _offer("conditions", name, about | {"clusters": clusters, "needs": next(iter(needed), None)})


def source(name: str, needs: str = "") -> Callable[[C], C]:
    """Offer a `Source` as a kind in `knowledge.sources`. With `needs="file"`, its entry there names one."""
    from nouncoref.clusters.sources.source import Source

    _check_name(name)
    _check_choice("needs", needs, ("", "file"))

    def register(own: C) -> C:
        _check_class(own, Source)
        _offer("sources", name, {"class_name": own.__name__, "needs": needs})
        return own

    return register


def system(name: str, uses: Sequence[str] | None = None) -> Callable[[C], C]:
    """Offer a `System` for `resolver.systems`. Its constructor gets what `uses` names, by default as its parent's."""
    from nouncoref.resolve.system import System

    _check_name(name)

    def register(own: C) -> C:
        _check_class(own, System)
        modules = (sys.modules[parent.__module__] for parent in own.__mro__)
        inherited: Sequence[str] = next((module.USES for module in modules if hasattr(module, "USES")), ())
        names = [uses] if isinstance(uses, str) else list(inherited if uses is None else uses)
        try:
            inspect.signature(own).bind(**dict.fromkeys(names))
        except TypeError as error:
            raise TypeError(f"the constructor of {own.__name__} must take what `uses` names: {error}") from None
        finds_mentions = own.answer_unmarked is not System.answer_unmarked  # type: ignore[attr-defined]
        _offer("systems", name, {"class_name": own.__name__, "uses": names, "finds_mentions": finds_mentions})
        return own

    return register


def _offer(kind: str, name: str, about: dict[str, Any]) -> None:
    _check_name(name)
    caller = sys._getframe(2)
    OFFERS.append(Offer(kind, name, about, caller.f_code.co_filename, caller.f_lineno))


def _check_name(name: Any) -> None:
    if not isinstance(name, str) or not re.fullmatch("[a-z][a-z0-9_]*", name):
        raise ValueError('the first argument must be a name of small letters, digits and _, such as "my_idea"')


def _check_choice(argument: str, value: str | None, choices: Collection[str | None]) -> None:
    if value not in choices:
        raise ValueError(
            f"`{argument}` cannot be {value!r}; the choices are {', '.join(sorted(filter(None, choices)))}"
        )


def _check_class(own: Any, parent: type) -> None:
    if not (isinstance(own, type) and issubclass(own, parent)):
        raise TypeError(f"this must be a subclass of {parent.__name__}")
    if inspect.isabstract(own):
        raise TypeError(f"{own.__name__} lacks the method {', '.join(sorted(own.__abstractmethods__))}")  # type: ignore[attr-defined]
