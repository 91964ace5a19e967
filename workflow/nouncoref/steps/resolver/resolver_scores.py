import json
from pathlib import Path
from typing import Any

from nouncoref.errors import InputError
from nouncoref.evaluate.chain_tables import chain_rows, contrast_rows, document_rows, system_name
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    counts: list[Path], corpus: str, statistics: dict[str, Any], chains: Output, contrasts: Output, documents: Output
) -> None:
    """Score and compare the responses to one corpus."""
    results = [row for path in counts for row in json.loads(path.read_bytes())]
    own = {system_name(row["model"], row["chains"], row["clusters"]) for row in results if row["clusters"] is not None}
    if taken := own.intersection(row["model"] for row in results if row["clusters"] is None):
        raise InputError(f"The name `{min(taken)}` in `resolver.responses` is that of a system of the study.")
    tables = {chains: chain_rows(results, statistics), contrasts: contrast_rows(results, statistics)}
    for path, rows in (tables | {documents: document_rows(results)}).items():
        write_tsv(path, ({"corpus": corpus} | row for row in rows))
