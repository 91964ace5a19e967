"""The second release's numbered roles. The table in `resolve/systems/ranker/bars.py` does this work now."""

import numpy as np

from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.dialogue import narrator
from nouncoref.resolve.systems.ranker.features_of_meaning import OTHER_NAME, names_kind

_NEAR = 2  # turns; those of two documents lie further apart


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
    # `Els zei: … Tom zei: …` are two people. A speaker can be in a pair on either side, so the pairs take turns.
    first, second = _other_speakers(c)
    answering = []
    for a, b in (first[::2], second[::2]), (first[1::2], second[1::2]):
        pair = rows.copy()
        pair[b] = a
        answering.append((pair, np.isin(rows, a), np.isin(rows, b)))
    kinds = (speaking, narrating, owning, *answering)
    numbers = (2 * (len(kinds) * np.asarray(key, np.int64) + n) for n, (key, _, _) in enumerate(kinds))
    return np.stack([np.select(k[1:], [n, n + 1], -1) for k, n in zip(kinds, numbers, strict=True)], axis=1)


def _other_speakers(c: Cues) -> tuple[np.ndarray, np.ndarray]:
    """Each named speaker and the next, if their turns are near and their names have no word in common."""
    named = np.flatnonzero(c.dialogue.speaks & ~c.meanings.name.is_in(""))
    first, second, turn = named[:-1], named[1:], c.dialogue.turn
    differ = (turn[second] - turn[first] <= _NEAR) & (names_kind(c, first, second) == OTHER_NAME)
    return first[differ], second[differ]
