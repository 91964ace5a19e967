from functools import partial
from pathlib import Path
from typing import Any

from nouncoref.evaluate.significance import compare, interval
from nouncoref.report import summaries
from nouncoref.report.contrasts import contrast_rows
from nouncoref.report.estimates import gather, interval_row
from nouncoref.report.rows import grouped, read_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    scores: Path,
    document_scores: Path,
    data: Path,
    planned: list[list[str]],
    split: str,
    main_size: int,
    resampling: dict[str, Any],
    min_coverage: float,
    intervals: Output,
    contrasts: Output,
    breakdown: Output,
    coverage: Output,
) -> None:
    """Give every score its interval, and test the differences. `resampling` holds resamples, level and seed."""
    pooled, seed = read_rows(scores), resampling["seed"]
    estimates = gather(pooled, read_rows(document_scores), split, seed)
    write_tsv(intervals, [interval_row(estimate, partial(interval, **resampling)) for estimate in estimates])
    rows = []
    for corpus in grouped(pooled, "corpus"):
        own = [estimate for estimate in estimates if estimate.cells["corpus"] == corpus]
        rows += contrast_rows(own, planned, main_size, resampling["level"], partial(compare, **resampling))
    write_tsv(contrasts, rows)
    write_tsv(breakdown, summaries.breakdown(pooled, split, seed, main_size))
    scored = grouped(pooled, "corpus")
    write_tsv(coverage, summaries.coverage([row for row in read_rows(data) if row["corpus"] in scored], min_coverage))
