"""A saved model: a folder of files, with model.json to describe and check them."""

import hashlib
import json
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from nouncoref.errors import InputError
from nouncoref.resolve.model_format import FORMAT

ABOUT = "model.json"


def write_about(folder: Path, about: dict[str, Any]) -> None:
    """Last of all, since it holds the checksums of the folder's other files."""
    checksums = {file.name: _checksum(file) for file in sorted(folder.iterdir())}
    (folder / ABOUT).write_text(json.dumps({"format": FORMAT, **about, "sha256": checksums}, indent=2) + "\n")


def write_variant(folder: Path, about: dict[str, Any]) -> None:
    """Of the model in the folder above."""
    write_about(folder, about | {"base": _checksum(folder.parent / ABOUT)})


def write_conventions(folder: Path, corpora: list[str]) -> None:
    """Give a saved model a variant for each of its corpora after the first."""
    for number, name in enumerate(corpora[1:], 1):
        (folder / name).mkdir()
        write_variant(folder / name, {"corpus": number})


def base_of(folder: Path, about: dict[str, Any]) -> Path:
    """The folder of the model of which this is a variant."""
    base = folder.resolve().parent
    if not (base / ABOUT).is_file() or _checksum(base / ABOUT) != about["base"]:
        raise InputError("this variant works only within the folder of the model that it was made for", folder)
    return base


def read_about(folder: Path, files: Iterable[str] = (), keys: Iterable[str] = ()) -> dict[str, Any]:
    """The model must have these files and keys. LightGBM may crash on a damaged file, so each is checked first."""
    try:
        about = json.loads((folder / ABOUT).read_bytes())
        if about["format"] != FORMAT:
            raise InputError(f"the model has format {about['format']} instead of {FORMAT}; train it again", folder)
        for name in dict.fromkeys([*files, *about["sha256"]]):
            if _checksum(folder / name) != about["sha256"][name]:
                raise InputError("the file has changed since the model was trained", folder / name)
        return about | {key: about[key] for key in keys}
    except OSError as error:
        raise InputError(f"this is no complete model ({error.strerror})", error.filename) from error
    except (ValueError, KeyError, TypeError) as error:
        raise InputError("this does not describe a model of this kind", folder / ABOUT) from error


def check_features(learned: Iterable[str], available: Collection[str], path: Path) -> None:
    """A model gets its features by name, so new ones and another order do no harm, but none may be missing."""
    if missing := [name for name in learned if name not in available]:
        raise InputError(f"the model needs features that this code lacks ({', '.join(missing)}); train it again", path)


def _checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
