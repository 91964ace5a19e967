"""The engine beside real TiMBL on one core: learning and classifying one document fold.

Usage: python benchmarks/engine.py [WORK_FOLDER [baseline|clusters|wide ...]]
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from time import process_time

import numpy as np
import pyarrow as pa
import timblapi
from engine_data import DEFAULT_FOLDER, Fold, load
from pyarrow import csv
from tqdm import tqdm

from nouncoref.learn.memory.learner import MemoryLearner

OPTIONS = {"baseline": ["-mO -k1"], "clusters": ["-mO -k1"], "wide": ["-mO -k1", "-mM -k5"]}
QUERY_SECONDS = 20  # after which TiMBL's other queries are extrapolated


def write(path: str, x: np.ndarray, y: np.ndarray) -> None:
    table = pa.table([*x.T, y], names=[""] * (x.shape[1] + 1))
    csv.write_csv(table, path, csv.WriteOptions(include_header=False, delimiter="\t"))


def command_seconds(fold: Fold, options: str) -> float:
    """`nouncoref classify` as a whole process, from files to a file. The first of two runs may have to compile."""
    with TemporaryDirectory() as folder:
        write(f"{folder}/train", fold.x, fold.y)
        write(f"{folder}/test", fold.queries, np.zeros(len(fold.queries), int))
        for _ in range(2):
            start = os.times()
            arguments = ["-f", "train", "-t", "test", "-o", "out", f"--options={options} +vs"]
            subprocess.run(["nouncoref", "classify", *arguments], cwd=folder, check=True)
        end = os.times()
    return end.children_user + end.children_system - start.children_user - start.children_system


class TimedTimbl:
    """Only the time inside TiMBL counts, not the formatting of its input. It reads a fold once for all options."""

    def __init__(self, fold: Fold) -> None:
        self._queries, self._timbl = fold.queries, timblapi.TimblAPI("-F Tabbed +vs", "")
        with NamedTemporaryFile() as file:
            write(file.name, fold.x, fold.y)
            start = process_time()
            if not self._timbl.learn(file.name):
                sys.exit("Error: TiMBL could not learn.")
            self._reading = process_time() - start

    def run(self, options: str) -> tuple[float, float, dict[int, int]]:
        """Seconds to learn, seconds per query, and the predictions for a seeded sample of the queries."""
        self._timbl.setOptions(options)
        answers = self._answers()
        learning = self._reading + next(answers)[2]  # the first query sets up the metric
        seconds, predictions = 0.0, {}
        for row, label, spent in tqdm(answers, "TiMBL", unit=" queries", leave=False, disable=None):
            predictions[row], seconds = label, seconds + spent
            if seconds > QUERY_SECONDS:
                break
        return learning, seconds / len(predictions), predictions

    def _answers(self) -> Iterator[tuple[int, int, float]]:
        for row in [0, *np.random.default_rng(0).permutation(len(self._queries))]:
            line = "\t".join(map(str, [*self._queries[row].tolist(), 0]))
            start = process_time()
            label = self._timbl.classify(line)[1]
            yield row, int(label), process_time() - start


def compare(name: str, fold: Fold) -> Iterator[bool]:
    print(f"{name}: {fold.x.shape[1]} features, {len(fold.x):,} training rows, {len(fold.queries):,} queries")
    timbl = TimedTimbl(fold)
    for options in OPTIONS[name]:
        start = process_time()
        MemoryLearner(options).fit(fold.x[:5000], fold.y[:5000]).predict(fold.queries[:100])
        ready = process_time()
        engine = MemoryLearner(options).fit(fold.x, fold.y)
        fitted = process_time()
        ours = engine.predict(fold.queries)
        seconds = process_time() - ready
        learning, per_query, theirs = timbl.run(options)
        total = learning + per_query * len(ours)
        wrong = sum(ours[row] != label for row, label in theirs.items())
        ratio = total / seconds
        queries = "all queries" if len(theirs) == len(ours) else f"extrapolated from a sample of {len(theirs):,}"
        print(
            f"  {options}",
            f"engine {seconds:.2f} s, of which {fitted - ready:.2f} to learn; apart, kernels {ready - start:.1f} s",
            f"TiMBL {total:,.1f} s, of which {learning:.1f} to learn; {per_query * 1e3:.3f} ms a query, {queries}",
            f"{ratio:,.0f} times; {wrong} predictions differ",
            sep="\n    ",
            flush=True,
        )
        if name == "clusters":
            whole = command_seconds(fold, options)
            print(f"    nouncoref classify {whole:.2f} s as a whole process: {total / whole:,.0f} times", flush=True)
        yield not wrong


def main(folder: str | Path = DEFAULT_FOLDER, *names: str) -> int:
    if not OPTIONS.keys() >= set(names):
        sys.exit(__doc__)
    agreed = [same for name in names or OPTIONS for same in compare(name, load(Path(folder), name).fold())]
    return not all(agreed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
