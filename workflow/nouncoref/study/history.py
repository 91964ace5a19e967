"""The tables of each finished run, so that a change can be compared with what came before it."""

import filecmp
import shutil
from collections.abc import Iterable
from pathlib import Path

from nouncoref.files import atomic


def finished_runs(out: Path) -> list[Path]:
    """Of the study in this folder, the latest last."""
    folders = (folder for folder in out.glob("work/history/*") if folder.name.isdecimal())
    return sorted(folders, key=lambda folder: int(folder.name))


def record(out: Path, results: Iterable[str]) -> Path | None:
    """The new entry, unless nothing has changed or the run stopped short of the report, and so left a mixture."""
    tables = sorted({file for file in map(Path, results) if file.parent == out / "tables" and file.suffix == ".tsv"})
    report = out / "report.html"
    if not all(file.exists() and file.stat().st_mtime <= report.stat().st_mtime for file in [report, *tables]):
        return None
    earlier = finished_runs(out)
    if earlier and _hold_the_same(tables, sorted(earlier[-1].glob("tables/*.tsv"))):
        return None
    entry = out / "work/history" / str(int(earlier[-1].name) + 1 if earlier else 1)
    with atomic(entry) as scratch:
        (scratch / "tables").mkdir(parents=True)
        for table in tables:
            shutil.copyfile(table, scratch / "tables" / table.name)
    return entry


def _hold_the_same(these: list[Path], those: list[Path]) -> bool:
    pairs = zip(these, those, strict=False)
    return len(these) == len(those) and all(a.name == b.name and filecmp.cmp(a, b, shallow=False) for a, b in pairs)
