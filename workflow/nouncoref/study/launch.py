"""Starts Snakemake for `./run snakemake` and `nouncoref run`.

Snakemake opens a --configfile before any of the workflow's code runs, and only as UTF-8. So a file that it would fail
on is read here, and either refused with its line or passed on as a UTF-8 copy.
"""

import hashlib
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import yaml

from nouncoref.errors import InputError
from nouncoref.files import atomic
from nouncoref.study.profiles import with_found_profile

_FLAGS = ("--configfile", "--configfiles")


def launch(arguments: list[str]) -> NoReturn:
    arguments = with_found_profile(with_readable_configs(arguments))
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *arguments])


def with_readable_configs(arguments: list[str]) -> list[str]:
    words, flag = [], ""
    for word in (part for a in arguments for part in (a.split("=", 1) if a.startswith(_FLAGS) else [a])):
        flag = word if word.startswith("-") else flag
        words.append(str(_readable(Path(word))) if flag in _FLAGS and word != flag else word)
    return words


def _readable(path: Path) -> Path:
    if not path.exists():
        raise InputError("there is no such file of settings; a target goes before --configfile", path)
    if path.is_fifo():  # it can be read only once
        return _copy(path)
    with suppress(OSError, ValueError, RecursionError, yaml.YAMLError):
        if isinstance(yaml.safe_load(path.read_bytes().decode()), dict):
            return path
    return _copy(path)


def _copy(path: Path) -> Path:
    from nouncoref.study.config_files import read_config  # slow to import

    text = yaml.safe_dump(read_config(path), sort_keys=False).encode()
    copy = Path(".snakemake/nouncoref", hashlib.sha256(text).hexdigest()[:12], path.name)
    with atomic(copy) as scratch:
        scratch.write_bytes(text)
    return copy


if __name__ == "__main__":
    try:
        launch(sys.argv[1:])
    except InputError as error:
        sys.exit(f"Error: {error}")
