"""Reading text with errors that name the line, and writing that is all or nothing."""

import gzip
import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from nouncoref.errors import InputError

MAX_LINE = 20_000_000  # characters
_UNDECODED = re.compile("[\udc80-\udcff\0]")


def read_lines(path: Path, encoding: str = "utf-8") -> Iterator[tuple[int, str]]:
    """Stream (line number, line) from a text file, gzipped if it ends in .gz, without line ends or BOM."""
    opener = gzip.open if path.suffix == ".gz" else open
    number = 0
    try:
        with opener(path, "rt", encoding=encoding, errors="surrogateescape") as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1):
                if len(line) > MAX_LINE:
                    raise InputError(f"the line is longer than the limit of {MAX_LINE:,} characters", path, number)
                if _UNDECODED.search(line):
                    raise InputError(f"this is not {encoding} text; set the file's encoding", path, number)
                yield number, line.removeprefix("\ufeff").removesuffix("\n")
    except UnicodeError as error:
        raise InputError(f"this is not {encoding} text; set the file's encoding", path, number + 1) from error
    except LookupError as error:
        raise InputError(f"unknown encoding {encoding!r}", path) from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"the gzip data is truncated or damaged ({error})", path, number + 1) from error
    except OSError as error:
        raise InputError(error.strerror or str(error), path) from error


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Give a scratch path with the same suffixes, which becomes `path` (a file or folder) only on success."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".partial-{os.getpid()}-{path.name}")
    try:
        yield scratch
        if scratch.is_dir() and path.is_dir():
            shutil.rmtree(path)
        scratch.replace(path)
    finally:
        if scratch.is_dir():
            shutil.rmtree(scratch)
        scratch.unlink(missing_ok=True)
