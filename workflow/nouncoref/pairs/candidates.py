"""Which pairs of mentions are classified. Labels play no part in the choice."""

import numpy as np

from nouncoref.pairs.mentions import Mentions


def pairs_in_window(
    m: Mentions, window: int, anaphors: np.ndarray, antecedents: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Antecedents `i` and anaphors `j` at most `window` sentences apart, by anaphor and then in text order.

    `anaphors` and `antecedents` say of every mention whether it may take that role.
    """
    sentences = int(m.sentence.max(initial=0)) + 1
    window = min(window, sentences)
    place = m.document.astype(np.int64) * (sentences + window) + m.sentence  # no window spans two documents
    earlier, later = np.flatnonzero(antecedents), np.flatnonzero(anaphors)
    first = np.searchsorted(place[earlier], place[later] - window)
    counts = np.searchsorted(earlier, later) - first
    offsets = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts - first, counts)
    return earlier[offsets].astype(np.int32), np.repeat(later, counts).astype(np.int32)


def corefer(m: Mentions, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """The label: whether both mentions are in one gold chain."""
    return m.entity[i] == m.entity[j]
