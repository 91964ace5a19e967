"""The thesis's conditions under a tuned learner: scores and paired contrasts over the held-out documents."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from nouncoref.evaluate.pair_scores import f_score, precision_recall_f
from nouncoref.evaluate.significance import compare, interval, judged
from nouncoref.report.estimates import label
from nouncoref.report.rows import Row, grouped, pick, select

_CONTRASTS = (
    ("clusters", "baseline"),
    ("clusters", "same_head"),
    ("clusters_same_head", "same_head"),
    ("clusters", "shuffled_clusters"),
)


def tuned_scores(rows: list[Row], resampling: dict[str, Any]) -> Iterator[Row]:
    """`rows` are per condition, options and document."""
    for own in grouped(rows, "corpus", "options").values():
        for documents in grouped(own, "features", "size").values():
            counts, folds = _counts(documents), [fold[0] for fold in grouped(documents, "fold").values()]
            inner = np.sum([[fold[f"inner_{name}"] for name in ("tp", "fp", "fn")] for fold in folds], axis=0)
            precision, recall, _ = map(float, precision_recall_f(*counts.sum(axis=0)))
            yield {
                **pick(documents[0], "corpus", "options", "features", "size"),
                "condition": label(documents[0]),
                "parameters": "; ".join(fold["parameters"] for fold in folds),
                "documents": len(documents),
                "inner_f1": float(f_score(inner)),
                "precision": precision,
                "recall": recall,
                **dict(zip(("f1", "f1_low", "f1_high"), interval(counts, f_score, **resampling), strict=True)),
            }


def tuned_contrasts(rows: list[Row], main_size: int, resampling: dict[str, Any]) -> Iterator[Row]:
    """At the main size. The contrasts of one corpus under one kind of options are corrected as a family."""
    for (corpus, options), own in grouped(rows, "corpus", "options").items():
        conditions = grouped(select(own, size=None) + select(own, size=main_size), "features")
        family = [
            {"corpus": corpus, "options": options, "features": a, "reference_features": b}
            | {"condition": label(conditions[a][0]), "reference": label(conditions[b][0])}
            | compare(_counts(conditions[a]), _counts(conditions[b]), f_score, **resampling)._asdict()
            for a, b in _CONTRASTS
        ]
        yield from judged(family, resampling["level"])


def _counts(documents: list[Row]) -> np.ndarray:
    return np.array([[row["tp"], row["fp"], row["fn"]] for row in documents])
