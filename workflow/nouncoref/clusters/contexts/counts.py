"""The counts file: a Parquet table of context, noun and count, sorted by context and noun, each pair once.

A noun's own frequency stands under the context `#dependency` or `#topic`, after the kind of counting, so these rows
come first. The file's metadata holds `Provenance` as JSON.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from nouncoref.errors import InputError

FORMAT_VERSION = 1
BATCH_ROWS = 1 << 15
FREQUENCY = "#"
SCHEMA = pa.schema([("context", pa.string(), False), ("noun", pa.string(), False), ("count", pa.int64(), False)])
_KEY = b"nouncoref.counts"
_NOT_COUNTS = "this is not a file of context counts, or it is damaged"


@dataclass
class Provenance:
    """What was read to make the counts. Totals are per kind, since one text may be counted for both."""

    totals: dict[str, dict[str, int]] = field(default_factory=dict)  # kind: tokens, sentences, skipped
    skips: dict[str, int] = field(default_factory=dict)  # cause: times
    cut_offs: list[dict[str, Any]] = field(default_factory=list)  # of each pruned file that went in

    def add(self, other: "Provenance") -> None:
        for kind, totals in other.totals.items():
            self.totals[kind] = _sum(self.totals.get(kind, {}), totals)
        self.skips = _sum(self.skips, other.skips)
        self.cut_offs += other.cut_offs


def _sum(first: dict[str, int], second: dict[str, int]) -> dict[str, int]:
    total = Counter(first)
    total.update(second)
    return dict(total)


def write_counts(path: Path, tables: Iterable[pa.Table], provenance: Provenance, **parquet_options: Any) -> None:
    """Write tables that are already in order."""
    schema = SCHEMA.with_metadata({_KEY: json.dumps({"version": FORMAT_VERSION, **asdict(provenance)}, sort_keys=True)})
    options = {"compression": "zstd", "write_statistics": False, "write_page_checksum": True} | parquet_options
    with pq.ParquetWriter(path, schema, **options) as writer:
        for table in tables:
            writer.write_table(table, row_group_size=1 << 22)


def write_packed(path: Path, tables: Iterable[pa.Table], provenance: Provenance) -> None:
    """For distribution: slow, and all in memory, but as small as Parquet gets."""
    write_counts(
        path,
        [pa.concat_tables(tables).combine_chunks()],
        provenance,
        compression_level=19,
        use_dictionary=["noun"],
        column_encoding={"context": "PLAIN", "count": "BYTE_STREAM_SPLIT"},
        data_page_size=1 << 26,
        max_rows_per_page=1 << 22,
    )


def read_provenance(path: Path) -> Provenance:
    with _opened(path) as file:
        stored = json.loads((file.schema_arrow.metadata or {})[_KEY])
        if (version := stored.pop("version")) != FORMAT_VERSION:
            raise InputError(f"this release cannot read version {version} of the counts format", path)
        if not file.schema_arrow.equals(SCHEMA):
            raise InputError(_NOT_COUNTS, path)
        return Provenance(**stored)


def read_counts(path: Path) -> Iterator[pa.Table]:
    """Stream the rows, a few at a time."""
    with _opened(path) as file:
        for group in range(file.num_row_groups):
            for batch in file.iter_batches(BATCH_ROWS, [group], use_threads=False):
                if len(batch):
                    yield pa.Table.from_batches([batch], SCHEMA)


@contextmanager
def _opened(path: Path) -> Iterator[pq.ParquetFile]:
    if not path.is_file():
        raise InputError("there is no such file", path)
    try:
        with pq.ParquetFile(path, buffer_size=1 << 16, pre_buffer=False, page_checksum_verification=True) as file:
            yield file
    except (pa.ArrowException, OSError, KeyError, TypeError, ValueError) as error:
        raise InputError(_NOT_COUNTS, path) from error


def run_starts(column: pa.ChunkedArray) -> np.ndarray:
    """Where each run of equal values starts, in a column that is not empty."""
    changes = pc.not_equal(column[1:], column[:-1])
    return np.concatenate([[0], np.from_dlpack(pc.indices_nonzero(changes.combine_chunks())) + 1]).astype(int)
