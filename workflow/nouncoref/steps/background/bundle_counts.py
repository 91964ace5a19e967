from pathlib import Path
from typing import Any

import pyarrow as pa

from nouncoref.clusters.contexts.counts import SCHEMA, read_provenance, write_counts
from nouncoref.clusters.contexts.selection import select
from nouncoref.steps import Output


def main(counts: Path, settings: dict[str, Any], out: Output) -> None:
    """Keep only the counts that the matrix uses under these settings, packed tightly enough to be distributed."""
    selection = select(counts, settings)
    provenance = read_provenance(counts)
    provenance.cut_offs.append(
        {
            "vocabulary": settings["vocabulary"],
            "min_noun_count": settings["min_noun_count"],
            "min_context_nouns": selection.min_context_nouns,
            "relations": selection.relations,
        }
    )
    tables = [selection.vocabulary.sort_by("noun"), *(cells.select(SCHEMA.names) for cells in selection.cells())]
    write_counts(
        out,
        [pa.concat_tables(tables).combine_chunks()],
        provenance,
        compression_level=19,
        use_dictionary=["noun"],
        column_encoding={"context": "PLAIN", "count": "BYTE_STREAM_SPLIT"},
        data_page_size=1 << 26,
        max_rows_per_page=1 << 22,
    )
