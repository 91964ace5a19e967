"""Files of settings as people save them. YAML takes some mistakes without a word, so these are refused here."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from nouncoref.errors import InputError
from nouncoref.files import read_text
from nouncoref.study.languages import misread_code
from nouncoref.study.schema import load_schema, misread_number, resolved

_MAX_SETTINGS = 100_000  # also stops an alias that holds itself


def read_config(path: Path) -> dict[str, Any]:
    text = read_text(path)
    with suppress(ValueError, RecursionError):  # JSON may hold tabs, and YAML may not
        json.loads(text)
        text = text.replace("\t", " ")
    try:
        schema = load_schema()
        _check(yaml.compose(text, yaml.SafeLoader), schema, path)
        settings = yaml.safe_load(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"this is not valid YAML ({error.problem}){_advice(text, line)}", path, line) from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"this is not valid YAML ({str(error).splitlines()[0]})", path) from None
    if not isinstance(settings, dict):
        raise InputError("this holds no settings; write each as `key: value`, with a space after the colon", path)
    return settings


def _check(root: yaml.Node | None, schema: dict[str, Any], path: Path) -> None:
    waiting: list[tuple[Any, dict[str, Any], str]] = [(root, schema, "")]
    for _ in range(_MAX_SETTINGS):
        if not waiting:
            return
        node, own, name = waiting.pop()
        own = resolved(own, schema["$defs"])
        if isinstance(node, yaml.MappingNode):
            _check_keys(node, name, path)
            known = own.get("properties", {})
            keys = [(str(key.value), value) for key, value in reversed(node.value)]
            waiting += [(value, known.get(key, {}), f"{name}.{key}".lstrip(".")) for key, value in keys]
        elif isinstance(node, yaml.SequenceNode):
            waiting += [(item, own.get("items", {}), name) for item in reversed(node.value)]
        elif isinstance(node, yaml.ScalarNode) and (cause := _misread(node, own)):
            raise InputError(f"the setting `{name}` {cause}", path, node.start_mark.line + 1)
    raise InputError(f"there are more than {_MAX_SETTINGS:,} settings", path)


def _check_keys(mapping: yaml.MappingNode, name: str, path: Path) -> None:
    lines: dict[str, int] = {}
    for key, _ in mapping.value:
        word, line = str(key.value), key.start_mark.line + 1
        if word in lines and word != "<<":
            setting = f"{name}.{word}".lstrip(".")
            raise InputError(f"`{setting}` is also on line {lines[word]}; put its settings in one place", path, line)
        lines[word] = line


def _misread(node: yaml.ScalarNode, schema: dict[str, Any]) -> str:
    text, kind = node.value, node.tag.rpartition(":")[2]
    if schema.get("format") == "language":
        return misread_code(text)
    if "string" in schema.get("type", ""):
        if kind in ("bool", "float", "timestamp") or (kind == "int" and not re.fullmatch(r"0|[1-9]\d*", text)):
            return f'would not be read as the text {text}: write "{text}", in quotes'
        return ""
    return misread_number(text, schema)


def _advice(text: str, line: int | None) -> str:
    found = "".join(text.splitlines()[(line or 1) - 1 : line])
    if "\t" in found:
        return "; use spaces, not tabs"
    return "; write a path with / or in single quotes" if "\\" in found else ""
