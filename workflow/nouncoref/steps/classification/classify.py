from functools import partial
from pathlib import Path
from typing import Any

from nouncoref.evaluate.cross_validation import cross_validate
from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.evaluate.outcomes import save_outcome
from nouncoref.evaluate.splits import Split
from nouncoref.learn.engines import new_engine
from nouncoref.steps import Output


def main(
    pairs: Path,
    columns: list[Path],
    folds: Path,
    fold: str,
    cells: dict[str, Any],
    engine: str,
    options: str,
    seed: int,
    threads: int,
    out: Output,
) -> None:
    """Test one fold of a run, or `all`."""
    split = Split.load(folds)
    tested = range(len(split.folds)) if fold == "all" else [int(fold)]
    learner = partial(new_engine, engine, options, threads)
    percent = cells["training_percent"] or 100
    outcome = cross_validate(learner, Columns.load(*columns), Pairs.load(pairs), split, tested, percent, seed)
    save_outcome(out, cells, outcome)
