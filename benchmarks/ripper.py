"""CPU time of wittgenstein's RIPPER with its own index and with ours, on a sample of Hoste's instances.

Usage: python benchmarks/ripper.py WORK/CORPUS/wide CLUSTERS.tsv [PAIRS]
"""

import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from wittgenstein import RIPPER

from nouncoref.experiments.splits import Design
from nouncoref.experiments.wide import WideData
from nouncoref.learn.ripper_index import IndexedRipper


def main(wide: str, clusters: str, size: str = "10000") -> None:
    data = WideData.load(Path(wide, "mentions.json"), Path(wide, "pairs.npz"), Path(clusters), None)
    rows = Design(3, False, int(size), 1).sample(data.pairs, np.arange(len(data.pairs)))
    frame, seconds, rules = pd.DataFrame(data.x(rows)[:, data.columns_for("ripper")]), [], []
    for kind in (RIPPER, IndexedRipper):
        model, start = kind(n_discretize_bins=None, random_state=1), time.process_time()
        model.fit(frame, data.pairs.label[rows], pos_class=1)
        seconds.append(time.process_time() - start)
        rules.append(list(map(str, model.ruleset_.rules)))
    print(f"{len(rows):,} rows, {len(rules[0])} rules, the same with both: {rules[0] == rules[1]}")
    print(f"library {seconds[0]:.1f} s, indexed {seconds[1]:.1f} s, ratio {seconds[0] / seconds[1]:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
