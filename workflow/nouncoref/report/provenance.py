"""What a study was made from and with, told without the paths of the machine that ran it."""

import hashlib
import platform
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path, PurePath
from typing import Any

from nouncoref.report.rows import Row

_PACKAGES = "nouncoref snakemake numpy scipy numba pyarrow python3-timbl spacy wn lightgbm scikit-learn wittgenstein"
_PACKAGES += " pandas lxml matplotlib torch transformers"
_PATH_SETTINGS = ("path", "parser", "spelling", "wordnet")


def portable(settings: dict[str, Any], model: str) -> dict[str, Any]:
    """The settings without mirror and plugins, with the parser by its name, and with each path cut to its last part."""

    def cut(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: cut(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [cut(item, key) for item in value]
        return PurePath(value).name or "." if value and key in _PATH_SETTINGS else value

    kept = {key: value for key, value in settings.items() if key not in ("mirror", "plugins")}
    return cut(kept) | {"parser": model or None}


def setting_rows(value: Any, name: str = "") -> Iterator[Row]:
    """Named as in error messages: matrix.vocabulary, corpora[0].name."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from setting_rows(item, f"{name}.{key}" if name else key)
    elif isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        for number, item in enumerate(value):
            yield from setting_rows(item, f"{name}[{number}]")
    else:
        yield {"setting": name, "value": ", ".join(map(str, value)) if isinstance(value, list) else value}


def version_rows() -> Iterator[Row]:
    yield {"software": "Python", "version": platform.python_version()}
    for package in _PACKAGES.split():
        with suppress(PackageNotFoundError):  # some are optional
            yield {"software": package, "version": version(package)}


def file_row(path: Path, roots: list[Path]) -> Row:
    """The file is named from the folder of the settings that holds it."""
    root = next((root for root in roots if path != root and path.is_relative_to(root)), path.parent)
    with path.open("rb") as file:
        checksum = hashlib.file_digest(file, "sha256").hexdigest()
    return {"file": path.relative_to(root).as_posix(), "bytes": path.stat().st_size, "sha256": checksum}


def summed(files: list[Row]) -> Row:
    """Several files have the checksum of their sorted checksums, one a line."""
    lines = "".join(sorted(file["sha256"] + "\n" for file in files))
    checksum = files[0]["sha256"] if len(files) == 1 else hashlib.sha256(lines.encode()).hexdigest()
    return {"files": len(files), "bytes": sum(file["bytes"] for file in files), "sha256": checksum}
