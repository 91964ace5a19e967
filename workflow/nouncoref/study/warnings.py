"""What a job left out of its input, kept for the message at the end of each run."""

import sys
from pathlib import Path

from nouncoref.corpus.skipped import Skipped
from nouncoref.tsv import read_tsv, write_tsv


def write_warnings(path: Path, skipped: Skipped) -> None:
    print(*skipped.lines(), sep="\n", file=sys.stderr)
    write_tsv(path, ({"cause": cause, "count": n} for cause, n in skipped.counts.most_common()), ["cause", "count"])


def read_warnings(path: Path, subject: str) -> list[str]:
    rows = read_tsv(path) if path.exists() else []
    return [f"Warning for {subject}: {row['count']} x {row['cause']}." for row in rows]
