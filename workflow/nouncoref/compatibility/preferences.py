"""The second release's preferences, as tests on candidate links. No resolver uses them now."""

import numpy as np

from nouncoref.dutch.referents import describes_names
from nouncoref.learn.boosting import Runs
from nouncoref.pairs.hoste import same
from nouncoref.resolve.systems.ranker import features_of_meaning as meaning
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.features_of_all import nested, same_governor

_UNRELATED = 0.15  # a cosine
_FAR = 999
_PLAUSIBLE = 0.2  # a probability


def described_anew(c: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """A bare `het bedrijf` or `het dier` takes up a name of its kind or a narrower noun, in the last sentences."""
    m, of = c.m, c.meanings
    bare = m.determiner.is_in("definite", "demonstrative") & (m.end == m.head + 1) & of.name.is_in("")
    bare &= m.np_type.is_in("common") & (m.head - m.start <= 2) & m.referent_number.is_in("Sing")
    near = (i != j) & (m.sentence[j] - m.sentence[i] <= 2)
    rows = np.flatnonzero(bare[j] & near & ~m.referent_number.is_in("Plur")[i])
    a, b = i[rows], j[rows]
    usual = np.array(list(map(describes_names, of.noun.labels())), bool)[of.noun.codes]
    unknown = np.isnan(of.vectors[:, 0]) & m.function.is_in("subject") & (c.own["name_words"] == 1)
    may_be_body = of.kind.is_in("organisation")[b] & ((c.own["is_organisation"] > _PLAUSIBLE) | unknown)[a]
    of_name = (meaning.fits(c, a, b) | may_be_body) & ~of.name.is_in("")[a] & usual[b]
    of_name &= ~(meaning.head_cosine(c, a, b) < _UNRELATED)
    found = np.zeros(len(i), bool)
    found[rows] = (nested(c, a, b) == 0) & ~same_governor(c, a, b) & (of_name | (meaning.takes_up(c, a, b) == 1))
    remoteness = np.where(found, 2 * (m.sentence[j] - m.sentence[i]) + ~m.function.is_in("subject")[i], _FAR)
    found &= remoteness == Runs(j).least(remoteness)
    # A noun that was used before keeps its referent, unless another organisation has been named since.
    repeated = Runs(j).least(np.where((i != j) & same(c.keys["head"], i, j), c.rank[j] - c.rank[i], len(m)))
    return found & ((repeated == len(m)) | of.kind.is_in("organisation")[j] & (c.rank[j] - c.rank[i] < repeated))


def abbreviated(c: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """An abbreviation is the name that it has followed in brackets."""
    letters, explained = c.meanings.acronym, np.zeros(len(c.m), bool)
    explained[c.meanings.abbreviates[c.meanings.abbreviates >= 0]] = True
    spelled_out = explained[i] & same(letters, i, j) & ~letters.is_in("")[j] & (c.own["name_words"][j] == 1)
    return (i != j) & ((c.meanings.abbreviates[j] == i) | spelled_out)


def other_product(c: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """`Apple` is not `de Apple Watch`, and `de iPhone 4` is not `de iPhone 5`."""
    of, m = c.meanings, c.m
    rows = np.flatnonzero(~of.name.is_in("")[i] & ~of.name.is_in("")[j])
    a, b = i[rows], j[rows]
    maker = (m.determiner.is_in("NA") | ~of.noun.is_in("")) & (c.own["is_organisation"] > _PLAUSIBLE)
    numbered = np.array([any(map(str.isdigit, name)) for name in of.name.labels()], bool)[of.name.codes]
    product, together = numbered | of.kind.is_in("thing"), m.sentence[a] == m.sentence[b]
    relation, found = meaning.names_kind(c, a, b), np.zeros(len(i), bool)
    found[rows] = (relation == meaning.LONGER_NAME) & maker[a] & (product[b] | together & (nested(c, a, b) == 0))
    found[rows] |= (relation == meaning.SHORTER_NAME) & product[a] & maker[b]
    found[rows] |= relation == meaning.OTHER_NUMBER
    return found


def other_argument(c: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """A noun is not another subject or object of its own verb."""
    argument = c.m.function.is_in("subject", "object") & ~c.m.np_type.is_in("pronoun")
    return argument[i] & argument[j] & same_governor(c, i, j) & (nested(c, i, j) == 0)


def merely_related(c: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Close vectors do not make `de rente` and `de inflatie` one thing, nor a new `een camera` an old thing."""
    m, of = c.m, c.meanings
    common = m.np_type.is_in("common") & of.name.is_in("") & ~of.kind.is_in("person") & (c.own["predicate"] == 0)
    rows = np.flatnonzero(common[i] & common[j] & (m.sentence[i] != m.sentence[j]))
    a, b, found = i[rows], j[rows], np.zeros(len(i), bool)
    tied = (
        (meaning.shared_letters(c, a, b) > 0.3) | (meaning.takes_up(c, a, b) == 1) | (meaning.in_wordnet(c, a, b) > 0)
    )
    found[rows] = ~tied & ~same(c.keys["head"], a, b)
    return found
