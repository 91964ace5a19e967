import json
from pathlib import Path
from typing import Any

from nouncoref.evaluate.chain_tables import chain_rows, contrast_rows, pair_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    results: list[Path], corpus: str, statistics: dict[str, Any], chains: Output, pairs: Output, contrasts: Output
) -> None:
    """Score and compare the resolvers of one corpus."""
    jobs = [json.loads(path.read_bytes()) for path in results]
    of_chains, of_pairs = ([row for job in jobs for row in job[key]] for key in ("chains", "pairs"))
    tables = {
        chains: chain_rows(of_chains, statistics),
        pairs: pair_rows(of_pairs),
        contrasts: contrast_rows(of_chains, statistics),
    }
    for path, rows in tables.items():
        write_tsv(path, ({"corpus": corpus} | row for row in rows))
