import json
from pathlib import Path
from typing import Any

from nouncoref.errors import InputError
from nouncoref.evaluate.chain_tables import MAIN_SYSTEM, chain_rows, contrast_rows, document_rows, system_name
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    counts: list[Path],
    corpus: str,
    statistics: dict[str, Any],
    chains: Output,
    contrasts: Output,
    documents: Output,
    set_aside: list[str] = [],  # noqa: B006
    planned: str = MAIN_SYSTEM,
) -> None:
    """Score and compare the responses to one corpus. What the clusters add to the system `planned` is planned."""
    results = [row for path in counts for row in json.loads(path.read_bytes())]
    ours = (row for row in results if row["clusters"] is not None)
    own = {system_name(row["model"], row["chains"], row["clusters"], row.get("source", "")) for row in ours}
    if taken := own.intersection(row["model"] for row in results if row["clusters"] is None):
        raise InputError(f"The name `{min(taken)}` in `resolver.responses` is that of a system of the study.")
    tables = {
        chains: chain_rows(results, statistics, set_aside),
        contrasts: contrast_rows(results, statistics, planned),
        documents: document_rows(results),
    }
    for path, rows in tables.items():
        write_tsv(path, ({"corpus": corpus} | row for row in rows))
