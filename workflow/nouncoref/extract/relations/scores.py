"""The rows of relations.tsv. Each is the finder's; the rule's scores stand in columns of their own."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.errors import InputError
from nouncoref.evaluate.pair_scores import f_score, precision_recall_f
from nouncoref.evaluate.significance import compare, interval
from nouncoref.evaluate.splits import Split
from nouncoref.extract.relations.entries import Tag
from nouncoref.extract.relations.finder import Outcomes, find_relations


def relation_rows(
    documents: Sequence[Document], tags: Sequence[list[Tag]], folds: int, resamples: int, level: float, seed: int
) -> Iterator[dict[str, Any]]:
    """Folds, intervals and tests keep a group of documents together. `all` sums the counts of the relations."""
    names, group = np.unique([document.group or document.name for document in documents], return_inverse=True)
    if len(names) < 2:
        raise InputError("The relation finder needs two different entries: a file each, or in one of `entry_tags`.")
    sizes = [len(document.sentences) for document in documents]
    outcomes = find_relations(documents, tags, Split.of("group", sizes, group.tolist(), min(folds, len(names))))
    counts = {system: _counts(outcomes, system, group) for system in outcomes.predicted}
    resampling = resamples, level, seed
    for relation, columns in [("all", slice(None)), *((r, slice(n, n + 1)) for n, r in enumerate(outcomes.relations))]:
        own = {system: of_all[:, columns].sum(axis=1) for system, of_all in counts.items()}
        for coreference in ("without", "with"):
            tp, fp, fn = own[coreference].sum(axis=0).tolist()
            row: dict[str, Any] = {"coreference": coreference, "relation": relation}
            row |= {"groups": len(names), "sentences": sum(sizes)}
            row |= {"found": tp + fp, "correct": tp, "gold": tp + fn} | _scores(own[coreference], "")
            row |= zip(("low", "high"), interval(own[coreference], f_score, *resampling)[1:], strict=True)
            difference = compare(own["with"], own["without"], f_score, *resampling) if coreference == "with" else None
            for n, column in enumerate(("difference", "difference_low", "difference_high", "p")):
                row[column] = difference and difference[n]
            over_rule = compare(own[coreference], own["rule"], f_score, *resampling)[:3]
            row |= _scores(own["rule"], "rule_")
            yield row | dict(zip(("over_rule", "over_rule_low", "over_rule_high"), over_rule, strict=True))


def _counts(outcomes: Outcomes, system: str, group: np.ndarray) -> np.ndarray:
    """Groups by relations by tp, fp and fn."""
    gold, predicted = outcomes.gold, outcomes.predicted[system]
    counts = np.zeros((group.max() + 1, gold.shape[1], 3), int)
    np.add.at(counts, group[outcomes.document], np.stack([gold & predicted, ~gold & predicted, gold & ~predicted], -1))
    return counts


def _scores(counts: np.ndarray, prefix: str) -> dict[str, float]:
    scores = precision_recall_f(*counts.sum(axis=0))
    return {prefix + name: float(score) for name, score in zip(("precision", "recall", "f1"), scores, strict=True)}
