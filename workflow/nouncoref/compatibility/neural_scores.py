"""A released step. The workflow uses `resolver_scores` in its place."""

import json
from pathlib import Path
from typing import Any

from nouncoref.evaluate.chain_tables import chain_rows, contrast_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(counts: list[Path], corpus: str, statistics: dict[str, Any], chains: Output, contrasts: Output) -> None:
    """Score and compare the models without and with the encoder. What the clusters add to the second is planned."""
    results = [row for path in counts for row in json.loads(path.read_bytes())]
    write_tsv(chains, ({"corpus": corpus} | row for row in chain_rows(results, statistics)))
    write_tsv(contrasts, ({"corpus": corpus} | row for row in contrast_rows(results, statistics, "neural_clusters")))
