"""Checking settings against the schema, with one sentence for the first fault."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError

from nouncoref.clusters.sources.kinds import KINDS as SOURCE_KINDS
from nouncoref.corpus.labelled.catalogue import CORPORA as LABELLED
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import KINDS
from nouncoref.resolve.catalogue import system_files
from nouncoref.study.inputs import sources
from nouncoref.study.languages import misread_code
from nouncoref.study.layout import ROOT

_TYPES = {"integer": "a whole number", "number": "a number", "string": "text", "boolean": "true or false"}
_TYPES |= {"array": "a list", "object": "a mapping of settings", "null": "null"}
_LIMITS = {
    "minimum": "be at least {}",
    "maximum": "be at most {}",
    "exclusiveMinimum": "be above {}",
    "exclusiveMaximum": "be below {}",
    "minItems": "list at least {}",
    "maxItems": "list at most {}",
    "minLength": "be some text",
    "uniqueItems": "list nothing twice",
}


@cache
def _schema_files() -> dict[str, Any]:
    """config.schema.yaml, with each other file of its folder as the top-level key of that name."""
    files = sorted(ROOT.glob("workflow/schemas/*.schema.yaml"))
    parts = {path.name.partition(".")[0]: yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in files}
    schema = parts.pop("config")
    schema["properties"] |= parts
    return schema


def load_schema() -> dict[str, Any]:
    """With the choices that the table of sources, the code and the plugins offer."""
    schema = _schema_files()
    schema["$defs"]["source"] = {"enum": list(dict.fromkeys(row["source"] for row in sources().values()))}
    schema["$defs"]["corpus_source"] = {"enum": [*schema["$defs"]["source"]["enum"], *LABELLED]}
    schema["$defs"]["system"] = {"enum": list(system_files())}
    schema["$defs"]["kind"] = {"enum": list(SOURCE_KINDS)}
    schema["$defs"]["split"] = {"enum": list(KINDS)}
    systems = schema["properties"]["resolver"]["properties"]["systems"]
    systems["properties"] = dict.fromkeys(system_files(), schema["$defs"]["mentions"])
    return schema


def conform(config: dict[str, Any]) -> dict[str, Any]:
    """A valid copy of the settings, with the defaults of list items filled in."""
    schema = load_schema()
    settings = _typed(config, schema, schema["$defs"])
    if error := next(Draft202012Validator(schema).iter_errors(settings), None):
        raise InputError(_sentence(error))
    return settings


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown word."""
    close = get_close_matches(str(word).lower(), known := list(known), 1)
    return f"did you mean `{close[0]}`?" if close else f"the choices are {', '.join(known)}."


def resolved(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    return definitions.get(schema.get("$ref", "").rpartition("/")[2], schema)


def misread_number(text: str, schema: dict[str, Any]) -> str:
    """Why a number would not be read as its writer means it, as the end of a sentence about the setting."""
    wanted, digits = _wanted(schema), re.sub(r"\D", "", text)
    if wanted == "integer" and re.fullmatch(r"[1-9]\d{0,2}([., ']\d{3})+", text):
        return f"is {text}: write {digits}, without a mark between thousands"
    if wanted in ("integer", "number") and re.fullmatch(r"0\d+", text):
        return f"has {text}: write numbers without leading zeros, and without commas between thousands"
    if wanted in ("integer", "number") and re.fullmatch(r"\d+(:\d+)+", text):
        return f"is {text}, which is not one number"
    if wanted == "number" and re.fullmatch(r"\d+,\d+", text):
        return f"is {text}: write {text.replace(',', '.')}, with a decimal point"
    return ""


def _wanted(schema: dict[str, Any]) -> Any:
    return schema.get("type", "integer" if "anyOf" in schema else "")


def _typed(value: Any, schema: dict[str, Any], definitions: dict[str, Any], name: str = "") -> Any:
    """Snakemake passes the items of `--config 'sizes=[4,5]'` as text, and `name=2024` as a number."""
    schema = resolved(schema, definitions)
    wanted = _wanted(schema)
    if isinstance(value, str) and (cause := misread_number(value, schema)):
        raise InputError(f"The setting `{name[1:]}` {cause}.")
    if schema.get("format") == "language" and (cause := misread_code(value)):
        raise InputError(f"The setting `{name[1:]}` {cause}.")
    if isinstance(value, dict):
        known = schema.get("properties", {})
        defaults = {key: entry["default"] for key, entry in known.items() if "default" in entry}
        return defaults | {
            key: _typed(item, known.get(key, {}), definitions, f"{name}.{key}") for key, item in value.items()
        }
    if isinstance(value, list):
        return [_typed(item, schema.get("items", {}), definitions, name) for item in value]
    if wanted == "string" and type(value) is int:
        return str(value)
    if isinstance(value, str) and "null" in wanted and value in ("null", "None"):
        return None
    if isinstance(value, str) and wanted == "boolean":
        return {"true": True, "false": False}.get(value.lower(), value)
    if isinstance(value, str | float) and wanted in ("integer", "number"):
        try:
            number = float(value)
        except ValueError:
            return value
        return int(number) if number.is_integer() else number if number == number else str(value)
    return value


def _sentence(error: ValidationError) -> str:
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in error.absolute_path)[1:]
    rule, limit, value, schema = error.validator, error.validator_value, error.instance, error.schema
    assert isinstance(schema, dict)
    if rule == "additionalProperties":
        key = next(key for key in value if key not in schema["properties"])
        return f"There is no setting `{place}{place and '.'}{key}`; {suggestion(key, schema['properties'])}"
    if rule == "required":
        return f"The setting `{place}` needs a `{next(key for key in schema['required'] if key not in value)}`."
    if rule == "enum":
        return f"The setting `{place}` cannot be {value!r}; {suggestion(value, schema['enum'])}"
    if rule == "type":
        demand = "be " + " or ".join(name for kind, name in _TYPES.items() if kind in schema["type"])
    else:
        demand = _LIMITS[rule].format(limit) if rule in _LIMITS else f"be {schema['description']}"
    return f"The setting `{place}` must {demand}, but is {'empty' if value in (None, '') else repr(value)}."
