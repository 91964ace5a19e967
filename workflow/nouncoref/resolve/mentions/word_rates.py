"""Words as numbers that trees can split on: how often the training rows with a word were positive."""

from itertools import chain, repeat

import numpy as np

from nouncoref.evaluate.rates import Elsewhere
from nouncoref.pairs.coded import Coded

_PRIOR_WEIGHT = 3  # rows
Table = dict[str, list[int]]  # word: positives, rows; the empty word holds the totals


def count_words(column: Coded, label: np.ndarray) -> Table:
    positives, rows = np.bincount(column.codes, label).astype(int).tolist(), np.bincount(column.codes).tolist()
    table = {column.label(code): [positives[code], n] for code, n in enumerate(rows) if n}
    return table | {"": [int(label.sum()), len(label)]}


def rates(column: Coded, table: Table) -> np.ndarray:
    found = chain.from_iterable(map(table.get, column.labels(), repeat((0, 0))))
    counts = np.fromiter(found, int).reshape(-1, 2)[column.codes]
    return _smoothed(counts[:, 0], counts[:, 1], table[""][0] / max(table[""][1], 1))


def rates_elsewhere(column: Coded, label: np.ndarray, document: np.ndarray) -> np.ndarray:
    """For training rows: the rates in the other documents, which are as uncertain as those of a new text."""
    elsewhere = Elsewhere(column.codes, document)
    return _smoothed(elsewhere.sum(label), elsewhere.sum(np.ones(len(label))), label.sum() / max(len(label), 1))


def _smoothed(positives: np.ndarray, rows: np.ndarray, prior: float) -> np.ndarray:
    return (positives + _PRIOR_WEIGHT * prior) / (rows + _PRIOR_WEIGHT)
