from pathlib import Path
from typing import Any

from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.experiments.evaluations import Evaluations
from nouncoref.experiments.splits import Design
from nouncoref.experiments.tuning import tuned_rows
from nouncoref.pairs.mentions import Mentions
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    mentions: Path,
    pairs: Path,
    columns: list[Path],
    cells: dict[str, Any],
    design: dict[str, Any],
    evaluations: Path,
    learner_code: dict[str, str],
    inner_folds: int,
    k: list[int],
    out: Output,
) -> None:
    """Tune the memory-based learner for one of the thesis's conditions, and score it per held-out document."""
    x, m = Columns.load(*columns).x, Mentions.load(mentions)
    kept = Evaluations(evaluations, learner_code, design["seed"])
    rows = tuned_rows(x, Pairs.load(pairs), m.documents.words(), Design(**design), kept, inner_folds, k, m.groups.codes)
    write_tsv(out, [row | cells for row in rows])
