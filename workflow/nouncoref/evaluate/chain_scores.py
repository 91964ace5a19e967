"""The chain metrics, as the CoNLL reference scorer computes them, and LEA. docs/scoring.md defines them.

All follow from one sparse table: how many mentions each key entity shares with each response entity.
"""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array

from nouncoref.corpus.document import Document, Mention
from nouncoref.errors import InputError

MAX_TANGLED_ENTITIES = 15_000  # on either side of one connected group; its cost matrix then takes 1.8 GB

# A vector of counts holds, for each of these, recall's numerator and denominator and then precision's.
_COUNTED = ("muc", "bcub", "ceafe", "ceafm", "lea", "coreferent", "non_coreferent", "mentions")

Span = tuple[int, int, tuple[int, ...]]
Score = dict[str, float]


def span_of(mention: Mention) -> Span:
    """Two mentions are the same if they have the same tokens."""
    return mention.start, mention.end, mention.gaps


def count_chains(key: Document, response: Document, singletons: bool = True) -> NDArray[np.float64]:
    """Counts for `scores_from`, to be summed over documents. Both documents must have the same tokens.

    Without `singletons`, entities of one mention are first removed from both.
    """
    key_entity, key_sizes = _entities(key, singletons)
    response_entity, response_sizes = _entities(response, singletons)
    table = Counter((entity, response_entity[span]) for span, entity in key_entity.items() if span in response_entity)
    rows, columns, shared = np.array([(*cell, n) for cell, n in table.items()], dtype=np.int64).reshape(-1, 3).T
    in_key, in_response = key_sizes[rows], response_sizes[columns]

    matched = shared.sum()
    muc = (shared - 1).sum()
    ceafm, ceafe = _best_alignments(rows, columns, [shared, 2 * shared / (in_key + in_response)])
    both_alone = ((in_key == 1) & (in_response == 1)).sum()  # LEA gives a singleton one link, to itself
    coreferent = _pairs(shared)
    non_coreferent = (
        _pairs(matched) - _pairs(np.bincount(rows, shared)) - _pairs(np.bincount(columns, shared)) + coreferent
    )

    def side(sizes: NDArray, own: NDArray) -> list[tuple[float, float]]:
        """Recall given the key's sizes, precision given the response's; in the order of _COUNTED."""
        total = sizes.sum()
        return [
            (muc, total - len(sizes)),
            ((shared**2 / own).sum(), total),
            (ceafe, len(sizes)),
            (ceafm, total),
            ((shared * (shared - 1) / np.maximum(own - 1, 1)).sum() + both_alone, total),
            (coreferent, _pairs(sizes)),
            (non_coreferent, _pairs(total) - _pairs(sizes)),
            (matched, total),
        ]

    return np.hstack([side(key_sizes, in_key), side(response_sizes, in_response)], dtype=np.float64).ravel()


def scores_from(counts: NDArray[np.float64]) -> dict[str, Any]:
    """Recall, precision and F1 of each metric as fractions, and `conll`, the mean F1 of MUC, B-cubed and CEAF-e."""
    rows = dict(zip(_COUNTED, np.reshape(counts, (-1, 4)).tolist(), strict=True))
    scores = {name: _score(*rows[name]) for name in ("muc", "bcub", "ceafe", "ceafm")}
    # BLANC averages over the kinds of pair that the key has.
    kinds = [_score(*rows[name]) for name in ("coreferent", "non_coreferent") if rows[name][1]]
    scores["blanc"] = {part: _ratio(sum(kind[part] for kind in kinds), len(kinds)) for part in scores["muc"]}
    scores["lea"] = _score(*rows["lea"])
    return {**scores, "conll": sum(scores[name]["f1"] for name in ("muc", "bcub", "ceafe")) / 3}


def mention_score(counts: NDArray[np.float64]) -> Score:
    """Recall, precision and F1 of the mentions themselves."""
    return _score(*np.reshape(counts, (-1, 4))[_COUNTED.index("mentions")].tolist())


def _entities(document: Document, singletons: bool) -> tuple[dict[Span, int], NDArray[np.int64]]:
    """The entity number of each span, and each entity's size. A repeated span counts once, as first given."""
    labels: dict[Span, str] = {}
    for mention in document.mentions:
        labels.setdefault(span_of(mention), mention.entity)
    sizes = {label: size for label, size in Counter(labels.values()).items() if singletons or size > 1}
    numbers = {label: n for n, label in enumerate(sizes)}
    entities = {span: numbers[label] for span, label in labels.items() if label in numbers}
    return entities, np.array(list(sizes.values()), dtype=np.int64)


def _best_alignments(rows: NDArray, columns: NDArray, similarities: list[NDArray]) -> list[float]:
    """For each measure, the highest total over one-to-one pairings of entities.

    Entities that share no mention, directly or not, are independent, so each connected group is solved by itself.
    """
    from scipy.optimize import linear_sum_assignment  # slow, and `resolve` does without
    from scipy.sparse.csgraph import connected_components

    if not len(rows):
        return [0.0] * len(similarities)
    nodes = columns + rows.max() + 1
    graph = coo_array((np.ones(len(rows)), (rows, nodes)), shape=(nodes.max() + 1,) * 2)
    group = connected_components(graph, directed=False)[1][rows]
    alone = np.bincount(group)[group] == 1
    totals = [float(similarity[alone].sum()) for similarity in similarities]
    rest = np.flatnonzero(~alone)
    rest = rest[np.argsort(group[rest], kind="stable")]
    for cells in np.split(rest, np.flatnonzero(np.diff(group[rest])) + 1) if len(rest) else ():
        i, j = (np.unique(entities[cells], return_inverse=True)[1] for entities in (rows, columns))
        if max(i.max(), j.max()) >= MAX_TANGLED_ENTITIES:
            raise InputError(f"CEAF cannot align more than {MAX_TANGLED_ENTITIES:,} entities that overlap each other")
        costs = np.zeros((i.max() + 1, j.max() + 1))
        for n, similarity in enumerate(similarities):
            costs[i, j] = -similarity[cells]
            totals[n] -= costs[linear_sum_assignment(costs)].sum()
    return totals


def _pairs(sizes: Any) -> float:
    return float(np.sum(sizes * (sizes - 1))) / 2


def _score(recalled: float, in_key: float, correct: float, in_response: float) -> Score:
    recall, precision = _ratio(recalled, in_key), _ratio(correct, in_response)
    return {"recall": recall, "precision": precision, "f1": _ratio(2 * recall * precision, recall + precision)}


def _ratio(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else 0.0
