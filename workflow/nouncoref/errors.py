"""The one error that users are meant to see."""

import os
from collections.abc import Callable
from os import PathLike
from typing import Any


class InputError(Exception):
    """A file or setting that cannot be used. Commands and steps print it without a traceback."""

    def __init__(self, cause: str, path: str | PathLike[str] | None = None, line: int | None = None) -> None:
        self.cause, self.path, self.line = cause, path, line
        place = "" if path is None else f"{path}: " if line is None else f"{path}:{line}: "
        super().__init__(place + cause)


def fault_of(function: Callable[..., Any], cause: str) -> InputError:
    """For what a function returns, so at the line where it starts."""
    code = getattr(function, "__code__", None)
    return InputError(cause, shown(code.co_filename), code.co_firstlineno) if code else InputError(cause)


def shown(file: str) -> str:
    return file.removeprefix(os.getcwd() + os.sep)
