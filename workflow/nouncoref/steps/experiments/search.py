from pathlib import Path
from typing import Any

from nouncoref.experiments.evaluations import Evaluations
from nouncoref.experiments.searches import SearchExperiment
from nouncoref.experiments.splits import Design
from nouncoref.experiments.wide import WideData
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    corpus: str,
    mentions: Path,
    pairs: Path,
    clusters: Path,
    wordnet: Path | None,
    design: dict[str, Any],
    evaluations: Path,
    learner_code: dict[str, str],
    learner: str,
    search: str,
    select: str,
    inner_folds: int,
    budget: int,
    winners: Output,
    trials: Output,
) -> None:
    """Run one search for one learner on each NP type, and score its winners on the held-out documents."""
    data, kept = (
        WideData.load(mentions, pairs, clusters, wordnet),
        Evaluations(evaluations, learner_code, design["seed"]),
    )
    experiment = SearchExperiment(data, Design(**design), kept, learner, search, select, inner_folds, budget, True)
    results = list(experiment.run())
    write_tsv(winners, [{"corpus": corpus, **winner} for winner, _ in results])
    write_tsv(trials, [{"corpus": corpus, **row} for _, tried in results for row in tried])
