from pathlib import Path

from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.outcomes import load_outcomes
from nouncoref.evaluate.splits import Split
from nouncoref.pairs.mentions import Mentions
from nouncoref.report.pair_table import write_pairs
from nouncoref.steps import Output


def main(mentions: Path, pairs: Path, folds: Path, outcomes: list[Path], sentences: bool, out: Output) -> None:
    """A row per pair, and a column of predictions per run. Without `sentences`, only the heads' keys are words."""
    p, runs = Pairs.load(pairs), {cells["run"]: outcome.predicted == 1 for cells, outcome in load_outcomes(outcomes)}
    write_pairs(out, Mentions.load(mentions), p, Split.load(folds).numbers(p.document), runs, sentences)
