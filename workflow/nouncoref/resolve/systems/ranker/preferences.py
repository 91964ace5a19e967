"""What is so of Dutch, but rare in the training texts: PREFERENCES add to the ranker's scores, or take from them.

A rule gives pairs of an antecedent and an anaphor. docs/resolver.md says how each is measured.
"""

from collections.abc import Callable, Iterable
from importlib import import_module

import numpy as np

from nouncoref.dutch.referents import describes_names
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.sketches import Pairs, Sketch, by_document

STRONG = 4.0  # in log-odds
_SENTENCES, _MENTIONS = 2, 40  # how far back a description reaches
_UNRELATED = 0.15  # a cosine
_PLAUSIBLE = 0.2  # a probability


def _names_and_descriptions(c: Cues) -> Pairs:
    """Each bare description of an organisation or a thing with the nearest name that fits it, a subject first."""
    for mentions in by_document(c.sketches):
        last_with_noun: dict[str, Sketch] = {}
        for n, x in enumerate(mentions):
            if _is_bare_description(x) and x.kind in ("organisation", "thing"):
                recent = (a for a in mentions[max(n - _MENTIONS, 0) : n] if x.sentence - a.sentence <= _SENTENCES)
                found = [a for a in recent if _may_be_one(a, x) and _describes_its_name(c, a, x)]
                best = max(found, key=lambda a: (a.sentence, a.function == "subject", a.row), default=None)
                # A noun that was used before keeps its referent, unless another organisation has been named since.
                used = last_with_noun.get(x.noun)
                if best and (not used or x.kind == "organisation" and best.row > used.row):
                    yield best, x
            last_with_noun[x.noun] = x


def _is_bare_description(x: Sketch) -> bool:
    """`het bedrijf` or `het Franse bedrijf`, but not `een bedrijf` or `het bedrijf van Els`."""
    definite = x.np_type == "common" and x.determiner in ("definite", "demonstrative") and x.number == "Sing"
    return definite and not x.name and x.end == x.head + 1 and x.end - x.start <= 3


def _may_be_one(a: Sketch, x: Sketch) -> bool:
    return a.number != "Plur" and not a.holds(x) and not (a.sentence == x.sentence and a.governor == x.governor)


def _describes_its_name(c: Cues, a: Sketch, x: Sketch) -> bool:
    if not a.name or not describes_names(x.noun):
        return False
    vector = c.meanings.vectors[a.row]
    unknown_subject = np.isnan(vector[0]) and a.function == "subject" and " " not in a.name
    may_be_body = x.kind == "organisation" and (c.own["is_organisation"][a.row] > _PLAUSIBLE or unknown_subject)
    return (a.kind == x.kind or may_be_body) and not vector @ c.meanings.vectors[x.row] < _UNRELATED


PREFERENCES: dict[str, tuple[Callable[[Cues], Pairs], float]] = {
    # ASML, het bedrijf; de iPhone, het toestel
    "description": (_names_and_descriptions, STRONG),
}


def preferences_by_name(c: Cues, i: np.ndarray, j: np.ndarray) -> dict[str, np.ndarray]:
    """What each adds to the scores of these candidate links."""
    return {name: weight * _among(rule(c), i, j) for name, (rule, weight) in PREFERENCES.items()}


def preferences(c: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """What they add together."""
    return sum(preferences_by_name(c, i, j).values(), np.zeros(len(i)))


def _among(pairs: Iterable[tuple[Sketch, Sketch]], i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Per candidate link: whether it is one of the pairs. A link is compared as one number."""
    wanted = [a.row << 32 | b.row for a, b in pairs]
    return np.isin(i.astype(np.int64) << 32 | j, wanted) if wanted else np.zeros(len(i), bool)


def __getattr__(name: str) -> Callable[..., np.ndarray]:
    """The functions that an earlier release had here."""
    if name not in ("described_anew", "abbreviated", "other_product", "other_argument", "merely_related"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("nouncoref.compatibility.preferences"), name)
