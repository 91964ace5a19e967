"""Importing the plugins to learn what they offer, in a process that the Snakefile starts after an edit."""

import json
import sys
from dataclasses import asdict
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from nouncoref.clusters.sources.kinds import KINDS
from nouncoref.errors import InputError, fault_of, shown
from nouncoref.files import atomic
from nouncoref.pairs import feature_groups, meaning  # noqa: F401  (their names are taken)
from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.pairs.features import FEATURES
from nouncoref.plugins.faults import located
from nouncoref.plugins.features import is_foreign
from nouncoref.plugins.index import Plugin, make_importable
from nouncoref.plugins.offers import OFFERS, Offer
from nouncoref.resolve.catalogue import system_files


def survey(plugins: list[Plugin]) -> None:
    """Fill in what each offers."""
    for plugin in plugins:
        if plugin.module in sys.modules or ((spec := find_spec(plugin.module)) and spec.origin):
            raise InputError(f"Python already has a module called {plugin.module}; rename this file", plugin.path)
    make_importable(plugins)
    taken = {"conditions": set(FEATURE_SETS), "sources": {*KINDS, "none"}, "systems": {*system_files(), "entity"}}
    owners = {plugin.module: plugin for plugin in plugins}
    owner_of_file = {shown(str(Path(plugin.path).absolute())): plugin for plugin in plugins}
    for plugin in plugins:
        features, offers = set(FEATURES), len(OFFERS)
        with located(file for other in plugins for file in other.code):
            import_module(plugin.module)
        for name, entry in FEATURES.items():
            if name not in features and is_foreign(entry.function):
                owners.get(entry.function.__module__, plugin).features[name] = entry.group
        for offer in OFFERS[offers:]:
            owner = owner_of_file.get(shown(offer.file), plugin)
            _check_offer(offer, taken[offer.kind], sys.modules[owner.module])
            taken[offer.kind].add(offer.name)
            getattr(owner, offer.kind)[offer.name] = offer.about
    for plugin in plugins:
        _check_features(plugin)
    _check_conditions()


def _check_offer(offer: Offer, taken: set[str], module: ModuleType) -> None:
    if offer.name in taken:
        raise _fault(offer, f"the name `{offer.name}` is taken")
    if (name := offer.about.get("class_name")) and not hasattr(module, name):
        raise _fault(offer, f"define or import {name} at the top level of {module.__name__}.py")


def _check_features(plugin: Plugin) -> None:
    groups = {entry.group for entry in FEATURES.values() if not is_foreign(entry.function)}
    for name, group in plugin.features.items():
        if group != "meaning" and not (group in groups and plugin.systems):
            cause = f"nothing would use the group `{group}`: write a plain @feature for conditions, or add a @system"
            raise fault_of(FEATURES[name].function, f"{cause} to this file that extends a resolver with that group")
    if not (plugin.features or plugin.conditions or plugin.sources or plugin.systems):
        raise InputError("this plugin has no @feature, condition(...), @source or @system", plugin.path)


def _check_conditions() -> None:
    known = [
        name
        for name, entry in FEATURES.items()
        if entry.function.__module__ == meaning.__name__ or (is_foreign(entry.function) and entry.group == "meaning")
    ]
    labels = {own.label for own in FEATURE_SETS.values()}
    for offer in (offer for offer in OFFERS if offer.kind == "conditions"):
        for name in (name for name in offer.about["features"] if name not in known):
            raise _fault(offer, f"there is no @feature `{name}`; the choices are {', '.join(known)}")
        if (label := offer.about["label"]) in labels:
            raise _fault(offer, f"another condition has the label `{label}`")
        labels.add(label)


def _fault(offer: Offer, cause: str) -> InputError:
    return InputError(cause, shown(offer.file), offer.line)


if __name__ == "__main__":
    given = [Plugin(**entry) for entry in json.loads(sys.argv[1])]
    try:
        survey(given)
    except InputError as error:
        sys.exit(str(error))
    with atomic(Path(sys.argv[2])) as scratch:
        scratch.write_text(json.dumps(list(map(asdict, given))))
