"""From selected counts to the noun matrix: pointwise mutual information, then unit length."""

from bisect import bisect_left

import numpy as np
from scipy.sparse import csc_array, csr_array, hstack

from nouncoref.clusters.contexts.counts import run_starts
from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.contexts.selection import Selection
from nouncoref.clusters.contexts.topic_contexts import TOPIC
from nouncoref.errors import InputError

WEIGHTINGS = ("ppmi", "pmi")


def build_matrix(selection: Selection, weighting: str) -> NounMatrix:
    """Weigh the selected counts. A noun or context that is left without any weight is dropped.

    Dependency and topic contexts are weighed and scaled apart, so that each kind makes up half of a joined row.
    """
    if weighting not in WEIGHTINGS:
        raise InputError(f"unknown weighting {weighting!r}; choose from {', '.join(WEIGHTINGS)}")
    contexts, rows = _read(selection)
    first_topic = bisect_left(contexts, TOPIC)  # it sorts after the dependency relations
    if 0 < first_topic < len(contexts):
        rows = hstack([_weigh(part, weighting) for part in (rows[:, :first_topic], rows[:, first_topic:])], "csr")
        _to_unit_length(rows)
    else:
        rows = _weigh(rows, weighting)
    if not rows.nnz:
        raise InputError("no context tells the nouns apart; add background text", selection.path)
    kept = np.flatnonzero(np.diff(rows.indptr))
    used = np.zeros(len(contexts), bool)
    used[rows.indices] = True
    columns = (np.cumsum(used, dtype=np.int32) - 1)[rows.indices]
    rows = csr_array((rows.data, columns, np.unique(rows.indptr)), shape=(len(kept), used.sum()))
    vocabulary = selection.vocabulary.take(kept)
    contexts = [contexts[n] for n in np.flatnonzero(used)]
    return NounMatrix(vocabulary["noun"].to_pylist(), vocabulary["count"].to_numpy(), contexts, rows)


def _read(selection: Selection) -> tuple[list[str], csr_array]:
    contexts, counts, nouns, sizes = [], [], [], [np.zeros(1, int)]
    for table in selection.cells():
        starts = run_starts(table["context"])
        contexts += table["context"].take(starts).to_pylist()
        sizes.append(np.diff(starts, append=len(table)))
        counts.append(table["count"].to_numpy().astype(np.float32))
        nouns.append(table["row"].to_numpy())
    arrays = np.concatenate(counts), np.concatenate(nouns), np.cumsum(np.concatenate(sizes), dtype=np.int32)
    del counts, nouns
    return contexts, csc_array(arrays, shape=(len(selection.vocabulary), len(contexts))).tocsr()


def _weigh(rows: csr_array, weighting: str) -> csr_array:
    """In place and a row at a time, to spare memory. The margins are those of the selected counts."""
    context_totals = np.bincount(rows.indices, rows.data, rows.shape[1])
    total = context_totals.sum()
    for start, end in zip(rows.indptr[:-1], rows.indptr[1:], strict=True):
        counts = rows.data[start:end].astype(np.float64)
        pmi = np.log(counts * total / (counts.sum() * context_totals[rows.indices[start:end]]))
        rows.data[start:end] = np.maximum(pmi, 0) if weighting == "ppmi" else pmi
    rows.eliminate_zeros()
    _to_unit_length(rows)
    return rows


def _to_unit_length(rows: csr_array) -> None:
    for values in np.split(rows.data, rows.indptr[1:-1]):
        values /= np.sqrt(np.square(values, dtype=np.float64).sum())
