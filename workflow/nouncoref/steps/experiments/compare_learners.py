from functools import partial
from pathlib import Path
from typing import Any

from nouncoref.experiments.comparisons import Comparison, Treatment
from nouncoref.experiments.evaluations import Evaluations
from nouncoref.experiments.splits import Design
from nouncoref.experiments.training_sets import downsampled, one_antecedent
from nouncoref.experiments.wide import WideData
from nouncoref.pairs.filters import FILTERS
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
    experiment: str,
    ratios: list[float],
    out: Output,
) -> None:
    """Score the learners of `learner_code` under each treatment of the experiment: learners, sampling or filters."""
    data, seed = WideData.load(mentions, pairs, clusters, wordnet), design["seed"]
    treatments = [Treatment("default")]
    if experiment == "filters":
        treatments += [Treatment(name, [name]) for name in FILTERS]
    if experiment == "sampling":
        for ratio in sorted(ratios, reverse=True):
            rebalance = partial(downsampled, data.pairs, negatives_per_positive=ratio, seed=seed)
            treatments.append(Treatment(f"{ratio:g} to 1", rebalance=rebalance))
        treatments.append(Treatment("one_antecedent", rebalance=partial(one_antecedent, data.pairs)))
    comparison = Comparison(data, Design(**design), Evaluations(evaluations, learner_code, seed))
    write_tsv(out, [{"corpus": corpus, **row} for t in treatments for row in comparison.rows(t, list(learner_code))])
