"""Nine cluster sizes on the benchmark's noun matrix, beside CLUTO's I2 and scikit-learn's BisectingKMeans.

Usage: python benchmarks/clustering.py NOUNS_MAT [SEED]
"""

import sys
from pathlib import Path
from time import process_time

import numpy as np
from sklearn.cluster import BisectingKMeans
from threadpoolctl import threadpool_limits

from nouncoref.clusters.bisection import bisect
from nouncoref.clusters.cluto_matrix import read_matrix
from nouncoref.clusters.quality import i2
from nouncoref.clusters.refinement import refine
from nouncoref.clusters.vcluster import prepare

SIZES = (50, 40, 30, 20, 15, 10, 5, 3, 2)
CLUTO_I2 = {200: 2137.9, 1000: 3774.8}  # of CLUTO 2.1.1's rbr on nouns.mat, with -colmodel=none
FLOOR_SECONDS = 15


def main(matrix: str, seed: str = "0") -> int:
    rows = prepare(read_matrix(Path(matrix)), idf=False)
    start = process_time()
    refine(rows[:50], bisect(rows[:50]).labels(5))
    print(f"compiling or loading the kernels: {process_time() - start:.1f} s, not counted below")

    start = process_time()
    tree = bisect(rows, seed=int(seed))
    tree_seconds = process_time() - start
    print(f"tree: {tree_seconds:.1f} s\n{'K':>5} {'CPU s':>6} {'I2 rb':>8} {'I2 rbr':>8} {'CLUTO':>8}")
    seconds, scores = {}, {}
    for k in (round(rows.shape[0] / size) for size in SIZES):
        start = process_time()
        labels = refine(rows, tree.labels(k), int(seed))
        seconds[k], scores[k] = process_time() - start, i2(rows, labels)
        print(f"{k:5} {seconds[k]:6.1f} {i2(rows, tree.labels(k)):8.1f} {scores[k]:8.1f} {CLUTO_I2.get(k, ''):>8}")
    total = tree_seconds + sum(seconds.values())
    floors = {f"all nine in {total:.1f} s, under {FLOOR_SECONDS}": total < FLOOR_SECONDS}

    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)  # as scikit-learn needs
    for k, cluto in CLUTO_I2.items():
        with threadpool_limits(1):
            start = process_time()
            labels = BisectingKMeans(k, random_state=int(seed)).fit(rows).labels_
            theirs, ours = process_time() - start, tree_seconds + seconds[k]
        score = i2(rows, labels)
        floors[f"K={k}: I2 {scores[k]:.1f}, at least CLUTO's {cluto}"] = scores[k] >= cluto
        claim = f"K={k}: {ours:.1f} s with the tree, against BisectingKMeans's {theirs:.1f} s for I2 {score:.1f}"
        floors[claim] = ours < theirs and scores[k] > score
    for claim, met in floors.items():
        print("met   " if met else "MISSED", claim)
    return not all(floors.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
