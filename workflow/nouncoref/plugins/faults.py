"""An error in a user's code, told by its file and line."""

import linecache
import os
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from nouncoref.errors import InputError


@contextmanager
def located(files: Iterable[str]) -> Iterator[None]:
    """An exception that passes through these files becomes an InputError at the last of their lines."""
    own = {os.path.realpath(file): file for file in files}
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        frames = [(os.path.realpath(f.filename), f.lineno or 1) for f in traceback.extract_tb(error.__traceback__)]
        if not (places := [(own[file], line) for file, line in frames if file in own]):
            raise
        (file, line), *callers = dict.fromkeys(reversed(places))
        lines = [f"{type(error).__name__}: {error}", f"    {linecache.getline(file, line).strip()}"]
        lines += [f"called from {file}:{line}" for file, line in callers]
        raise InputError("\n".join(lines), file, line) from error
