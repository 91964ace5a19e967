from pathlib import Path

from nouncoref.report import summaries
from nouncoref.report.rows import read_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    intervals: Path,
    thesis: Path,
    main_size: int,
    splits: Output,
    seed_spread: Output,
    learning_curves: Output,
    beside_thesis: Output,
) -> None:
    """Set the extended target's scores against split, clustering seed, amount of data and the thesis's figures."""
    rows = read_rows(intervals)
    write_tsv(splits, summaries.splits(rows, main_size))
    write_tsv(seed_spread, summaries.seed_spread(rows))
    write_tsv(learning_curves, summaries.learning_curves(rows))
    write_tsv(beside_thesis, summaries.beside_thesis(rows, read_rows(thesis)))
