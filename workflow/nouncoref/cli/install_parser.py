"""`nouncoref install-parser`: spaCy and its Dutch model, into the running environment."""

import os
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
_CONDA_TOOLS = ("micromamba", "mamba", "conda")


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
    click.echo(f"The parser is ready: {locate_model()}")


def _installed() -> Path | None:
    invalidate_caches()
    try:
        return locate_model()
    except InputError:
        return None


def _from_spacy() -> bool:
    download = [sys.executable, "-m", "spacy", "download", f"{DEFAULT_MODEL}-{MODEL_VERSION}", "--direct"]
    return _attempt("spaCy's own download", download) and _installed() is not None


def _from_conda_forge() -> None:
    tools = list(filter(shutil.which, _CONDA_TOOLS))
    for tool in tools:
        with TemporaryDirectory() as scratch:
            # Only unpacked, into a cache of its own: conda cannot install this package where there is no Python.
            create = [tool, "create", "-qy", "-p", f"{scratch}/env", "--override-channels", "-c", "conda-forge"]
            create += ["--no-deps", "--download-only", f"spacy-model-{DEFAULT_MODEL}={MODEL_VERSION}"]
            done = _attempt(f"The download from conda-forge with {tool}", create, CONDA_PKGS_DIRS=f"{scratch}/cache")
            if done and (unpacked := next(Path(scratch).rglob(DEFAULT_MODEL), None)):
                with atomic(CONDA_MODELS / DEFAULT_MODEL) as folder:
                    shutil.copytree(unpacked, folder)
                return
    cause = "conda-forge did not supply the model" if tools else "conda-forge needs micromamba, mamba or conda"
    raise InputError(f"{cause}. Get {DEFAULT_MODEL} {MODEL_VERSION} in another way, and set `parser` to its folder.")


def _attempt(name: str, arguments: list[str], **environment: str) -> bool:
    """Run a program, and show the end of its output if it fails."""
    click.echo(f"{name}...", err=True)
    done = subprocess.run(
        arguments, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if done.returncode:
        lines = [line for line in done.stdout.splitlines() if line.strip()]
        click.echo("\n  ".join([f"{name} failed with status {done.returncode}:", *lines[-12:]]), err=True)
    return done.returncode == 0
