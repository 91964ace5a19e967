"""Time and peak memory of the clustering steps at 1 and 10 times the benchmark's noun matrix.

The larger matrix is generated. Each noun gets ten variants, and each variant keeps a random half of the noun's
contexts and has the other half as contexts of its own tenth of the matrix. Rows, columns and entries all grow tenfold.
It is also refined without shortlists, as a matrix of up to 10,000 nouns always is.

Usage: python benchmarks/clustering_growth.py NOUNS_MAT [AVERAGE_SIZE]
"""

import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import numpy as np
from scipy.sparse import csr_array, vstack

from nouncoref.clusters.clusterer import refinement
from nouncoref.clusters.clusterer.cluto_matrix import read_matrix
from nouncoref.clusters.clusterer.vcluster import prepare
from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.quality import i2
from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.steps.clusters import bisect, refine

FACTOR = 10


def generate(source: Path, folder: Path) -> None:
    rows = prepare(read_matrix(source), idf=False)
    height, width = rows.shape
    random = np.random.default_rng(0)
    columns = (rows.indices + tenth * width * random.integers(2, size=rows.nnz) for tenth in range(FACTOR))
    larger = vstack([csr_array((rows.data, own, rows.indptr), (height, FACTOR * width)) for own in columns])
    for name, matrix in ("warm", rows[:100]), ("usual", rows), ("larger", larger.sorted_indices()):
        nouns, contexts = ([f"n{n}" for n in range(size)] for size in matrix.shape)
        NounMatrix(nouns, np.ones(len(nouns)), contexts, matrix).save(folder / f"{name}.npz")


def refine_in_full(*arguments: Any) -> None:
    refinement.HUGE = sys.maxsize
    refine.main(*arguments)


def criterion(matrix: Path, clusters: Path) -> float:
    nouns, cluster_of = NounMatrix.load(matrix), read_clusters(clusters)
    return i2(nouns.rows, np.array([cluster_of.get(noun, -1) for noun in nouns.nouns]))


def measure(step: Callable[..., None], *arguments: Any) -> tuple[float, float]:
    start = process_time()
    step(*arguments)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return process_time() - start, peak


def main(source: str, size: str = "10") -> None:
    with TemporaryDirectory() as name, ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        folder = Path(name)
        fresh.submit(generate, Path(source), folder).result()
        for scale in "warm", "usual", "larger":  # the first only compiles the kernels
            matrix, tree, clusters = folder / f"{scale}.npz", folder / "tree.npz", folder / "clusters.tsv"
            jobs = {
                "bisect": (bisect.main, matrix, 10, 0, 1, tree),
                f"refine at size {size}": (refine.main, matrix, tree, int(size), 0, 1, clusters),
            }
            if scale == "larger":
                jobs["refine without shortlists"] = (refine_in_full, matrix, tree, int(size), 0, 1, clusters)
            for step, job in jobs.items():
                seconds, megabytes = fresh.submit(measure, *job).result()
                if scale != "warm":
                    quality = (
                        "" if step == "bisect" else f", I2 {fresh.submit(criterion, matrix, clusters).result():,.1f}"
                    )
                    print(f"{scale} matrix, {step}: {seconds:.1f} CPU s, {megabytes:.0f} MB{quality}", flush=True)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
