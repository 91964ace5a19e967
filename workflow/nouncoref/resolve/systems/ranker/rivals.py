"""Mentions that cannot be in one chain, whatever the trees say."""

import numpy as np

from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.dialogue import narrator


def roles(c: Cues) -> np.ndarray:
    """Mentions by roles, which are numbers or -1. No chain has both an even role and the odd one after it."""
    m, d = c.m, c.dialogue
    # Within a turn, or a sentence of narrative, whoever speaks is not spoken to.
    utterance = np.where(d.quoted | d.speaks, 2 * d.turn, 2 * m.sentence + 1)
    speaking = (utterance, m.family.is_in("ik") | d.speaks, m.person.is_in("2"))
    narrating = (0, narrator(m, d), ~d.quoted & (m.family.is_in("hij", "zij", "haar") | m.np_type.is_in("name")))
    # `Haar` is not `haar vader`.
    owned, rows = c.owner >= 0, np.arange(len(m))
    owning = (np.where(owned, c.owner, rows), np.isin(rows, c.owner), owned)
    kinds = (speaking, narrating, owning)
    numbers = (2 * (len(kinds) * np.asarray(key, np.int64) + n) for n, (key, _, _) in enumerate(kinds))
    return np.stack([np.select(k[1:], [n, n + 1], -1) for k, n in zip(kinds, numbers, strict=True)], axis=1)
