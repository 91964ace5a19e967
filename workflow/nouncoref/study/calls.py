"""How a rule calls its step. Inputs, outputs and settings that are named as arguments of `main` are passed to it."""

import json
import shlex
from collections.abc import Callable, Mapping
from typing import Any

from nouncoref.study.code import code_digest, step_arguments

RUN = "{PYTHON} -m nouncoref.steps {params.step} {params.settings} {params.files} 2> {log:q}"


def step(
    name: str, /, untracked: Callable[[Any], Mapping[str, Any]] | None = None, track_code: bool = True, **settings: Any
) -> dict[str, Any]:
    """The params of a rule whose shell command is RUN. It reruns when the step's code or one of `settings` changes.

    A setting is a value or a function of the wildcards; `stamp` only triggers reruns. `untracked` gives arguments that
    never do, such as the paths of bundled files, which move with the installation.
    """
    arguments = step_arguments(name)
    stamp = settings.pop("stamp", "")
    if unknown := settings.keys() - arguments.keys():
        raise TypeError(f"The step {name} has no argument {', '.join(unknown)}")

    def tracked(wildcards: Any) -> str:
        return _flags(
            arguments, {key: value(wildcards) if callable(value) else value for key, value in settings.items()}
        )

    def files(wildcards: Any, input: Any, output: Any, threads: int) -> str:  # Snakemake does not track such a function
        extra = untracked(wildcards) if untracked else {}
        return _flags(arguments, {**dict(input.items()), **dict(output.items()), "threads": threads, **extra})

    code = code_digest(name) if track_code else ""
    return {"step": name, "code": code, "stamp": stamp, "settings": tracked, "files": files}


def _flags(arguments: Mapping[str, str], values: Mapping[str, Any]) -> str:
    words = []
    for name, annotation in arguments.items():
        if name not in values:
            continue
        flag, value = "--" + name.replace("_", "-"), values[name]
        if "Path" in annotation or "Output" in annotation:
            paths = map(str, value if isinstance(value, list | tuple) else filter(None, [value]))
            words += [flag, *(f"./{path}" if path.startswith("-") else path for path in paths)]
        elif annotation.startswith(("dict", "list")):
            words.append(f"{flag}={json.dumps(value, separators=(',', ':'))}")
        else:
            words.append(f"{flag}={value}")
    return shlex.join(words)
