"""Finding the spaCy model without importing spaCy."""

import sys
from importlib.util import find_spec
from pathlib import Path

from nouncoref.errors import InputError
from nouncoref.language.codes import DUTCH_CODE, medium_model

DEFAULT_MODEL = medium_model(DUTCH_CODE)
CONDA_MODELS = Path(sys.prefix) / "share" / "nouncoref"  # where `install-parser --conda-forge` puts the model


def locate_model(name: str = DEFAULT_MODEL) -> Path:
    """The data folder of a model, given as a package name or a folder."""
    code = name.partition("_")[0]
    command = "nouncoref install-parser" + f" --language {code}" * (name == medium_model(code) != DEFAULT_MODEL)
    advice = f"run `{command}` (in a checkout: `./run {command}`)"
    if find_spec("spacy") is None:
        raise InputError(f"Parsing needs spaCy and its model {name}, and spaCy is not installed: {advice}.")
    folders = [Path(name).expanduser(), CONDA_MODELS / name]
    if name.isidentifier() and (package := find_spec(name)) and package.origin:
        folders.append(Path(package.origin).parent)
    for folder in folders:
        for config in [folder / "config.cfg", *sorted(folder.glob("*/config.cfg"))]:
            if config.is_file():
                return config.parent
    raise InputError(f"The spaCy model {name} is missing: {advice}, or set `parser` to the model's folder.")
