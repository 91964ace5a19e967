"""The `-o` of every command."""

import re
import shutil
import stat
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TextIO, cast

import click

from nouncoref.errors import InputError
from nouncoref.files import atomic

_OVERWRITES = "the output would overwrite one of the inputs"
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*]')  # in a file's name, on some system
_NAME_BYTES = 200  # of the usual 255; the rest is for a number, the suffix and the scratch name


def output_option(help: str = "Default: standard output.") -> Callable:
    return click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help=help)


def check_output(output: Path | None, inputs: Iterable[Path]) -> None:
    if output and output.is_file() and any(map(output.samefile, inputs)):
        raise InputError(_OVERWRITES, output)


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


class OutputFolder:
    """A file per document, named after it as far as file systems allow."""

    def __init__(self, folder: Path, suffix: str, inputs: Iterable[Path]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path, self._suffix = folder, suffix
        self._inputs = set(map(_identity, inputs))
        self._uses: Counter[str] = Counter()

    def open(self, document: str) -> AbstractContextManager[TextIO]:
        [path] = self.paths(document, [self._suffix])
        if self._is_input(path):
            raise InputError(_OVERWRITES, path)
        return open_output(path)

    def paths(self, document: str, suffixes: Iterable[str]) -> list[Path]:
        """Takes a name for the document. The same documents in the same order get the same names."""
        short = document.encode()[-_NAME_BYTES:].decode(errors="ignore")
        stem = _UNSAFE.sub("_", short.lstrip("./- ")) or "document"
        while (uses := self._use(stem)) > 1:
            stem = f"{stem}~{uses}"
        return [self.path / f"{stem}.{suffix}" for suffix in suffixes]

    def holds(self, paths: list[Path]) -> bool:
        """Whether a document's output is there. An input that has the name of its one file is no output."""
        return all(map(Path.is_file, paths)) and (len(paths) > 1 or not self._is_input(paths[0]))

    def write(self, paths: list[Path], contents: list[str]) -> None:
        """An input may be among them only if it holds just that already, as a text does that gets an .ann."""
        for path, content in zip(paths, contents, strict=True):
            if self._is_input(path) and path.read_bytes() != content.encode():
                raise InputError(_OVERWRITES, path)
        for path, content in zip(paths, contents, strict=True):
            if not self._is_input(path):
                with open_output(path) as file:
                    file.write(content)

    def _is_input(self, path: Path) -> bool:
        return path.exists() and _identity(path) in self._inputs

    def _use(self, stem: str) -> int:
        """Some file systems ignore capitals, and how an accent is encoded."""
        self._uses[key := unicodedata.normalize("NFC", stem).casefold()] += 1
        return self._uses[key]


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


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
