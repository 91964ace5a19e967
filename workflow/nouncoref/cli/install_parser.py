"""`nouncoref install-parser`: spaCy and a language's model, into the running environment."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from nouncoref.corpus.parser_model import CONDA_MODELS, locate_model
from nouncoref.errors import InputError
from nouncoref.files import atomic
from nouncoref.language.codes import DUTCH_CODE, WITH_A_PARSER, language_name, meant_code, medium_model
from nouncoref.study.layout import ROOT

MODEL_VERSION = "3.8.0"
_CONDA_TOOLS = ("micromamba", "mamba", "conda")


@click.command()
@click.option("--conda-forge", is_flag=True, help="Take the model from conda-forge, without first trying spaCy's site.")
@click.option(
    "--language",
    "codes",
    multiple=True,
    default=[DUTCH_CODE],
    metavar="CODE",
    help="Such as de or nb; by default nl. May be repeated.",
)
def command(conda_forge: bool, codes: Sequence[str] = (DUTCH_CODE,)) -> None:
    """Install spaCy and its medium model of Dutch or another language, which plain text and the open study need."""
    models = list(map(_model_of, codes))
    if not find_spec("spacy"):
        pinned = Path(sys.prefix) == ROOT / ".venv"
        wanted = ["--requirement", str(ROOT / "envs/parser.txt")] if pinned else ["spacy>=3.8,<3.9"]
        _pip(wanted, "spaCy")
    for model in models:
        if not _installed(model) and (conda_forge or not _from_spacy(model)):
            _from_conda_forge(model)
        click.echo(f"The parser is ready: {locate_model(model)}")


def _model_of(code: str) -> str:
    if model := medium_model(meant_code(code)):
        return model
    raise InputError(
        f"spaCy has no model for {language_name(meant_code(code) or code)}; it has {', '.join(WITH_A_PARSER)}. "
        "A corpus and background in CoNLL-U need none: see docs/languages.md."
    )


def _pip(wanted: list[str], name: str) -> None:
    if subprocess.call([sys.executable, "-m", "pip", "install", "--quiet", *wanted]):
        raise InputError(f"pip could not install {name}; its own message is above.")


def _installed(model: str) -> Path | None:
    invalidate_caches()
    try:
        return locate_model(model)
    except InputError:
        return None


def _from_spacy(model: str) -> bool:
    download = [sys.executable, "-m", "spacy", "download", f"{model}-{MODEL_VERSION}", "--direct"]
    return _attempt("spaCy's own download", download) and _installed(model) is not None


def _from_conda_forge(model: str) -> None:
    tools = list(filter(shutil.which, _CONDA_TOOLS))
    for tool in tools:
        with TemporaryDirectory() as scratch:
            # Only unpacked, into a cache of its own: conda cannot install this package where there is no Python.
            create = [tool, "create", "-qy", "-p", f"{scratch}/env", "--override-channels", "-c", "conda-forge"]
            create += ["--no-deps", "--download-only", f"spacy-model-{model}={MODEL_VERSION}"]
            done = _attempt(f"The download from conda-forge with {tool}", create, CONDA_PKGS_DIRS=f"{scratch}/cache")
            if done and (unpacked := next(Path(scratch).rglob(model), None)):
                metas = (json.loads(meta.read_bytes()) for meta in unpacked.glob("meta.json"))
                if needs := [need for meta in metas for need in meta.get("requirements", ())]:  # such as a lemmatiser
                    _pip(needs, f"what {model} needs")
                with atomic(CONDA_MODELS / model) as folder:
                    shutil.copytree(unpacked, folder)
                return
    cause = "conda-forge did not supply the model" if tools else "conda-forge needs micromamba, mamba or conda"
    raise InputError(f"{cause}. Get {model} {MODEL_VERSION} in another way, and set `parser` to its folder.")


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
