"""What a job read, and left out of its input, kept for the message at the end of each run."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from nouncoref.corpus.skipped import Skipped
from nouncoref.tsv import read_tsv_if_any, write_tsv


def write_warnings(path: Path, skipped: Skipped, report: Sequence[str] = ()) -> None:
    """The lines of `report` become rows without a count."""
    print(*report, *skipped.lines(), sep="\n", file=sys.stderr)
    rows = [(line, None) for line in report] + skipped.counts.most_common()
    write_tsv(path, ({"cause": cause, "count": n} for cause, n in rows), ["cause", "count"])


def read_warnings(path: Path, subject: str) -> list[str]:
    return [
        _warning(subject, row["cause"], int(row["count"])) if row["count"] else f"{subject}: {row['cause']}."
        for row in read_tsv_if_any(path)
    ]


def summed_warnings(paths: Iterable[Path], subject: str) -> list[str]:
    """Of the jobs that each read a part of the subject."""
    causes: Counter[str] = Counter()
    for path in paths:
        causes.update({row["cause"]: int(row["count"]) for row in read_tsv_if_any(path)})
    return [_warning(subject, cause, count) for cause, count in causes.most_common()]


def _warning(subject: str, cause: str, count: int) -> str:
    return f"Warning for {subject}: {count:,} x {cause}."
