"""Time and memory of the engine's two searches, at one and ten times the size of a fold with cluster features.

The larger set adds nine resamples of the rows, each with half of its context words and cluster pairs renamed.

Usage: python benchmarks/engine_growth.py [WORK_FOLDER]
"""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import process_time

import numpy as np
from engine_data import DEFAULT_FOLDER, load

from nouncoref.learn.memory.learner import MemoryLearner

OPTIONS = ("-mO -k1", "-mM -k5")
_WORD_VALUED = 500  # distinct values


def enlarged(x: np.ndarray, words: np.ndarray, times: int) -> tuple[np.ndarray, np.ndarray]:
    """The rows and then resamples of them, and the source of each. As in more text, half a resample's words are new."""
    rows = np.append(np.arange(len(x)), np.random.default_rng(0).integers(len(x), size=len(x) * (times - 1)))
    copies = x[rows]
    for number, copy in enumerate(np.split(copies, times)):
        copy[:, words] += copy[:, words] % 2 * (number << 24)
    return copies, rows


def measure(folder: Path, options: str, times: int) -> tuple[float, float, float]:
    """CPU seconds to learn and to classify, and the process's peak memory in MB."""
    x, y, queries = load(folder, "clusters").fold()
    MemoryLearner(options).fit(x[:5000], y[:5000]).predict(queries[:100])
    words = np.array([len(np.unique(column)) > _WORD_VALUED for column in x.T])
    (x, rows), (queries, _) = enlarged(x, words, times), enlarged(queries, words, times)
    y = y[rows]
    start = process_time()
    engine = MemoryLearner(options).fit(x, y)
    fitted = process_time()
    engine.predict(queries)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return fitted - start, process_time() - fitted, peak


def main(folder: str | Path = DEFAULT_FOLDER) -> None:
    print(f"{'options':8} {'size':>4} {'learn s':>8} {'classify s':>10} {'peak MB':>8}")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for options in OPTIONS:
            for times in (1, 10):
                learning, classifying, peak = fresh.submit(measure, Path(folder), options, times).result()
                print(f"{options:8} {times:4} {learning:8.2f} {classifying:10.2f} {peak:8.0f}", flush=True)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) <= 2 else __doc__)
