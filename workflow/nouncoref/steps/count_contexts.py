import sys
from pathlib import Path

from nouncoref.clusters.extraction import count_contexts
from nouncoref.files import read_lines
from nouncoref.steps import Output


def main(
    *,
    files: list[Path] = [],  # noqa: B006
    listing: Path | None = None,
    encoding: str,
    kind: str,
    max_skipped: float,
    out: Output,
) -> None:
    """Count contexts in CoNLL-U and Alpino files: those given, and those that `listing` names, one a line."""
    listed = [Path(line) for _, line in read_lines(listing) if line] if listing else []
    for line in count_contexts(files + listed, encoding, kind, max_skipped, out).lines():
        print("Skipped:", line, file=sys.stderr)
