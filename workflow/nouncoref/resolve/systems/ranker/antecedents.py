"""The ranker's candidates: a bounded number per anaphor, however far back, so that time grows linearly."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nouncoref.resolve.systems.ranker.cues import Cues


class _Offer(NamedTuple):
    """Each of `anaphors` gets the `latest` so many of `antecedents` before it that have its `key`."""

    anaphors: np.ndarray
    antecedents: np.ndarray
    latest: int
    key: np.ndarray | int = 0


def candidates(c: Cues) -> tuple[np.ndarray, np.ndarray]:
    """Antecedents `i` and anaphors `j`, by anaphor in the order of resolution, the nearest first.

    Each anaphor's first row has i = j, and stands for starting a new chain.
    """
    every = np.arange(len(c.m))
    offered = [(every, every), *(_pairs(c, offer) for offer in _offers(c))]
    i, j = (c.rank[np.concatenate(side)].astype(np.int64) for side in zip(*offered, strict=True))
    # One number per pair sorts them and drops those that were offered twice.
    width = max(len(every), 1)
    anaphor, distance = np.divmod(np.unique(j * width + (j - i)), width)
    return c.order[anaphor - distance], c.order[anaphor]


def _offers(c: Cues) -> Iterator[_Offer]:
    m, dialogue, head = c.m, c.dialogue, c.keys["head"].codes
    anything = np.ones(len(m), bool)
    pronoun, name = m.np_type.is_in("pronoun"), m.np_type.is_in("name")
    nominal = ~pronoun
    bound = m.role.is_in("reflexive", "relative")  # their antecedent is close by
    free_pronoun = pronoun & ~bound
    talker = m.person.is_in("1", "2")
    person = (m.semantic_class.is_in("person") | name) & ~talker

    yield _Offer(anaphors=~bound, antecedents=name, latest=5)

    yield _Offer(anaphors=pronoun, antecedents=anything, latest=10)
    yield _Offer(anaphors=free_pronoun & ~talker, antecedents=~talker & ~bound, latest=14)
    yield _Offer(anaphors=free_pronoun, antecedents=person & ~bound, latest=8)
    yield _Offer(anaphors=free_pronoun, antecedents=pronoun, latest=3, key=2 * head + dialogue.quoted)
    maybe_plural = free_pronoun & ~m.referent_number.is_in("Sing")
    yield _Offer(anaphors=maybe_plural, antecedents=m.referent_number.is_in("Plur"), latest=5)
    yield _Offer(anaphors=talker, antecedents=talker, latest=8)
    yield _Offer(anaphors=talker, antecedents=dialogue.speaks | dialogue.vocative, latest=4)

    yield _Offer(anaphors=nominal, antecedents=anything, latest=4)
    yield _Offer(anaphors=nominal, antecedents=nominal, latest=10)
    yield _Offer(anaphors=person & nominal, antecedents=person & nominal, latest=6)
    yield _Offer(anaphors=nominal, antecedents=nominal, latest=4, key=head)
    yield _Offer(anaphors=nominal, antecedents=nominal, latest=3, key=c.meanings.kind.codes)
    for wording in (
        c.keys[key] for key in ("text", "ending", "beginning", "first_name", "last_name", "name", "acronym")
    ):
        has_it = nominal & ~wording.is_in("")
        yield _Offer(anaphors=has_it, antecedents=has_it, latest=2, key=wording.codes)


def _pairs(c: Cues, offer: _Offer) -> tuple[np.ndarray, np.ndarray]:
    """The offer's antecedents and anaphors, in no order."""
    keys = 2 * len(c.m) + 8  # no key is larger
    shelf = c.m.document.astype(np.int64) * keys + offer.key  # mentions can only meet on one shelf
    line = np.lexsort((c.rank, shelf))  # shelf after shelf, each in the order of resolution
    is_antecedent, is_anaphor = offer.antecedents[line], offer.anaphors[line]
    passed = (np.cumsum(is_antecedent) - is_antecedent)[is_anaphor]  # per anaphor: the antecedents before it in line
    picks = passed[:, None] - np.arange(1, offer.latest + 1)
    rows, columns = np.nonzero(picks >= 0)
    i, j = line[is_antecedent][picks[rows, columns]], line[is_anaphor][rows]
    return i[shelf[i] == shelf[j]], j[shelf[i] == shelf[j]]
