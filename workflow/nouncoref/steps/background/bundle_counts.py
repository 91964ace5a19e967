from pathlib import Path
from typing import Any

from nouncoref.clusters.contexts.counts import SCHEMA, read_provenance, write_packed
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
    write_packed(out, tables, provenance)
