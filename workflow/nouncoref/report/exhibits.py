"""The page's tables and figures: numbered, and linked to their files."""

import base64
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from markupsafe import Markup

from nouncoref.report.corpora import NO_NAMES, Names
from nouncoref.report.layout import lay_out, layouts
from nouncoref.tsv import read_tsv


class Exhibits:
    """Only `files` are shown and linked. Each lies in a folder beside the page, such as tables/."""

    def __init__(self, files: Iterable[Path], parts: Any, names: Names = NO_NAMES) -> None:
        self.in_appendix, self._names = False, names
        self._files, self._parts = {f"{file.parent.name}/{file.name}": file for file in files}, parts
        self._by_name = {file.name: address for address, file in self._files.items()}
        self._numbers: Counter[tuple[str, bool]] = Counter()
        self._used: set[str] = set()

    def table(self, name: str, folded: bool | None = None) -> str:
        """Nothing, if the study has no rows for it. If `folded`, only its caption and the links to its files."""
        layout = layouts()[name]
        if not (source := self._by_name.get(f"{layout['source']}.tsv")):
            return ""
        table = lay_out(layout, read_tsv(self._files[source]), self._names)
        if not any(table.groups.values()):
            return ""
        links = self._links({"TSV": f"{layout['source']}.tsv", "LaTeX": f"{name}.tex"})
        if folded:
            return self._parts.linked("table", name, table.caption, links.values())
        return self._parts.table(name, self._next("table"), table, links)

    def linked_tables(self, *names: str) -> str:
        return Markup().join(self.table(name, folded=True) for name in names)

    def figure(self, name: str, caption: str, source: str = "", folded: bool = False) -> str:
        """With a picture per corpus, if it has those. `source` names the table of its data, by default its own name."""
        pngs = [f for f in self._files.values() if f.suffix == ".png" and name == f.stem.partition("-")[0]]
        data = f"{source or name}.tsv"
        links = {f.stem: self._links({"PDF": f"{f.stem}.pdf", "PNG": f.name, "TSV": data}) for f in pngs}
        if folded or not pngs:
            addresses = sorted({address for own in links.values() for address in own.values()})
            return self._parts.linked("figure", name, caption, addresses) if pngs else ""
        images = [(f.stem, base64.b64encode(png).decode(), _width(png)) for f in pngs for png in [f.read_bytes()]]
        return self._parts.figure(name, self._next("figure"), caption, images, links)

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
