"""Counts of gold pairs: what the window and the filters leave of their links, and how they are then labelled."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from nouncoref.evaluate.pair_scores import confusion
from nouncoref.pairs.candidates import corefer
from nouncoref.pairs.filters import FILTERS, UNDECIDED, rule_labels
from nouncoref.pairs.wide_mentions import NP_TYPES, WideMentions
from nouncoref.resolve.pair_classifier import Decisions


def window_rows(m: WideMentions, i: np.ndarray, j: np.ndarray) -> Iterator[dict[str, Any]]:
    """An anaphor is a mention that is not the first of its chain."""
    anaphor, positive = _anaphors(m), corefer(m, i, j)
    stranded = anaphor & (np.bincount(j[positive], minlength=len(m)) == 0)
    for np_type, members in _by_type(m).items():
        anaphors, beyond = int((members & anaphor).sum()), int((members & stranded).sum())
        yield {
            "np_type": np_type,
            "mentions": int(members.sum()),
            "pairs": int(members[j].sum()),
            "positives": int(members[j[positive]].sum()),
            "anaphors": anaphors,
            "without_antecedent": beyond,
            "share_without_antecedent": beyond / anaphors if anaphors else None,
        }


def filter_rows(m: WideMentions, i: np.ndarray, j: np.ndarray, used: list[str]) -> Iterator[dict[str, Any]]:
    """For no filter, each one, and the combination that the resolver uses."""
    anaphors, positive = int(_anaphors(m).sum()), corefer(m, i, j)
    for filters in dict.fromkeys([(), *((name,) for name in FILTERS), tuple(used)]):
        labels = rule_labels(filters, m, i, j)
        reachable = len(np.unique(j[positive & (labels != 0)]))
        yield {
            "filters": filters_name(filters),
            "remaining_pairs": int((labels == UNDECIDED).sum()),
            "remaining_positives": int((positive & (labels == UNDECIDED)).sum()),
            "labelled_negative": int((labels == 0).sum()),
            "wrongly_negative": int((positive & (labels == 0)).sum()),
            "labelled_positive": int((labels == 1).sum()),
            "wrongly_positive": int((~positive & (labels == 1)).sum()),
            "share_without_antecedent": 1 - reachable / anaphors if anaphors else None,
        }


def decision_rows(m: WideMentions, d: Decisions, anaphors: np.ndarray) -> Iterator[dict[str, Any]]:
    """tp, fp, fn and tn for these anaphors, over all their pairs and over those that no filter labelled."""
    label = corefer(m, d.i, d.j)
    for np_type, members in _by_type(m).items():
        own = (members & anaphors)[d.j]
        for name, pairs in {"all": own, "remaining": own & ~d.filtered}.items():
            yield {"np_type": np_type, "pairs": name, "counts": confusion(label[pairs], d.positive[pairs]).tolist()}


def filters_name(filters: list[str] | tuple[str, ...]) -> str:
    return "+".join(filters) or "none"


def _by_type(m: WideMentions) -> dict[str, np.ndarray]:
    return {"all": np.ones(len(m), bool)} | {np_type: m.np_type.is_in(np_type) for np_type in NP_TYPES}


def _anaphors(m: WideMentions) -> np.ndarray:
    later = np.ones(len(m), bool)
    later[np.unique(m.entity, return_index=True)[1]] = False
    return later
