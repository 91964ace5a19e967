"""Adding up counts of any size in bounded memory: a merge sort with files as its runs."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nouncoref.clusters.contexts import counts
from nouncoref.clusters.contexts.counts import (
    SCHEMA,
    Provenance,
    read_counts,
    read_provenance,
    run_starts,
    write_counts,
)

FAN_IN = 32  # files open at once
MAX_PAIRS = 1_500_000  # distinct pairs in memory while counting


def count_pairs(pairs: Iterable[tuple[str, str]], provenance: Provenance, out: Path) -> None:
    """Count (context, noun) pairs into a file. `provenance` is read once the pairs are used up."""
    keys = map("\t".join, pairs)
    with TemporaryDirectory(prefix=".partial-", dir=out.parent) as scratch:
        runs: list[Path] = []
        counter: Counter[str] = Counter()
        while True:
            chunk = list(islice(keys, counts.BATCH_ROWS))
            counter.update(chunk)
            if len(counter) >= MAX_PAIRS or not chunk:
                runs.append(Path(scratch, f"{len(runs)}.parquet"))
                write_counts(runs[-1], _sorted_tables(counter), Provenance() if chunk else provenance)
                counter.clear()
            if not chunk:
                return merge_counts(runs, out)


def _sorted_tables(counter: Counter[str]) -> Iterator[pa.Table]:
    keys, values = pa.array(counter.keys(), pa.string()), pa.array(counter.values(), pa.int64())
    order = pc.sort_indices(keys)
    for start in range(0, len(order), counts.BATCH_ROWS):
        rows = order[start : start + counts.BATCH_ROWS]
        parts = pc.split_pattern(keys.take(rows), "\t")
        yield pa.table([pc.list_element(parts, 0), pc.list_element(parts, 1), values.take(rows)], schema=SCHEMA)


def merge_counts(paths: list[Path], out: Path) -> None:
    """Add up counts files. Beyond `FAN_IN` of them, partial sums go to a scratch folder beside `out`."""
    if len(paths) > FAN_IN:
        with TemporaryDirectory(prefix=".partial-", dir=out.parent) as scratch:
            groups = min(FAN_IN, -(-len(paths) // FAN_IN))
            sums = [Path(scratch, f"{n}.parquet") for n in range(groups)]
            for n, partial_sum in enumerate(sums):
                merge_counts(paths[n::groups], partial_sum)
            return merge_counts(sums, out)
    provenance = Provenance()
    for path in paths:
        provenance.add(read_provenance(path))
    write_counts(out, read_counts(paths[0]) if len(paths) == 1 else _merged(paths), provenance)


def subtract_counts(whole: Path, part: Path, out: Path) -> None:
    """Take the counts of some sentences off those of the text that held them. What falls to zero or below goes."""
    provenance = read_provenance(whole)
    totals = read_provenance(part).totals
    provenance.add(Provenance({kind: {n: -own[n] for n in ("tokens", "sentences")} for kind, own in totals.items()}))
    with TemporaryDirectory(prefix=".partial-", dir=out.parent) as scratch:
        negative = Path(scratch, "negative.parquet")
        negated = (t.set_column(2, SCHEMA.field("count"), pc.negate(t["count"])) for t in read_counts(part))
        write_counts(negative, negated, Provenance())
        write_counts(out, (t.filter(pc.greater(t["count"], 0)) for t in _merged([whole, negative])), provenance)


class _Run:
    """A sorted file's next rows, each with the key on which they are sorted."""

    def __init__(self, path: Path) -> None:
        self.batches = read_counts(path)
        self.rows = _with_key(SCHEMA.empty_table())

    def fill(self) -> bool:
        """Read ahead, and tell whether any rows are left."""
        if len(self.rows) < counts.BATCH_ROWS // 2 and (batch := next(self.batches, None)):
            self.rows = pa.concat_tables([self.rows, _with_key(batch)])
        return len(self.rows) > 0

    def take_through(self, key: str) -> pa.Table:
        end = bisect_right(self.rows["key"], key, key=lambda scalar: scalar.as_py())
        taken, self.rows = self.rows[:end], self.rows[end:]
        return taken


def _with_key(table: pa.Table) -> pa.Table:
    return table.append_column("key", pc.binary_join_element_wise(table["context"], table["noun"], "\t"))


def _merged(paths: list[Path]) -> Iterator[pa.Table]:
    runs = [_Run(path) for path in paths]
    while runs := [run for run in runs if run.fill()]:
        reached_by_all = min(run.rows["key"][-1].as_py() for run in runs)
        table = pa.concat_tables(run.take_through(reached_by_all) for run in runs).combine_chunks().sort_by("key")
        starts = run_starts(table["key"])
        sums = np.add.reduceat(table["count"].to_numpy(), starts)
        yield pa.table([table["context"].take(starts), table["noun"].take(starts), sums], schema=SCHEMA)
