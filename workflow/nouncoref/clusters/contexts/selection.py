"""The cut-offs: which nouns and contexts of a counts file go into the matrix. The file is only ever streamed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nouncoref.clusters.contexts.counts import FREQUENCY, SCHEMA, read_counts, read_provenance, run_starts
from nouncoref.clusters.contexts.dependency_contexts import RELATIONS
from nouncoref.clusters.contexts.topic_contexts import TOPIC
from nouncoref.errors import InputError

# Limits on the matrix. A corpus that would pass one keeps only the contexts that more nouns share.
MAX_CELLS = 40_000_000
MAX_CONTEXTS = 2_000_000


@dataclass(frozen=True)
class Selection:
    path: Path
    kind: str  # whose noun frequencies were used
    relations: list[str]
    vocabulary: pa.Table  # its frequency rows, most frequent first and then by key
    distinct_nouns: int  # before the cut-offs
    noun_occurrences: int
    min_context_nouns: int  # as applied

    def cells(self) -> Iterator[pa.Table]:
        """The chosen counts in the file's order, with the noun's rank as `row`. No context spans two tables."""
        for table, sizes in _whole_contexts(self.path, self.vocabulary["noun"], self.relations):
            if len(kept := table.filter(np.repeat(sizes >= self.min_context_nouns, sizes))):
                yield kept


def select(path: Path, settings: Mapping[str, Any]) -> Selection:
    """Choose the `vocabulary` most frequent nouns that occur `min_noun_count` times, and the contexts in `relations`
    that `min_context_nouns` of those nouns share."""
    vocabulary, min_noun_count, relations = settings["vocabulary"], settings["min_noun_count"], settings["relations"]
    known = (*RELATIONS, TOPIC)
    if not relations or not set(relations) <= set(known):
        raise InputError(f"the relations must be one or more of {', '.join(known)}, not {list(relations)}")
    relations = [relation for relation in known if relation in relations]
    kinds = sorted({TOPIC if relation == TOPIC else "dependency" for relation in relations})
    for kind in set(kinds) - set(read_provenance(path).totals):
        raise InputError(f"the file holds no {kind} counts, which the relations ask for", path)

    nouns, distinct, occurrences = SCHEMA.empty_table(), 0, 0
    for table in read_counts(path):
        if not table["context"][0].as_py().startswith(FREQUENCY):
            break
        table = table.filter(pc.equal(table["context"], FREQUENCY + kinds[0]))
        distinct += len(table)
        occurrences += pc.sum(table["count"], min_count=0).as_py()
        nouns = pa.concat_tables([nouns, table.filter(pc.greater_equal(table["count"], min_noun_count))])
        nouns = nouns.sort_by([("count", "descending"), ("noun", "ascending")])[:vocabulary]
    if not len(nouns):
        raise InputError(f"no noun occurs {min_noun_count} times; add background text or lower min_noun_count", path)

    contexts_of_size = np.zeros(len(nouns) + 2, np.int64)
    for _, sizes in _whole_contexts(path, nouns["noun"], relations):
        contexts_of_size += np.bincount(sizes, minlength=len(contexts_of_size))
    contexts = np.cumsum(contexts_of_size[::-1])[::-1]
    cells = np.cumsum((contexts_of_size * np.arange(len(contexts)))[::-1])[::-1]
    threshold = max(settings["min_context_nouns"], int(np.argmax((contexts <= MAX_CONTEXTS) & (cells <= MAX_CELLS))))
    if not contexts[threshold:].any():
        raise InputError(f"no context has {threshold} nouns; add background text or lower min_context_nouns", path)
    return Selection(path, kinds[0], relations, nouns, distinct, occurrences, threshold)


def _whole_contexts(path: Path, nouns: pa.ChunkedArray, relations: list[str]) -> Iterator[tuple[pa.Table, np.ndarray]]:
    """The rows of these nouns and relations, in tables that end where a context does, with each context's size."""
    pattern = f"^({'|'.join(relations)}):"
    pending = SCHEMA.append(pa.field("row", pa.int32())).empty_table()
    for table in read_counts(path):
        table = table.append_column("row", pc.index_in(table["noun"], nouns))
        table = table.filter(pc.and_(table["row"].is_valid(), pc.match_substring_regex(table["context"], pattern)))
        if len(table):
            table = pa.concat_tables([pending, table])
            starts = run_starts(table["context"])
            yield table[: starts[-1]], np.diff(starts)
            pending = table[starts[-1] :]
    if len(pending):
        yield pending, np.array([len(pending)])
