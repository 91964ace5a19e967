"""Counted warnings: what a reader left out or repaired, so that nothing is dropped silently."""

from collections import Counter
from os import PathLike


class Skipped:
    """How often each cause occurred, and where first. A cause is a fixed phrase, so that equal faults add up."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.first: dict[str, str] = {}
        self._noted: set[tuple[str, str]] = set()

    def add(self, cause: str, path: str | PathLike[str], line: int | None = None) -> None:
        self.counts[cause] += 1
        if cause not in self.first:
            self.first[cause] = f"{path}" if line is None else f"{path}:{line}"

    def note(self, cause: str, path: str | PathLike[str]) -> None:
        """A warning about a whole file of which nothing is lost: once per file, and no part of `total`."""
        if (cause, str(path)) not in self._noted:
            self._noted.add((cause, str(path)))
            self.add(cause, path)

    @property
    def total(self) -> int:
        return self.counts.total() - len(self._noted)

    def lines(self) -> list[str]:
        """One line per cause, the most frequent first."""
        return [f"{count:,} x {cause} (first at {self.first[cause]})" for cause, count in self.counts.most_common()]
