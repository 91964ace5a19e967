"""What the plugins offer, entered in the package's tables. A plugin itself is imported only by a job that uses it."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nouncoref.clusters.sources.kinds import KINDS, Kind
from nouncoref.pairs.conditions import FEATURE_SETS, FeatureSet
from nouncoref.resolve.catalogue import ADDED, Added

if TYPE_CHECKING:
    from nouncoref.resolve.system import System


@dataclass
class Plugin:
    path: str
    code: list[str]  # its file, and those beside it that it imports
    features: dict[str, str] = field(default_factory=dict)  # each with its group
    conditions: dict[str, dict[str, Any]] = field(default_factory=dict)
    sources: dict[str, dict[str, Any]] = field(default_factory=dict)
    systems: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def module(self) -> str:
        return Path(self.path).stem


class _OwnKind(Kind):
    @property
    def module(self) -> str:
        return self.file


_entered: list[tuple[dict[str, Any], str]] = []


def enter(plugins: Sequence[Plugin]) -> None:
    """In place of those entered before."""
    while _entered:
        table, name = _entered.pop()
        del table[name]
    for plugin in plugins:
        for name, own in plugin.conditions.items():
            _enter(FEATURE_SETS, name, FeatureSet(own["label"], tuple(own["features"]), own["clusters"], own["needs"]))
        for name, own in plugin.sources.items():
            _enter(KINDS, name, _OwnKind(plugin.module, **own))
        for name, own in plugin.systems.items():
            new = partial(_new_system, plugin.module, own["class_name"], name)
            _enter(ADDED, name, Added(Path(plugin.path), plugin.module, tuple(own["uses"]), own["finds_mentions"], new))


def make_importable(plugins: Sequence[Plugin]) -> None:
    """Last on the path, so that no file in their folders hides a library."""
    sys.path += dict.fromkeys(str(Path(plugin.path).parent.absolute()) for plugin in plugins)


def _enter(table: dict[str, Any], name: str, entry: Any) -> None:
    table[name] = entry
    _entered.append((table, name))


def _new_system(module: str, class_name: str, name: str, /, **arguments: Any) -> "System":
    from nouncoref.plugins.features import load
    from nouncoref.plugins.systems import Named

    return Named(name, getattr(load(module), class_name)(**arguments))
