"""Counted warnings: what a reader left out or repaired, so that nothing is dropped silently."""

from collections import Counter
from os import PathLike


class Skipped:
    """How often each cause occurred, and where first. A cause is a fixed phrase, so that equal faults add up."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.first: dict[str, str] = {}

    def add(self, cause: str, path: str | PathLike[str], line: int | None = None) -> None:
        self.counts[cause] += 1
        if cause not in self.first:
            self.first[cause] = f"{path}" if line is None else f"{path}:{line}"

    @property
    def total(self) -> int:
        return self.counts.total()

    def lines(self) -> list[str]:
        """One line per cause, the most frequent first."""
        return [f"{count:,} x {cause} (first at {self.first[cause]})" for cause, count in self.counts.most_common()]
