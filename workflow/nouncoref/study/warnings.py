"""What a job read, and left out of its input, kept for the message at the end of each run."""

import sys
from collections.abc import Sequence
from pathlib import Path

from nouncoref.corpus.skipped import Skipped
from nouncoref.tsv import read_tsv, write_tsv


def write_warnings(path: Path, skipped: Skipped, report: Sequence[str] = ()) -> None:
    """The lines of `report` become rows without a count."""
    print(*report, *skipped.lines(), sep="\n", file=sys.stderr)
    rows = [(line, None) for line in report] + skipped.counts.most_common()
    write_tsv(path, ({"cause": cause, "count": n} for cause, n in rows), ["cause", "count"])


def read_warnings(path: Path, subject: str) -> list[str]:
    rows = read_tsv(path) if path.exists() else []
    return [
        f"Warning for {subject}: {row['count']} x {row['cause']}." if row["count"] else f"{subject}: {row['cause']}."
        for row in rows
    ]
