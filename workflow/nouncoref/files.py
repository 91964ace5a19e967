"""Reading text with errors that name the line, and writing that is all or nothing."""

import bz2
import gzip
import io
import lzma
import math
import os
import re
import shutil
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any, Protocol

from nouncoref.errors import InputError

MAX_LINE = 20_000_000  # characters
ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}  # of "auto", the first that fits
_SAMPLE = 1 << 22  # bytes
_UNDECODED = re.compile("[\udc80-\udcff\0]")
_MISREAD_BOM = "ï»¿"  # the file says that it is UTF-8
_SIGNATURES = {
    b"PK\x03\x04": "a Word, Excel or other zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"%PDF-": "a PDF file",
    b"{\\rtf": "an RTF file",
}
_PACKED = {b"\x1f\x8b": ".gz", b"\xfd7zXZ": ".xz", b"BZh91AY": ".bz2"}
_UNPACKERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open, ".bz2": bz2.open}


class Warnings(Protocol):
    """A `corpus.skipped.Skipped`."""

    def note(self, cause: str, path: str | os.PathLike[str]) -> None: ...


def read_lines(
    path: Path, encoding: str = "auto", skipped: Warnings | None = None, keep_undecoded: bool = False
) -> Iterator[tuple[int, str]]:
    """Stream (line number, line) from a text file, which may be packed, without line ends or BOM.

    If "auto" finds another encoding than UTF-8, that is noted in `skipped`, or without it on standard error.
    A byte that does not decode is an error, or with `keep_undecoded` a surrogate.
    """
    for number, line in _decoded_lines(path, encoding, skipped, keep_undecoded):
        yield number, line.removeprefix("\ufeff").rstrip("\r\n")


def read_text(path: Path, encoding: str = "auto", skipped: Warnings | None = None) -> str:
    """The whole text, read as by `read_lines`, with its line ends untouched and without a leading BOM."""
    return "".join(line for _, line in _decoded_lines(path, encoding, skipped)).removeprefix("\ufeff")


def find_encoding(data: bytes, path: str | os.PathLike[str], skipped: Warnings | None) -> str:
    """The first of ENCODINGS that decodes `data`. If none does UTF-8, whose decoder will show where."""
    from charset_normalizer import from_bytes  # not needed by jobs that only write

    # Without a threshold, only whether the bytes decode counts, not what the text looks like.
    fits = from_bytes(data, steps=1, threshold=math.inf, cp_isolation=list(ENCODINGS), preemptive_behaviour=False)
    encoding = min((fit.encoding for fit in fits), key=list(ENCODINGS).index, default="utf_8")
    if encoding != "utf_8":
        cause = f"file that is not UTF-8, read as {ENCODINGS[encoding]}"
        if skipped is None:
            print(f"Warning: {path}: {cause}", file=sys.stderr)
        else:
            skipped.note(cause, path)
    return encoding


def not_text(encoding: str) -> str:
    """The message for bytes that `encoding` does not turn into text."""
    what = "text in UTF-8, UTF-16 with a BOM or Windows-1252" if encoding == "auto" else f"{encoding} text"
    return f"this is not {what}; save it as UTF-8 text, or name its encoding (--encoding, `encoding:`)"


@contextmanager
def open_bytes(path: Path, line: Callable[[], int] = lambda: 1) -> Iterator[IO[bytes]]:
    """The file, unpacked if it ends in .gz, .xz or .bz2. `line` tells how far the reader is when that fails."""
    try:
        with path.open("rb") as raw:
            stored = raw if raw.seekable() else io.BytesIO(raw.read())  # a pipe cannot be read twice
            yield _UNPACKERS[path.suffix](stored) if path.suffix in _UNPACKERS else stored
    except (EOFError, zlib.error, lzma.LZMAError, OSError) as error:
        if isinstance(error, OSError) and (error.errno or path.suffix not in _UNPACKERS):
            raise InputError(error.strerror or str(error), path) from error
        kind = "gzip" if path.suffix == ".gz" else path.suffix[1:]
        raise InputError(f"the {kind} data is truncated or damaged ({error})", path, line()) from error


def check_signature(start: bytes, path: Path) -> None:
    """Refuse a file whose first bytes show what it is instead of text."""
    for signature, kind in _SIGNATURES.items():
        if start.startswith(signature):
            raise InputError(f"this is not text but {kind}; save it as plain text", path)
    for signature, suffix in _PACKED.items():
        if start.startswith(signature):
            raise InputError(f"this is not text but a packed file; unpack it, or end its name in {suffix}", path)


def _decoded_lines(
    path: Path, encoding: str, skipped: Warnings | None, keep_undecoded: bool = False
) -> Iterator[tuple[int, str]]:
    number = 0
    try:
        with open_bytes(path, lambda: number + 1) as data:
            check_signature(data.read(8), path)
            codec = find_encoding(_sample(data), path, skipped) if encoding == "auto" else encoding
            data.seek(0)
            with io.TextIOWrapper(data, codec, "surrogateescape", newline="") as file:
                for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1):
                    if len(line) > MAX_LINE:
                        raise InputError(f"the line is longer than the limit of {MAX_LINE:,} characters", path, number)
                    if (not keep_undecoded and _UNDECODED.search(line)) or line.startswith(_MISREAD_BOM):
                        raise InputError(not_text(encoding), path, number)
                    yield number, line
    except UnicodeError as error:
        raise InputError(not_text(encoding), path, number + 1) from error
    except LookupError as error:
        raise InputError(f"unknown encoding {encoding!r}", path) from error


def _sample(data: IO[bytes]) -> bytes:
    """The first block that is more than ASCII, so that a file of gigabytes is never held in memory."""
    data.seek(0)
    while block := data.read(_SAMPLE):
        if not block.isascii():
            while block[-1] > 127 and len(block) < _SAMPLE + 1024 and (more := data.read(2)):
                block += more  # the rest of a character
            return block
    return b""


def check_writable(path: Path) -> None:
    """Find out before long work that `atomic` could not put its result there."""
    real = Path(os.path.realpath(path))
    for folder in [next(filter(os.path.lexists, real.parents), real), *filter(Path.is_dir, [real])]:
        try:
            TemporaryFile(dir=folder).close()
        except OSError as error:
            raise InputError(f"nothing can be written in {folder} ({error.strerror})", path) from error


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Give a scratch path with the same suffixes, which becomes `path` (a file or folder) only on success.

    A symbolic link stays, and what it points to is replaced.
    """
    name, path = path.name, Path(os.path.realpath(path)) if path.is_symlink() else path
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".partial-{os.getpid()}-{name}")
    try:
        yield scratch
        if scratch.is_dir() and path.is_dir():
            shutil.rmtree(path)
        scratch.replace(path)
    finally:
        if scratch.is_dir():
            shutil.rmtree(scratch)
        scratch.unlink(missing_ok=True)


@contextmanager
def atomic_files(folder: Path) -> Iterator[Path]:
    """Give a scratch folder, whose files join those of `folder` only on success."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial-", dir=folder) as scratch:
        yield Path(scratch)
        for file in Path(scratch).iterdir():
            file.replace(folder / file.name)
