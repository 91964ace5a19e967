"""Finding the spaCy model without importing spaCy."""

import sys
from importlib.util import find_spec
from pathlib import Path

from nouncoref.errors import InputError

DEFAULT_MODEL = "nl_core_news_md"
CONDA_MODELS = Path(sys.prefix) / "share" / "nouncoref"  # where `install-parser --conda-forge` puts the model


def locate_model(name: str = DEFAULT_MODEL) -> Path:
    """The data folder of a model, given as a package name or a folder."""
    advice = "run `nouncoref install-parser` (in a checkout: `./run nouncoref install-parser`)"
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
