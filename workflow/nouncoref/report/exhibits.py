"""The page's tables and figures: numbered, and linked to their files."""

import base64
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from nouncoref.report.layout import lay_out, layouts
from nouncoref.tsv import read_tsv


class Exhibits:
    """Only `files` are shown and linked. Each lies in a folder beside the page, such as tables/."""

    def __init__(self, files: Iterable[Path], parts: Any, model_labelled: Sequence[str] = ()) -> None:
        self.in_appendix, self._model_labelled = False, model_labelled
        self._files, self._parts = {f"{file.parent.name}/{file.name}": file for file in files}, parts
        self._by_name = {file.name: address for address, file in self._files.items()}
        self._numbers: Counter[tuple[str, bool]] = Counter()
        self._used: set[str] = set()

    def table(self, name: str, folded: bool | None = None) -> str:
        """Nothing, if the study has no rows for it. In the appendix it is folded by default."""
        layout = layouts()[name]
        if not (source := self._by_name.get(f"{layout['source']}.tsv")):
            return ""
        table = lay_out(layout, read_tsv(self._files[source]), self._model_labelled)
        if not any(table.groups.values()):
            return ""
        links = self._links({"TSV": f"{layout['source']}.tsv", "LaTeX": f"{name}.tex"})
        return self._parts.table(
            name, self._next("table"), table, self.in_appendix if folded is None else folded, links
        )

    def figure(self, name: str, caption: str, source: str = "") -> str:
        """With a picture per corpus, if it has those. `source` names the table of its data, by default its own name."""
        images = []
        for file in self._files.values():
            if file.suffix == ".png" and name in (file.stem, file.stem.partition("-")[0]):
                png, data = file.read_bytes(), f"{source or name}.tsv"
                links = self._links({"PDF": f"{file.stem}.pdf", "PNG": file.name, "TSV": data})
                images.append((file.stem, base64.b64encode(png).decode(), _width(png), links))
        return self._parts.figure(name, self._next("figure"), caption, images) if images else ""

    def other_files(self) -> list[str]:
        """The addresses of those that nothing has linked to so far."""
        return sorted(self._files.keys() - self._used)

    def _links(self, names: dict[str, str]) -> dict[str, str]:
        links = {label: self._by_name[name] for label, name in names.items() if name in self._by_name}
        self._used.update(links.values())
        return links

    def _next(self, kind: str) -> str:
        self._numbers[kind, self.in_appendix] += 1
        return "A" * self.in_appendix + str(self._numbers[kind, self.in_appendix])


def _width(png: bytes) -> int:
    """On the page: half that in pixels, which PNG keeps in these bytes."""
    return int.from_bytes(png[16:20]) // 2
