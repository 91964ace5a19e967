"""Refusing impossible settings before any work starts."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from nouncoref.errors import InputError
from nouncoref.language.codes import DUTCH_CODE, language_in
from nouncoref.learn.memory.options import parse_options
from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report.corpora import used_for
from nouncoref.study.inputs import check_place
from nouncoref.study.languages import narrow_uses
from nouncoref.study.schema import conform, suggestion

_RESERVED = ("shared", "published")


def checked(config: dict[str, Any]) -> dict[str, Any]:
    settings = conform(config)
    if settings["name"].lower() in _RESERVED:
        raise InputError(f"A study cannot be called `{settings['name']}`, as results/ uses that folder already.")
    if (size := max(settings["sizes"])) > (vocabulary := settings["matrix"]["vocabulary"]):
        raise InputError(f"The cluster size {size} in `sizes` is above the vocabulary of {vocabulary} nouns.")
    _check_entries(settings)
    narrow_uses(settings, config["corpora"])
    _check_corpora(settings)
    _check_contrasts(settings)
    _check_classifier(settings["classifier"])
    if settings["mirror"] and not Path(settings["mirror"]).expanduser().is_dir():
        raise InputError(f"The setting `mirror` names {settings['mirror']}, which is not a folder.")
    return settings


def _check_entries(settings: dict[str, Any]) -> None:
    for key in ("corpora", "background", "ready_clusters"):
        names = [entry["name"].lower() for entry in settings[key] if "name" in entry]
        if len(set(names)) < len(names):
            raise InputError(f"Two entries of `{key}` have the name `{max(names, key=names.count)}`.")
        for number, entry in enumerate(settings[key]):
            check_place(entry, f"{key}[{number}]")
            check_encoding(entry["encoding"], f"{key}[{number}]")


def _check_corpora(settings: dict[str, Any]) -> None:
    for number, entry in enumerate(settings["corpora"]):
        if entry.get("replication") and entry["use"] != ["knowledge"]:
            raise InputError(f"With `replication`, `corpora[{number}]` needs `use: [knowledge]`.")
    dutch = DUTCH_CODE in map(language_in, settings["corpora"])
    if settings["resolver"]["pooled"] and dutch and not used_for(settings, "training"):
        raise InputError("The setting `resolver.pooled` needs one of `corpora` with `training` in its `use`.")
    own = [entry["name"] for entry in settings["corpora"] if entry.get("conventions", entry["name"]) == entry["name"]]
    for number, entry in enumerate(settings["corpora"]):
        if (name := entry.get("conventions", entry["name"])) not in own:
            raise InputError(
                f"The setting `corpora[{number}].conventions` must name a corpus of the study that has conventions of "
                f"its own, which `{name}` is not" + (f"; {suggestion(name, own)}" if own else ".")
            )


def check_encoding(encoding: str, setting: str) -> None:
    try:
        "".encode("utf-8" if encoding == "auto" else encoding)
    except (LookupError, UnicodeError):
        raise InputError(f"The encoding {encoding!r} of `{setting}` is unknown.") from None


def _check_contrasts(settings: dict[str, Any]) -> None:
    for name in (name for contrast in settings["contrasts"] for name in contrast):
        if name not in FEATURE_SETS:
            raise InputError(f"The setting `contrasts` names no condition `{name}`; {suggestion(name, FEATURE_SETS)}")
        if FEATURE_SETS[name].needs == "wordnet" and not settings["wordnet"]:
            raise InputError(f"The condition `{name}` in `contrasts` needs the setting `wordnet`.")
        if FEATURE_SETS[name].clusters == "ready" and len(settings["ready_clusters"]) != 1:
            raise InputError(f"The condition `{name}` in `contrasts` needs exactly one file in `ready_clusters`.")


def _check_classifier(classifier: dict[str, Any]) -> None:
    if classifier["engine"] == "timbl" and not find_spec("timblapi"):
        raise InputError("The engine `timbl` needs python3-timbl, which is not installed; `builtin` needs nothing.")
    try:
        parse_options(classifier["options"])
    except InputError as error:
        raise InputError(f"In the setting `classifier.options`: {error}") from None
