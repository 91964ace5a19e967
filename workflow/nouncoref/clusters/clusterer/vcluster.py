"""What CLUTO's vcluster does around the clustering: preparing the matrix, and numbering the clusters."""

import numpy as np
from scipy.sparse import csr_array

from nouncoref.clusters.clusterer.tree import UNCLUSTERED
from nouncoref.clusters.quality import summed_rows

PRUNE_FROM = 500  # rows: from here on, a column that only one row has is dropped


def prepare(matrix: csr_array, idf: bool) -> csr_array:
    """Drop columns, weight the rest, and scale rows to length 1. A row may end up empty."""
    matrix = matrix.astype(float)
    matrix.eliminate_zeros()
    height = matrix.shape[0]
    _, columns, counts = np.unique(matrix.indices, return_inverse=True, return_counts=True)
    weights = np.log2(height / counts) if idf else np.ones(len(counts))
    if height >= PRUNE_FROM:
        weights[counts == 1] = 0
    rows = csr_array((matrix.data, columns, matrix.indptr), shape=(height, max(len(counts), 1)))
    rows.data /= np.repeat(abs(rows).max(axis=1).toarray(), np.diff(rows.indptr))  # so that no square overflows
    rows.data *= weights[columns]
    lengths = np.sqrt(rows.power(2).sum(axis=1))
    rows.data /= np.repeat(np.where(lengths, lengths, 1), np.diff(rows.indptr))
    rows = rows.astype(np.float32)
    rows.eliminate_zeros()
    return rows


def tightest_first(rows: csr_array, labels: np.ndarray) -> np.ndarray:
    """Number the clusters in descending order of internal minus external mean similarity."""
    inside = labels != UNCLUSTERED
    if not inside.any():
        return labels
    sums, sizes = summed_rows(rows, labels), np.bincount(labels[inside])
    squares = sums.power(2).sum(axis=1)
    external = (sums @ sums.sum(axis=0) - squares) / np.maximum(sizes * (sizes.sum() - sizes), 1)
    numbers = np.argsort(np.argsort(external - squares / sizes**2, kind="stable"))
    return np.where(inside, numbers[labels], UNCLUSTERED)
