from pathlib import Path

import numpy as np

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.evaluate.outcomes import load_outcomes
from nouncoref.evaluate.splits import Split
from nouncoref.pairs.mentions import Mentions
from nouncoref.pairs.nouns import Nouns
from nouncoref.report.examples import Changes
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    corpus: str,
    text: Path | None,
    mentions: Path,
    pairs: Path,
    clusters: Path,
    columns: list[Path],
    folds: Path,
    baseline_outcomes: list[Path],
    cluster_outcomes: list[Path],
    options: str,
    seed: int,
    changes: Output,
    examples: Output,
    credit: str = "",
    same_head_outcomes: list[Path] = [],  # noqa: B006
    shuffled_outcomes: list[Path] = [],  # noqa: B006
) -> None:
    """Count and show the predictions that the clusters changed. Without `text`, only the heads' keys are words."""
    before, after = _predicted(baseline_outcomes), _predicted(cluster_outcomes)
    others = {"shuffled_clusters": shuffled_outcomes, "same_head": same_head_outcomes}
    controls = {name: _predicted(files) for name, files in others.items() if files}
    nouns = Nouns(Mentions.load(mentions), read_clusters(clusters))
    p = Pairs.load(pairs)
    fold = Split.load(folds).numbers(p.document)
    changed = Changes(nouns, p, before, after, read_corpus([text], "corefud") if text else None, controls)
    write_tsv(changes, [{"corpus": corpus} | row for row in changed.counts()])
    rows = [{"corpus": corpus} | row for row in changed.examples(Columns.load(*columns), fold, options, seed)]
    rows = [row | {"credit": credit} for row in rows] if text and credit else rows
    write_tsv(examples, rows, None if rows else ["corpus"])


def _predicted(outcomes: list[Path]) -> np.ndarray:
    return next(load_outcomes(outcomes))[1].predicted
