"""The engine beside real TiMBL on one core: learning and classifying one document fold.

Usage: python benchmarks/engine.py [WORK_FOLDER [baseline|clusters|wide ...]]
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile
from time import process_time

import numpy as np
import pyarrow as pa
import timblapi
from engine_data import DEFAULT_FOLDER, Fold, load
from pyarrow import csv
from tqdm import tqdm

from nouncoref.learn.memory.learner import MemoryLearner

TARGETS = {  # per instance set and options: the floor and the goal, in times TiMBL's speed
    "baseline": {"-mO -k1": (15, 30)},
    "clusters": {"-mO -k1": (500, 1000)},
    "wide": {"-mO -k1": (100, 300), "-mM -k5": (100, 300)},
}
QUERY_SECONDS = 20  # after which TiMBL's other queries are extrapolated


class TimedTimbl:
    """Only the time inside TiMBL counts, not the formatting of its input. It reads a fold once for all options."""

    def __init__(self, fold: Fold) -> None:
        self._queries, self._timbl = fold.queries, timblapi.TimblAPI("-F Tabbed +vs", "")
        with NamedTemporaryFile() as file:
            table = pa.table([*fold.x.T, fold.y], names=[""] * (fold.x.shape[1] + 1))
            csv.write_csv(table, file.name, csv.WriteOptions(include_header=False, delimiter="\t"))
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
    for options, (floor, goal) in TARGETS[name].items():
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
        verdict = "MISSED" if ratio < floor else "floor met" if ratio < goal else "goal met"
        print(
            f"  {options}",
            f"engine {seconds:.2f} s, of which {fitted - ready:.2f} to learn; apart, kernels {ready - start:.1f} s",
            f"TiMBL {total:,.1f} s, of which {learning:.1f} to learn; {per_query * 1e3:.3f} ms a query, {queries}",
            f"{ratio:,.0f} times (floor {floor}, goal {goal}): {verdict}; {wrong} predictions differ",
            sep="\n    ",
            flush=True,
        )
        yield ratio >= floor and not wrong


def main(folder: str | Path = DEFAULT_FOLDER, *names: str) -> int:
    if not TARGETS.keys() >= set(names):
        sys.exit(__doc__)
    passed = [met for name in names or TARGETS for met in compare(name, load(Path(folder), name).fold())]
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
