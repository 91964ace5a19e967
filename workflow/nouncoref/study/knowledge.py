"""The sources of knowledge that a study tries, and what each is made from."""

from typing import Any

from nouncoref.clusters.sources.kinds import KINDS
from nouncoref.errors import InputError
from nouncoref.language.codes import language_in
from nouncoref.study.background import Part, background_parts
from nouncoref.study.inputs import PLACES, Files, check_place, locate
from nouncoref.study.languages import clustered_languages, parser_of
from nouncoref.study.planned_test import RESIZABLE
from nouncoref.study.schema import suggestion
from nouncoref.study.settings import check_encoding

NO_SOURCE = {"name": "none", "kind": "none", "needs": "", "encoding": "auto", "planned": False, "files": Files()}
_OF_THE_CORPUS = ("none", "document", "chains", "oracle")  # kinds


def knowledge_sources(settings: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The entries of `knowledge.sources` by name, after `none`. With `wordnet: null`, a study does without that one."""
    sources: dict[str, dict[str, Any]] = {"none": NO_SOURCE}
    for number, entry in enumerate(settings["knowledge"]["sources"]):
        setting, kind = f"knowledge.sources[{number}]", entry.get("kind", entry["name"])
        if kind not in KINDS:
            raise InputError(
                f"The setting `{setting}` needs a `kind`, which `{kind}` is not; {suggestion(kind, KINDS)}"
            )
        if entry["name"] in sources:
            raise InputError(f"The name `{entry['name']}` in `{setting}` is taken.")
        if entry["planned"] and kind == "oracle":
            raise InputError(f"The oracle of `{setting}` has seen the answers, so it cannot be `planned`.")
        if "answer" in entry.get("use", ()) and kind == "oracle":
            raise InputError(f"The oracle of `{setting}` has seen the answers, so it cannot enter the planned test.")
        check_encoding(entry["encoding"], setting)
        if "sizes" in entry.get("use", ()) and kind not in RESIZABLE:
            raise InputError(f"The `use` `sizes` of `{setting}` needs one of the kinds {', '.join(RESIZABLE)}.")
        if kind != "wordnet" or settings["wordnet"]:
            needs = KINDS[kind].needs
            own = {"kind": kind, "needs": needs, "files": _files(entry, needs, setting)}
            sources[entry["name"]] = entry | own | {"parts": _parts(entry, needs, setting)}
    return sources if len(sources) > 1 else {}


def is_of_the_parser(source: dict[str, Any]) -> bool:
    """Vectors without a file are those of the corpus's parser."""
    return source["needs"] == "vectors" and not source["files"].paths


def applies(source: dict[str, Any], corpus: dict[str, Any], settings: dict[str, Any]) -> bool:
    """Whether the source speaks the corpus's language. Without one of its own, some follow the corpus."""
    code = language_in(corpus)
    if source.get("language", code) != code:
        return False
    if source["needs"] == "clusters":
        return code in clustered_languages(settings)
    if is_of_the_parser(source):
        return bool(parser_of(corpus, settings))
    return source["kind"] in _OF_THE_CORPUS or language_in(source) == code


def _files(entry: dict[str, Any], needs: str, setting: str) -> Files:
    given = PLACES.intersection(entry)
    if len(given) not in {"file": [1], "cluster_file": [1], "vectors": [0, 1]}.get(needs, [0]):
        demand = "needs one" if needs in ("file", "cluster_file", "vectors") else "takes none"
        raise InputError(f"The setting `{setting}` {demand} of `path`, `source` and `bundled`.")
    files = locate(entry, setting) if given else Files()
    if needs == "cluster_file" and (len(files.paths) > 1 or files.paths[0].is_dir()):
        raise InputError(f"The setting `{setting}` must name one cluster file.")
    if "layout" in entry and needs != "cluster_file":
        raise InputError(f"The setting `{setting}` takes no `layout`; only the kind `clusters` does.")
    return files


def _parts(entry: dict[str, Any], needs: str, setting: str) -> dict[str, tuple[Part, bool]]:
    """By a name for their job: each share of the texts, and whether it has a sentence a line."""
    if (needs == "descriptions") != ("texts" in entry):
        raise InputError(f"The setting `{setting}` {'takes no' if 'texts' in entry else 'needs'} `texts`.")
    parts = {}
    for number, text in enumerate(entry.get("texts", [])):
        check_place(text, f"{setting}.texts[{number}]")
        check_encoding(text["encoding"], setting)
        for name, part in background_parts(
            [text | {"batches": 8, "language": language_in(entry)}], f"{setting}.texts"
        ).items():
            if part.kind == "counts":
                raise InputError(f"The setting `{setting}.texts[{number}]` names counts, which hold no sentences.")
            parts[name] = part, text["lines"]
    return parts
