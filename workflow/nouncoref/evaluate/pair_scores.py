"""Precision, recall and F of the positive class, for all pairs and for subsets of them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np

from nouncoref.evaluate.instances import Pairs

COUNTS = ("tp", "fp", "fn", "tn")


def precision_recall_f(tp: np.ndarray, fp: np.ndarray, fn: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Of counts or arrays of counts. With nothing to divide by, a score is 0."""
    return tp / np.maximum(tp + fp, 1), tp / np.maximum(tp + fn, 1), 2 * tp / np.maximum(2 * tp + fp + fn, 1)


def f_score(sums: np.ndarray) -> np.ndarray:
    """Of rows of tp, fp and fn."""
    return precision_recall_f(*sums.T)[2]


def score_cells(counts: np.ndarray) -> dict[str, float]:
    """Table cells for one vector of COUNTS."""
    scores = map(float, precision_recall_f(*counts[:3]))
    return dict(zip((*COUNTS, "precision", "recall", "f1"), (*counts.tolist(), *scores), strict=True))


def subsets(same_head: np.ndarray, name_antecedent: np.ndarray, in_vocabulary: np.ndarray) -> dict[str, np.ndarray]:
    """The values of the column `pairs`, each with its members."""
    return {
        "all": np.ones(len(same_head), bool),
        "same_head": same_head,
        "different_heads": ~same_head,
        "common_antecedent": ~name_antecedent,
        "name_antecedent": name_antecedent,
        "in_vocabulary": in_vocabulary,
        "outside_vocabulary": ~in_vocabulary,
        "different_heads_in_vocabulary": ~same_head & in_vocabulary,
    }


def confusion(label: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """One vector of COUNTS."""
    return np.bincount(_cell(label, predicted), minlength=4)


def document_counts(pairs: Pairs, predicted: np.ndarray, members: np.ndarray, documents: int) -> np.ndarray:
    """Documents by COUNTS, over the pairs that `members` marks."""
    cell = 4 * pairs.document + _cell(pairs.label, predicted)
    return np.bincount(cell[members], minlength=4 * documents).reshape(documents, 4)


def counts_as_text(counts: np.ndarray, documents: np.ndarray) -> str:
    """These documents' rows of `document_counts` in one cell, each as number:tp,fp,fn."""
    return " ".join(f"{n}:{tp},{fp},{fn}" for n, (tp, fp, fn, _) in zip(documents, counts[documents], strict=True))


def counts_from_text(cells: Iterable[str]) -> np.ndarray:
    """Documents by tp, fp and fn, summed over such cells."""
    totals: defaultdict[int, Any] = defaultdict(int)
    for number, counts in (item.split(":") for cell in cells for item in cell.split()):
        totals[int(number)] += np.array(counts.split(","), int)
    return np.array([totals[number] for number in sorted(totals)])


def _cell(label: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """Each pair's place in COUNTS."""
    return 2 * (predicted == 0) + (label == 0)
