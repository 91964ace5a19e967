"""One of the thesis's conditions under TiMBL's defaults and under options that are tuned for it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.pair_scores import COUNTS, document_counts
from nouncoref.experiments.evaluations import Evaluations
from nouncoref.experiments.inner_search import InnerFolds
from nouncoref.experiments.splits import Design
from nouncoref.learn.search.trials import Candidate


def tuned_rows(
    x: np.ndarray,
    pairs: Pairs,
    documents: np.ndarray,
    design: Design,
    evaluations: Evaluations,
    inner_folds: int,
    ks: list[int],
    groups: np.ndarray | None = None,
) -> Iterator[dict[str, Any]]:
    """A row per held-out document for `default`, and for `tuned`: MVDM with the k that does best on the inner folds.

    The inner folds hold a sample, and the winner learns from all pairs of the training documents.
    """
    default = Candidate(("all",), (("m", "O"), ("k", 1)))
    candidates = [Candidate(("all",), (("m", "M"), ("k", k))) for k in sorted(ks)]
    groups = np.arange(len(documents)) if groups is None else groups
    whole = design.units(groups)[pairs.document]
    for fold, sides in enumerate(design.split(groups).folds, 1):
        train, held_out = np.flatnonzero(sides.train[pairs.document]), sides.test[pairs.document]
        sample = design.sample(pairs, train)
        units = {"all": range(x.shape[1])}
        inner = InnerFolds(evaluations, "memory", units, x[sample], pairs.label[sample], whole[sample], inner_folds)
        for options, tried in {"default": [default], "tuned": candidates}.items():
            winner, predicted = max(tried, key=inner), np.zeros(len(pairs), np.int8)
            parameters = dict(winner.parameters)
            predicted[held_out] = evaluations.predict("memory", parameters, x[train], pairs.label[train], x[held_out])
            about = {"options": options, "fold": fold, **inner.cells(winner), "evaluations": len(tried)}
            about |= {"search_pairs": len(sample), "training_pairs": len(train)}
            counts = document_counts(pairs, predicted, held_out, len(documents)).tolist()
            for number in np.flatnonzero(sides.test):
                yield about | {"document": documents[number], **dict(zip(COUNTS, counts[number], strict=True))}
