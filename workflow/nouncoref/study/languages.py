"""Which language each part of a study has, and what a corpus therefore goes without."""

import re
from collections.abc import Iterator
from typing import Any

from nouncoref.errors import InputError
from nouncoref.language.codes import CODE, DUTCH_CODE, language_in, language_name, meant_code, medium_model

Entry = dict[str, Any]
_DUTCH_USES = ("training", "resolver")
_DUTCH_TARGETS = ("resolver", "neural", "experiments")
ONLY_DUTCH = "the resolver, Hoste's experiments and the applications are for Dutch only"


def parser_of(entry: Entry, settings: Entry) -> str:
    """Of a corpus or text. Nothing, in a language for which spaCy has no model."""
    usual = settings["parser"] if language_in(entry) == DUTCH_CODE else medium_model(language_in(entry))
    return entry.get("parser") or usual


def with_parsers(settings: Entry) -> Entry:
    """A copy in which each corpus and background in another language than Dutch names its parser, for the record."""

    def named(entry: Entry) -> Entry:
        return entry if language_in(entry) == DUTCH_CODE else entry | {"parser": parser_of(entry, settings) or None}

    return settings | {key: list(map(named, settings[key])) for key in ("corpora", "background")}


def clustered_languages(settings: Entry) -> list[str]:
    """Those with background text. The first is the main one, which is Dutch if it is among them."""
    return sorted(dict.fromkeys(map(language_in, settings["background"])), key=lambda code: code != DUTCH_CODE)


def misread_code(value: object) -> str:
    """Why it is no language's code, as the end of a sentence about the setting."""
    if str(value).lower() in ("no", "false"):
        return "is `no`, which YAML reads as false: Norwegian is `nb`, or `nn` for Nynorsk"
    if (meant := meant_code(value)) and meant != value:
        return f"is {value!r}: write its ISO 639-1 code, `{meant}`"
    return "" if re.fullmatch(CODE, str(value)) else f"is {value!r}, which is no ISO 639-1 code such as de or nb"


def narrow_uses(settings: Entry, given: list[Entry]) -> None:
    """Take from each corpus the uses that its language rules out. One that the `given` entry asks for is refused."""
    clustered = clustered_languages(settings)
    for number, (entry, own) in enumerate(zip(settings["corpora"], given, strict=True)):
        code = language_in(entry)
        lacking = {} if code in clustered else dict.fromkeys(("grid", *_DUTCH_USES), _no_background(code))
        lacking |= {} if code == DUTCH_CODE else dict.fromkeys(_DUTCH_USES, ONLY_DUTCH)
        for use in (use for use in own.get("use", ()) if use in lacking):
            raise InputError(
                f"`corpora[{number}]` is {language_name(code)}, so its `use` cannot have `{use}`: {lacking[use]}."
            )
        entry["use"] = [use for use in entry["use"] if use not in lacking]
        if code != DUTCH_CODE and entry["name"] in settings["experiments"]["corpora"]:
            raise InputError(
                f"The setting `experiments.corpora` names a corpus in {language_name(code)}: {ONLY_DUTCH}."
            )
    if (found := re.match(f"({CODE})_(core|dep)_", settings["parser"])) and found[1] != DUTCH_CODE:
        raise InputError(
            f"The setting `parser` is that of Dutch. Give {settings['parser']} as the `parser` of a corpus or "
            f"background, with `language: {found[1]}`."
        )


def check_targets(settings: Entry, targets: list[str]) -> None:
    clustered, codes = clustered_languages(settings), set(map(language_in, settings["corpora"]))
    for target in (target for target in targets if target in _DUTCH_TARGETS):
        if DUTCH_CODE not in codes or DUTCH_CODE not in clustered:
            raise InputError(f"The target `{target}` needs a Dutch corpus and Dutch background text: {ONLY_DUTCH}.")


def notes(settings: Entry, entries: list[Entry], skipped_sources: dict[str, list[str]]) -> Iterator[str]:
    """A line for each of these corpora that goes without something because of its language."""
    wordnet = wordnet_language(settings)
    for entry in entries:
        code, name, skipped = language_in(entry), entry["name"], skipped_sources[entry["name"]]
        ready = [own["name"] for own in settings["ready_clusters"] if language_in(own) != code]
        lacks = {
            f"the thesis's grid ({_no_background(code)})": code not in clustered_languages(settings),
            f"the source{'s' * (len(skipped) > 1)} {', '.join(skipped)}": skipped,
            f"the cluster files {', '.join(ready)}": ready and "grid" in entry["use"],
            "the spelling list": settings["spelling"] and code != DUTCH_CODE,
            "the wordnet": settings["wordnet"] and code != wordnet,
            "the types of names (spaCy has no model for it)": not parser_of(entry, settings),
            "the resolver and its pooled training" if settings["resolver"]["pooled"] else "the resolver": code
            != DUTCH_CODE,
        }
        if any(lacks.values()):
            yield f"As {name} is {language_name(code)}, it goes without: {'; '.join(filter(lacks.get, lacks))}."


def wordnet_language(settings: Entry) -> str:
    """That of the source which stands for the setting `wordnet`."""
    own = (entry for entry in settings["knowledge"]["sources"] if entry.get("kind", entry["name"]) == "wordnet")
    return language_in(next(own, {}))


def _no_background(code: str) -> str:
    return f"`background` has no {language_name(code)} text"
