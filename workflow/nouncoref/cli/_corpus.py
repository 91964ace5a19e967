"""What the commands that read a coreference corpus share."""

from collections.abc import Callable, Iterable
from pathlib import Path

import click

from nouncoref.corpus.formats import FORMATS, Source, read_sources
from nouncoref.corpus.parser_model import DEFAULT_MODEL
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

PATH = click.Path(exists=True, path_type=Path)


def format_option(*extra: str) -> Callable:
    choice = click.Choice(["auto", *FORMATS, *extra], case_sensitive=False)
    return click.option("--format", type=choice, default="auto", help="By default, recognised from each file.")


encoding_option = click.option(
    "--encoding", default="auto", help="By default UTF-8, UTF-16 with a BOM or Windows-1252, whichever each file is."
)
links_option = click.option(
    "--links",
    default="ident",
    show_default=True,
    callback=lambda _context, _parameter, text: text.lower().replace(",", " ").split(),
    help="The link types that make a chain, such as ident,bound,pred.",
)
parser_option = click.option(
    "--parser", default=DEFAULT_MODEL, show_default=True, help="A spaCy model's name or folder."
)
spelling_option = click.option(
    "--spelling",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Lines of `old new`, for text in old spelling.",
)


def read_some(
    paths: Iterable[Path], format: str, encoding: str, links: list[str], skipped: Skipped, gold: bool = False
) -> list[Source]:
    """At least one document."""
    sources = read_sources(paths, format, encoding, links, skipped, gold)
    if not sources:
        raise InputError("; ".join(["no document was found", *skipped.lines()]), ", ".join(map(str, paths)))
    return sources


def warn(skipped: Skipped) -> None:
    for line in skipped.lines():
        click.echo(f"Warning: {line}", err=True)
