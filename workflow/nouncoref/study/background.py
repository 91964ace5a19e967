"""Dividing the background over jobs."""

import re
import zlib
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from nouncoref.corpus.background_files import background_files, is_plain_text
from nouncoref.errors import InputError
from nouncoref.language.codes import DUTCH_CODE
from nouncoref.study.inputs import Files, digest, locate, sources

MAX_BATCH_FILES = 5_000  # their paths must fit in one command


@dataclass(frozen=True)
class Part:
    """One job's share of the background."""

    kind: str  # text (one file, to be parsed), parsed (a batch) or counts (one file)
    files: Files
    encoding: str
    language: str = DUTCH_CODE
    parser: str = ""  # of text, if not the language's usual one


def background_parts(entries: list[dict[str, Any]], setting: str = "background") -> dict[str, Part]:
    """By name. A file's part depends on its own path alone, so a changed or added file redoes no other part."""
    parts: dict[str, Part] = {}
    seen: set[str] = set()
    for number, entry in enumerate(entries):
        named = locate(entry, f"{setting}[{number}]")
        paths = list(named.paths) if named.origin == "source" else background_files(list(named.paths))
        if not paths:
            raise InputError(f"The setting `{setting}[{number}]` names no file of text, CoNLL-U, Alpino or counts.")
        if twice := seen.intersection(map(str, paths)):
            raise InputError(f"The setting `{setting}` names {min(twice)} twice.")
        seen.update(map(str, paths))
        spoken = {key: entry[key] for key in ("language", "parser") if key in entry}
        parts |= {name: replace(part, **spoken) for name, part in _divide(entry, named, paths).items()}
    return parts


def _divide(entry: dict[str, Any], named: Files, paths: list[Path]) -> dict[str, Part]:
    parts, batches = {}, defaultdict(list)
    root = len(str(named.paths[0])) if named.origin == "bundled" else 0  # that folder moves with the installation
    entry_name = digest(entry.get(named.origin))
    for path in paths:
        kind = "counts" if path.suffix == ".parquet" else "text" if is_plain_text(path) else "parsed"
        place = str(path)[root:]
        if named.origin == "source":
            parts[f"{entry['source']}-{path.stem}"] = Part(kind, named.subset([path]), sources()[str(path)]["encoding"])
        elif kind == "parsed":
            batches[zlib.crc32(place.encode(errors="replace")) % entry["batches"]].append(path)
        else:
            name = f"{re.sub('[^A-Za-z0-9]+', '-', path.stem)[:60]}-{digest([place, entry['encoding']])}"
            parts[name] = Part(kind, named.subset([path]), entry["encoding"])
    for number, batch in sorted(batches.items()):
        if len(batch) > MAX_BATCH_FILES:
            raise InputError(
                f"A batch of {entry[named.origin]} has {len(batch):,} files, above the limit of {MAX_BATCH_FILES:,}: "
                "raise its `batches`, or pack the files in archives."
            )
        parts[f"batch-{entry_name}-{number}"] = Part("parsed", named.subset(batch), entry["encoding"])
    return parts
