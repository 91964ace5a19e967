"""The spaCy models of a study, known without importing spaCy."""

import json
import re
from contextlib import suppress

from nouncoref.corpus.parser_model import locate_model
from nouncoref.errors import InputError
from nouncoref.study.code import parser_versions
from nouncoref.study.layout import CONDA_ENV


def model_name(parser: str, conda: bool = False) -> str:
    """With its version: the same whether the settings give a name or a folder."""
    if conda and (pin := re.search(f"spacy-model-({re.escape(parser)})=(.+)", CONDA_ENV.read_text())):
        return "-".join(pin.groups())
    meta = json.loads((locate_model(parser) / "meta.json").read_bytes())
    return f"{meta['lang']}_{meta['name']}-{meta['version']}"


def model_stamp(parser: str, conda: bool = False) -> str:
    """Changes with the model and its libraries. A missing one has none: the job that needs it says so."""
    with suppress(InputError):
        return parser and f"{model_name(parser, conda)} {parser_versions()}"
    return ""
