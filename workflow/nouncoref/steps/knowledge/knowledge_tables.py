from pathlib import Path
from typing import Any

from nouncoref.report.knowledge_tables import knowledge_rows, reach_rows
from nouncoref.report.rows import read_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv

_COUNTS = ["corpus", "split", "source", "learner", "shuffle", "pairs", "document", "tp", "fp", "fn"]


def main(
    counts: list[Path],
    reach: list[Path],
    planned: list[str],
    planned_splits: dict[str, str],
    resampling: dict[str, Any],
    table: Output,
    links: Output,
    documents: Output,
) -> None:
    """Score every source against its control, and say which kinds of link it reaches."""
    of_learners, of_links = ([row for file in files for row in read_rows(file)] for files in (counts, reach))
    write_tsv(table, knowledge_rows(of_learners, planned, planned_splits, resampling))
    write_tsv(links, reach_rows(of_links, resampling))
    write_tsv(documents, of_learners, _COUNTS)
