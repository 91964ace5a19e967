from pathlib import Path
from typing import Any

from nouncoref.clusters.contexts.counts import read_provenance
from nouncoref.clusters.contexts.selection import select
from nouncoref.clusters.contexts.weighting import build_matrix
from nouncoref.language.general import is_name
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(counts: Path, settings: dict[str, Any], out: Output, summary: Output, language: str = "nl") -> None:
    """Select and weigh the noun-by-context matrix, and sum it up in one row."""
    selection = select(counts, settings)
    matrix = build_matrix(selection, settings["weighting"])
    matrix.save(out)
    totals = read_provenance(counts).totals[selection.kind]
    row = {name: totals[name] for name in ("tokens", "sentences", "skipped")} | {
        "noun_occurrences": selection.noun_occurrences,
        "distinct_nouns": selection.distinct_nouns,
        "nouns": len(matrix.nouns),
        "names": sum(map(is_name, matrix.nouns)),
        "nouns_without_contexts": len(selection.vocabulary) - len(matrix.nouns),
        "contexts": len(matrix.contexts),
        "nonzeros": matrix.rows.nnz,
        "min_context_nouns": selection.min_context_nouns,
    }
    write_tsv(summary, [row | {"language": language}])
