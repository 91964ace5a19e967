"""Pairing the brackets of mentions, which may cross each other and nest within their own entity."""

from nouncoref.corpus.readers.draft import MAX_NESTING, Draft, Markable
from nouncoref.errors import InputError


class Brackets:
    """A stack per label: a closing bracket ends the latest open stretch with its label."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.depth = 0
        self._open: dict[str, list[tuple[Markable, int, int]]] = {}

    def open(self, label: str, markable: Markable, start: int, line: int) -> None:
        if self.depth == MAX_NESTING:
            raise InputError(f"more than the limit of {MAX_NESTING} mentions are open at once", self.draft.path, line)
        self._open.setdefault(label, []).append((markable, start, line))
        self.depth += 1

    def is_open(self, label: str) -> bool:
        return bool(self._open.get(label))

    def close(self, label: str, end: int, line: int) -> Markable:
        if not self._open.get(label):
            raise InputError(f"unbalanced bracket: {label} is closed but was not opened", self.draft.path, line)
        markable, start, _ = self._open[label].pop()
        markable.runs.append((start, end))
        self.depth -= 1
        return markable

    def check_closed(self) -> None:
        if self.depth:
            line, label = min((line, label) for label, stack in self._open.items() for _, _, line in stack)
            raise InputError(f"unbalanced bracket: {label} is opened but never closed", self.draft.path, line)
