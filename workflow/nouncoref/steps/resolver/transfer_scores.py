import json
from pathlib import Path
from typing import Any

from nouncoref.evaluate.chain_tables import transfer_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    counts: list[Path], within: list[Path], cells: dict[str, str], statistics: dict[str, Any], out: Output
) -> None:
    """Score the systems that learned from other corpora, beside those of the test corpus's own folds."""
    results, own = ([row for path in paths for row in json.loads(path.read_bytes())] for paths in (counts, within))
    write_tsv(out, (cells | row for row in transfer_rows(results, own, statistics)))
