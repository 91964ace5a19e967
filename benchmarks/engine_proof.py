"""Over a million predictions for real pairs, by the engine and by TiMBL; any difference fails.

Each set of options classifies another held-out document. So that TiMBL gets through, both learn from a sample of the
other documents, of which a quarter corefers.

Usage: python benchmarks/engine_proof.py [WORK_FOLDER [TRAINING_ROWS]]
"""

import sys
from pathlib import Path

import numpy as np
from engine_data import DEFAULT_FOLDER, Fold, load, sample

from nouncoref.learn.memory.learner import MemoryLearner
from nouncoref.learn.timbl import TimblLearner

# Per instance set: the most queries to take from a document, and the options. Feature 1 counts sentences.
CASES = {
    "clusters": (
        1_000_000,
        [
            *["-k1", "-k3", "-w0", "-w2 -k2", "-w3 -dID -k3", "-a1", "-w4 -k5 -dED:2", "-mO:I2-3", "-mO:N1"],
            *["-mM", "-mM -k5", "-mM -L3 -w2", "-mM -k15", "-mJ", "-a1 -w3", "-mJ:N1 -k3 -L2", "-mM -w0", "-k2 -w4"],
        ],
    ),
    "wide": (10_000, ["-k1", "-mM -k5", "-mJ:N1,3 -k3 -dID", "-a1 -w2"]),
}
AT_LEAST = 1_000_000


def reduced(fold: Fold, rows: int, queries: int) -> Fold:
    positive, negative = np.flatnonzero(fold.y), np.flatnonzero(fold.y == 0)
    kept = np.union1d(positive[sample(len(positive), rows // 4)], negative[sample(len(negative), rows - rows // 4)])
    return Fold(fold.x[kept], fold.y[kept], fold.queries[sample(len(fold.queries), queries)])


def main(folder: str | Path = DEFAULT_FOLDER, rows: str = "2000") -> int:
    line = "{:9} {:19} {:>11} {:>9} {:>7} {:>7}"
    print(line.format("set", "options", "predictions", "positive", "tied", "differ"))
    totals = np.zeros(4, int)
    for name, (most, cases) in CASES.items():
        instances = load(Path(folder), name)
        documents = np.unique(instances.pairs.document)
        for options, document in zip(cases, np.resize(documents, len(cases)), strict=True):
            x, y, queries = reduced(instances.fold(document), int(rows), most)
            ours = MemoryLearner(options).fit(x, y).classify(queries)
            theirs = TimblLearner(options).fit(x, y).predict(queries)
            counts = [len(queries), theirs.sum(), ours.tied.sum(), (ours.predictions != theirs).sum()]
            print(line.format(name, options, *counts), flush=True)
            totals += counts
    print(line.format("all", "", *totals))
    if totals[0] < AT_LEAST:
        print(f"MISSED: this corpus gives fewer than {AT_LEAST:,} predictions")
    return bool(totals[0] < AT_LEAST or totals[-1])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) <= 3 else __doc__)
