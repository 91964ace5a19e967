"""`nouncoref install-parser`: spaCy and its Dutch model, into the running environment."""

import shutil
import subprocess
import sys
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from nouncoref.corpus.parser_model import CONDA_MODELS, DEFAULT_MODEL, locate_model
from nouncoref.errors import InputError
from nouncoref.files import atomic
from nouncoref.study.layout import ROOT

MODEL_VERSION = "3.8.0"


@click.command()
@click.option("--conda-forge", is_flag=True, help="Take the model from conda-forge, without first trying spaCy's site.")
def command(conda_forge: bool) -> None:
    """Install spaCy and its Dutch model, which plain text and the open study need."""
    if not find_spec("spacy"):
        pinned = Path(sys.prefix) == ROOT / ".venv"
        wanted = ["--requirement", str(ROOT / "envs/parser.txt")] if pinned else ["spacy>=3.8,<3.9"]
        if subprocess.call([sys.executable, "-m", "pip", "install", "--quiet", *wanted]):
            raise InputError("pip could not install spaCy; its own message is above.")
    if not _installed() and (conda_forge or not _from_spacy()):
        _from_conda_forge()
    click.echo(f"The parser is ready: {_installed()}")


def _installed() -> Path | None:
    invalidate_caches()
    try:
        return locate_model()
    except InputError:
        return None


def _from_spacy() -> bool:
    download = [sys.executable, "-m", "spacy", "download", f"{DEFAULT_MODEL}-{MODEL_VERSION}", "--direct"]
    return subprocess.run(download, capture_output=True).returncode == 0


def _from_conda_forge() -> None:
    tool = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    advice = f"Get {DEFAULT_MODEL} {MODEL_VERSION} in another way, and set `parser` to its folder."
    if tool is None:
        raise InputError(
            f"The model could not be downloaded from spaCy, and conda-forge needs micromamba or conda. {advice}"
        )
    with TemporaryDirectory() as scratch:
        create = [
            tool,
            "create",
            "-qy",
            "-p",
            f"{scratch}/env",
            "--override-channels",
            "-c",
            "conda-forge",
            "--no-deps",
        ]
        if subprocess.call([*create, f"spacy-model-{DEFAULT_MODEL}={MODEL_VERSION}"]):
            raise InputError(f"The model could not be downloaded from conda-forge. {advice}")
        with atomic(CONDA_MODELS / DEFAULT_MODEL) as folder:
            shutil.copytree(next(Path(scratch).rglob(DEFAULT_MODEL)), folder)
