"""The `-o` of every command."""

import re
import shutil
import stat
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
    """Standard output, or a file that appears only when complete. A device or pipe is written into."""
    with (
        atomic(output) if output and _replaceable(output) else nullcontext(output or "-") as path,
        click.open_file(str(path), "w", "utf-8") as file,
    ):
        if output and path != output and output.exists():
            shutil.copymode(output, path)
        yield cast(TextIO, file)


def _replaceable(path: Path) -> bool:
    """Whether links lead to a file or to nothing. /dev/stdout may lead to a file too, which the shell holds open."""
    try:
        regular = stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return True
    while not re.fullmatch("/dev/fd|/proc/.+/fd", str(path.parent.resolve())):
        if not path.is_symlink():
            return regular
        path = path.parent / path.readlink()
    return False
