"""`nouncoref run`: the workflow, from an installed package."""

import click

from nouncoref.study.launch import launch
from nouncoref.study.layout import RESOURCES, ROOT

_STUDIES = {path.stem: path for path in sorted(RESOURCES.glob("studies/*.yaml"))}
_SETS_CORES = ("-c", "--cores", "-j", "--jobs", "--profile", "--workflow-profile")


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--study", type=click.Choice(["sample", *_STUDIES], case_sensitive=False), default="sample")
@click.argument("snakemake_arguments", nargs=-1, type=click.UNPROCESSED)
def command(study: str, snakemake_arguments: tuple[str, ...]) -> None:
    """Run a study in the current folder, on all cores unless you give --cores.

    Other arguments go to Snakemake: a target, --config KEY=VALUE, or --configfile FILE to override settings.
    """
    arguments = [
        part for a in snakemake_arguments for part in (a.split("=", 1) if a.startswith("--configfile") else [a])
    ]
    options = ["--snakefile", str(ROOT / "Snakefile")]
    if not any(argument.startswith(_SETS_CORES) for argument in arguments):
        options = ["--cores", "all", *options]
    if study != "sample":
        own = [n for n, argument in enumerate(arguments) if argument.startswith("--configfile")]
        if own:  # Snakemake heeds only the last such flag, and merges its files in order
            arguments.insert(own[-1] + 1, str(_STUDIES[study]))
        else:
            options = ["--configfile", str(_STUDIES[study]), *options]
    launch([*options, *arguments])
