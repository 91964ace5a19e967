from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.experiments.splits import Design
from nouncoref.experiments.wide import INSTANCE_SETS, WideData
from nouncoref.learn.ripper import RipperLearner
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    corpus: str,
    mentions: Path,
    pairs: Path,
    clusters: Path,
    wordnet: Path | None,
    design: dict[str, Any],
    out: Output,
) -> None:
    """Write out the rules that the default RIPPER learns for each NP type from the first fold's sample."""
    data, plan = WideData.load(mentions, pairs, clusters, wordnet), Design(**design)
    available = plan.split(data.groups).over(data.pairs.document)[0].train
    kept = data.columns_for("ripper")
    names, rows = [data.names[column] for column in kept], []
    for np_type in INSTANCE_SETS:
        train = plan.sample(data.pairs, np.flatnonzero(available & data.of_type(np_type)))
        learner = RipperLearner(seed=plan.seed).fit(data.x(train)[:, kept], data.pairs.label[train])
        written = learner.written(names, lambda column, code: data.word(names[column], code))
        for number, (rule, covered, positives) in enumerate(written, 1):
            verdict = "coreferent" if number < len(written) else "not coreferent"
            key = {"corpus": corpus, "np_type": np_type, "number": number}
            rows.append(key | {"rule": rule, "verdict": verdict, "pairs": covered, "positives": positives})
    write_tsv(out, rows)
