"""The ranker's candidates: a bounded number per anaphor, however far back, so that time grows linearly."""

import numpy as np

from nouncoref.resolve.systems.ranker.cues import Cues


def candidates(c: Cues) -> tuple[np.ndarray, np.ndarray]:
    """Antecedents `i` and anaphors `j`, by anaphor in the order of resolution, the nearest first.

    Each anaphor's first row has i = j, and stands for starting a new chain.
    """
    m, d = c.m, c.dialogue
    every, pronoun, name = np.ones(len(m), bool), m.np_type.is_in("pronoun"), m.np_type.is_in("name")
    local = m.role.is_in("reflexive", "relative")
    talker, plural = m.person.is_in("1", "2"), m.referent_number.is_in("Plur")
    person = (m.semantic_class.is_in("person") | name) & ~talker
    roaming, nominal = pronoun & ~local, ~pronoun
    found = [
        _latest(c, 10, every, pronoun),
        _latest(c, 14, ~talker & ~local, roaming & ~talker),
        _latest(c, 8, person & ~local, roaming),
        _latest(c, 5, name, ~local),
        _latest(c, 8, talker, talker),
        _latest(c, 4, d.speaks | d.vocative, talker),
        _latest(c, 5, plural, roaming & ~m.referent_number.is_in("Sing")),
        _latest(c, 3, pronoun, roaming, c.keys["head"].codes * 2 + d.quoted),
        _latest(c, 4, every, nominal),
        _latest(c, 10, nominal, nominal),
        _latest(c, 6, person & nominal, person & nominal),
        _latest(c, 4, nominal, nominal, c.keys["head"].codes),
    ]
    for key in ("text", "ending", "beginning", "first_name", "last_name"):
        filled = nominal & ~c.keys[key].is_in("")
        found.append(_latest(c, 2, filled, filled, c.keys[key].codes))
    pairs = np.unique(np.concatenate([np.arange(len(m)) * len(m), *found]))
    later, back = np.divmod(pairs, max(len(m), 1))
    return c.order[later - back], c.order[later]


def _latest(c: Cues, count: int, earlier: np.ndarray, later: np.ndarray, key: np.ndarray | int = 0) -> np.ndarray:
    """For each `later` mention the last `count` `earlier` ones with its key, coded as rank and distance in rank."""
    size = len(c.m)
    group = np.unique(c.m.document.astype(np.int64) * 2 * size + key, return_inverse=True)[1].astype(np.int64)
    places = group * size + c.rank
    sources, targets = np.sort(places[earlier]), places[later][:, None]
    picks = np.searchsorted(sources, targets) - np.arange(1, count + 1)
    picked = np.append(sources, -1)[np.maximum(picks, -1)]
    return ((targets % max(size, 1)) * size + targets - picked)[picked // max(size, 1) == targets // max(size, 1)]
