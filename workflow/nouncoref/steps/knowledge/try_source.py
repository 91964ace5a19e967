from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.evaluate.splits import KINDS, Split
from nouncoref.experiments.knowledge.cells import LEARNERS, Trial
from nouncoref.experiments.knowledge.loading import source_for
from nouncoref.experiments.knowledge.task import Task
from nouncoref.learn.boosting import import_lightgbm_alone
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    text: Path,
    mentions: Path,
    pairs: Path,
    baseline: Path,
    splits: list[Path],
    made: list[Path],
    own: list[Path],
    wordnet: Path | None,
    cells: dict[str, Any],
    encoding: str,
    planned_split: str,
    shuffles: int,
    engine: str,
    options: str,
    seed: int,
    counts: Output,
    reach: Output,
    language: str = "nl",
) -> None:
    """Test one source and its control on one corpus. Only the trees on the planned split get all `shuffles`."""
    import_lightgbm_alone()
    task = Task.load(mentions, pairs, baseline)
    source = source_for(task, text, language, cells["kind"], [*made, *own], encoding, cells["size"])
    cells["average_size"] = source and source.average_size
    kinds = task.kinds_of_link(Wordnet.load(wordnet) if wordnet else None) if source else {}
    of_learners, of_links = [], []
    for split in map(Split.load, splits):
        groups, planned = task.m.groups.codes, split.name == planned_split
        unit = groups if KINDS[split.name].unit == "groups" else np.arange(len(groups))
        for shuffle in [None, *range(seed, seed + (shuffles if planned else 1))] if source else [None]:
            trial, key = Trial(task, source, shuffle, split, unit), cells | {"split": split.name, "shuffle": shuffle}
            for learner in LEARNERS if shuffle in (None, seed) else ["boosted"]:
                of_learners += [
                    key | {"learner": learner} | row for row in trial.counts(learner, engine, options, seed)
                ]
            if planned and shuffle in (None, seed):
                of_links += [key | row for row in trial.reach(kinds)]
    write_tsv(counts, of_learners)
    write_tsv(reach, of_links)
