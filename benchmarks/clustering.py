"""Nine cluster sizes on the benchmark's noun matrix, beside CLUTO's I2 and scikit-learn's BisectingKMeans.

Usage: python benchmarks/clustering.py NOUNS_MAT [SEED]
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time

import numpy as np
from scipy.sparse import csr_array
from sklearn.cluster import BisectingKMeans
from threadpoolctl import threadpool_limits

from nouncoref.clusters.clusterer.bisection import bisect
from nouncoref.clusters.clusterer.cluto_matrix import read_matrix
from nouncoref.clusters.clusterer.refinement import refine
from nouncoref.clusters.clusterer.vcluster import prepare
from nouncoref.clusters.quality import i2

SIZES = (50, 40, 30, 20, 15, 10, 5, 3, 2)
CLUTO_I2 = {200: 2137.9, 1000: 3774.8}  # of CLUTO 2.1.1's rbr on nouns.mat, with -colmodel=none


def timed(rows: csr_array, cluster: Callable[[], np.ndarray]) -> tuple[float, float]:
    """CPU seconds on one thread, and I2."""
    with threadpool_limits(1):
        start = process_time()
        labels = cluster()
        return process_time() - start, i2(rows, labels)


def main(matrix: str, seed: str = "0") -> int:
    rows = prepare(read_matrix(Path(matrix)), idf=False)
    start = process_time()
    refine(rows[:50], bisect(rows[:50]).labels(5))
    print(f"compiling or loading the kernels: {process_time() - start:.1f} s, not counted below")

    start = process_time()
    tree = bisect(rows, seed=int(seed))
    ours, theirs, claims = process_time() - start, 0.0, {}
    narrow = rows.copy()
    narrow.indices, narrow.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)  # for scikit-learn
    print(f"tree: {ours:.1f} s\n{'K':>5} {'CPU s':>6} {'I2':>8} {'CLUTO':>8}   BisectingKMeans: CPU s and I2")
    for k in (round(rows.shape[0] / size) for size in SIZES):
        seconds, score = timed(rows, partial(refine, rows, tree.labels(k), int(seed)))
        their_seconds, their_score = timed(
            rows, partial(BisectingKMeans(k, random_state=int(seed)).fit_predict, narrow)
        )
        print(f"{k:5} {seconds:6.1f} {score:8.1f} {CLUTO_I2.get(k, ''):>8} {their_seconds:24.1f} {their_score:8.1f}")
        ours, theirs = ours + seconds, theirs + their_seconds
        claims[f"K={k}: a better I2 than the others"] = score > max(their_score, CLUTO_I2.get(k, 0))
    claims[f"all nine in {ours:.1f} s, faster than BisectingKMeans's {theirs:.1f} s"] = ours < theirs
    for claim, met in claims.items():
        print("met   " if met else "MISSED", claim)
    return not all(claims.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
