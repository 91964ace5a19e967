"""The `-o` of every command."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TextIO, cast

import click

from nouncoref.errors import InputError
from nouncoref.files import atomic


def output_option(help: str = "Default: standard output.") -> Callable:
    return click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help=help)


def check_output(output: Path | None, inputs: Iterable[Path]) -> None:
    if output and output.is_file() and any(map(output.samefile, inputs)):
        raise InputError("the output would overwrite one of the inputs", output)


@contextmanager
def open_output(output: Path | None) -> Iterator[TextIO]:
    """Standard output, or a file that appears only when complete. A link, device or pipe is written into."""
    regular = output and not output.is_symlink() and (output.is_file() or not output.exists())
    with (
        atomic(output) if output and regular else nullcontext(output or "-") as path,
        click.open_file(str(path), "w", "utf-8") as file,
    ):
        yield cast(TextIO, file)
