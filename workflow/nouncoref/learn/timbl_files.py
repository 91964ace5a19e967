"""TiMBL's instance files: a row of feature values and then a class on each line."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from nouncoref.files import atomic

_UNSAFE = re.compile(r"[\s\x00-\x1f,%]")


def write_instances(path: Path, columns: Sequence[Sequence[str]], classes: Sequence[object]) -> None:
    """Write TiMBL's column format. White space, commas and % are percent-encoded, and an empty value is a lone %."""

    @cache
    def escape(value: str) -> str:
        return _UNSAFE.sub(lambda match: "%" + match[0].encode().hex("%").upper(), value) or "%"

    with atomic(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        for row in zip(*columns, classes, strict=True):
            file.write(" ".join([escape(str(value)) for value in row]) + "\n")
