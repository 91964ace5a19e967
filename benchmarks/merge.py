"""CPU time and peak memory of the merge and the matrix, at a study's counts and at a multiple of them.

Usage: python benchmarks/merge.py DEPENDENCY_COUNTS.parquet [TIMES]

The larger corpus is simulated. Nouns, contexts and pairs each grow by Heaps' law, with the exponent that the real
counts show between half and all of their text. Each further copy of the counts renames as many of the rarest nouns and
contexts as that law asks, and deals the nouns of enough rare pairs out anew.
"""

import json
import multiprocessing
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from nouncoref.clusters.contexts.counts import FREQUENCY, SCHEMA, read_provenance, write_counts
from nouncoref.clusters.contexts.dependency_contexts import RELATIONS
from nouncoref.tsv import read_tsv

FILES_PER_COPY = 8
SETTINGS = {"vocabulary": 10_000, "min_noun_count": 5, "min_context_nouns": 3, "weighting": "ppmi"}


def heaps_exponent(counts: np.ndarray) -> float:
    return float(np.log2(len(counts) / (1 - 0.5**counts).sum()))


def rarest(counts: np.ndarray, copy: int, rng: np.random.Generator) -> np.ndarray:
    """As many of the rarest types as are new in this copy of the text."""
    exponent = heaps_exponent(counts)
    new = round(len(counts) * ((copy + 1) ** exponent - copy**exponent)) if copy else 0
    return np.argsort(counts + rng.random(len(counts)))[:new]


def write_copies(source: Path, folder: Path, times: int) -> None:
    table, rng = pq.read_table(source), np.random.default_rng(0)
    counts = table["count"].to_numpy()
    columns = [table[name].combine_chunks().dictionary_encode() for name in ("context", "noun")]
    pairs = np.flatnonzero(~pc.starts_with(table["context"], FREQUENCY).to_numpy())
    print(f"pairs: exponent {heaps_exponent(counts[pairs]):.2f}", flush=True)
    for copy in range(times):
        words, codes = [], []
        for column in columns:
            code, names = column.indices.to_numpy(), column.dictionary.to_pylist()
            totals = np.bincount(code[pairs], counts[pairs], len(names))
            seen = np.flatnonzero(totals)
            for n in seen[rarest(totals[seen], copy, rng)]:
                names[n] += f"~{copy}"
            order = pc.sort_indices(pa.array(names)).to_numpy()
            words.append(pa.array(names).take(order))
            codes.append(np.argsort(order)[code])
        dealt = pairs[rarest(counts[pairs], copy, rng)]
        codes[1][dealt] = rng.permutation(codes[1][dealt])
        keys, inverse = np.unique(codes[0] * len(words[1]) + codes[1], return_inverse=True)
        left = np.bincount(inverse, counts).astype(np.int64)
        for n in range(FILES_PER_COPY):
            share = rng.binomial(left, 1 / (FILES_PER_COPY - n))
            left -= share
            contexts, nouns = np.divmod(keys[share > 0], len(words[1]))
            part = pa.table([words[0].take(contexts), words[1].take(nouns), share[share > 0]], schema=SCHEMA)
            write_counts(folder / f"{copy}-{n}.parquet", [part], read_provenance(source))


def measure(step: str, *arguments: object) -> str:
    command = [sys.executable, "-m", "nouncoref.steps", step, *map(str, arguments)]
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ), 0)
    if status:
        sys.exit(f"{step} failed")
    return f"{step} {usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"  # Linux counts in kB


def main(source: Path, times: int) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # In a process of its own, since a child's peak memory starts at its parent's.
        writer = multiprocessing.get_context("spawn").Process(target=write_copies, args=(source, folder, times))
        writer.start()
        writer.join()
        merged, summary = folder / "merged.parquet", folder / "summary.tsv"
        settings = json.dumps(SETTINGS | {"relations": RELATIONS})
        for size in (1, times):
            files = [folder / f"{copy}-{n}.parquet" for copy in range(size) for n in range(FILES_PER_COPY)]
            merge = measure("merge_counts", "--counts", *files, "--out", merged)
            outputs = "--out", folder / "matrix.npz", "--summary", summary
            matrix = measure("matrix", "--counts", merged, "--settings", settings, *outputs)
            row = read_tsv(summary)[0]
            print(
                f"{size} x: {sum(pq.read_metadata(file).num_rows for file in files):,} rows in, "
                f"{pq.read_metadata(merged).num_rows:,} out, {row['distinct_nouns']} nouns, {row['contexts']} contexts "
                f"and {row['nonzeros']} nonzeros in the matrix; {merge}; {matrix}"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 10)
