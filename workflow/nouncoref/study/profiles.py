"""Snakemake runs on without a --workflow-profile that it cannot find, which on a cluster means on the login node."""

from contextlib import chdir, suppress
from importlib.util import find_spec
from pathlib import Path

import yaml

from nouncoref.errors import InputError
from nouncoref.study.layout import ROOT

_FLAG, _SHORTEST = "--workflow-profile", "--workflow-p"  # Snakemake takes an abbreviation too


def with_found_profile(arguments: list[str]) -> list[str]:
    """`profiles/slurm` means the package's own, unless the working folder has one."""
    words = _words(arguments)
    return [_found(word) if _is_flag(before) else word for before, word in zip(["", *words], words, strict=False)]


def check_profile(arguments: list[str], typed_in: str = ".") -> None:
    """For plain `snakemake`, which has already passed over the profile by the time that the workflow is read."""
    with chdir(typed_in):  # --directory has moved Snakemake since
        meant = with_found_profile(arguments)
    for word, found in zip(_words(arguments), meant, strict=True):
        if word != found:
            raise InputError(f"Snakemake did not find the profile {word}; give it as {found}, or use `nouncoref run`.")


def _words(arguments: list[str]) -> list[str]:
    return [part for word in arguments for part in (word.split("=", 1) if _is_flag(word) else [word])]


def _is_flag(word: str) -> bool:
    flag = word.partition("=")[0]
    return flag.startswith(_SHORTEST) and _FLAG.startswith(flag)


def _found(name: str) -> str:
    if name == "none":
        return name
    where_snakemake_looks = [Path(name), Path("profiles", name), ROOT / "profiles" / name]
    profile = next((path for path in [*where_snakemake_looks, ROOT / name] if name and path.exists()), None)
    if profile is None:
        own = ", ".join(f"profiles/{folder.name}" for folder in sorted((ROOT / "profiles").iterdir()))
        raise InputError(f"There is no profile `{name}`, so nothing was run; give a folder of your own, or {own}.")
    if _executor(profile) == "slurm" and not find_spec("snakemake_executor_plugin_slurm"):
        raise InputError(f"The profile {name} needs Slurm's plugin: pip install snakemake-executor-plugin-slurm")
    return name if profile in where_snakemake_looks else str(profile)


def _executor(profile: Path) -> str | None:
    for file in (profile, profile / "profile.yaml", profile / "config.yaml"):
        with suppress(OSError, AttributeError, yaml.YAMLError):  # Snakemake says what is wrong with it
            return yaml.safe_load(file.read_bytes()).get("executor")
    return None
