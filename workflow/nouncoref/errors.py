"""The one error that users are meant to see."""

from os import PathLike


class InputError(Exception):
    """A file or setting that cannot be used. Commands and steps print it without a traceback."""

    def __init__(self, cause: str, path: str | PathLike[str] | None = None, line: int | None = None) -> None:
        self.cause, self.path, self.line = cause, path, line
        place = "" if path is None else f"{path}: " if line is None else f"{path}:{line}: "
        super().__init__(place + cause)
