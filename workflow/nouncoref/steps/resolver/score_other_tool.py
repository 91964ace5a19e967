import json
from pathlib import Path
from typing import Any

from nouncoref.corpus.formats import read_sources
from nouncoref.corpus.skipped import Skipped
from nouncoref.evaluate.alignment import align
from nouncoref.evaluate.responses import kind_of_mentions, response_counts
from nouncoref.steps import Output
from nouncoref.study.warnings import write_warnings


def main(key: Path, paths: list[Path], entry: dict[str, Any], out: Output, warnings: Output) -> None:
    """Count what a response of the setting `resolver.responses` has right."""
    skipped = Skipped()
    keys = read_sources([key], "corefud", "utf-8", ["ident"], skipped)
    pairs = align(keys, read_sources(paths, entry["format"], entry["encoding"], ["ident"], skipped), skipped)
    mentions = kind_of_mentions(pairs) if entry["mentions"] == "auto" else entry["mentions"]
    out.write_text(json.dumps(response_counts(pairs, {"model": entry["name"], "clusters": None, "mentions": mentions})))
    write_warnings(warnings, skipped)
