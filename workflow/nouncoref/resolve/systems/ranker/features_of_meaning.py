"""The ranker's features on what two mentions stand for: their kinds, their nouns and their names."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from nouncoref.dutch.compounds import known_head
from nouncoref.dutch.referents import general_nouns
from nouncoref.dutch.words import CHANGING_PREFIXES
from nouncoref.learn.boosting import Runs
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.features import feature
from nouncoref.pairs.hoste import clash, same
from nouncoref.resolve.systems.ranker.comparing import remembered
from nouncoref.resolve.systems.ranker.cues import Cues

_FAR = 999
SAME_NAME, LONGER_NAME, SHORTER_NAME, SAME_SURNAME, ACRONYM, OVERLAPPING_NAME, OTHER_NUMBER, OTHER_NAME = range(1, 9)


@feature("ranker")
def same_referent(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """The probability that both are of one kind."""
    return np.einsum("ij,ij->i", m.meanings.kinds[i], m.meanings.kinds[j])


@feature("ranker")
@remembered
def between_kind(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """1 if the anaphor directly follows, 2 after a comma, 3 after one other token; 4 and 5 if one holds the other."""
    gap = np.where(m.sentence[i] == m.sentence[j], m.start[j] - m.end[i], _FAR)
    shared_edge = [(gap < 0) & (m.start[i] == m.start[j]), (gap < 0) & (m.end[i] == m.end[j])]
    return np.select([gap == 0, (gap == 1) & m.left_word.is_in(",")[j], gap == 1, *shared_edge], range(1, 6))


@feature("ranker_pronouns")
def suits_predicate(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return np.einsum("ij,ij->i", m.meanings.vectors[i], m.meanings.predicate_vectors[j])


@feature("ranker_nominals", column="cosine")
@remembered
def head_cosine(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return np.einsum("ij,ij->i", m.meanings.vectors[i], m.meanings.vectors[j])


@feature("ranker_nominals")
def nearest_meaning(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """The smallest cosine distance to any candidate."""
    return Runs(j).least(np.where(i == j, 2, np.nan_to_num(1 - head_cosine(m, i, j), nan=2)))


@feature("ranker_nominals")
@remembered
def same_noun(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """2 for one noun, and 1 if either is the last part of the other."""

    def relate(a: str, b: str) -> int:
        return 2 if a == b else min(len(a), len(b)) > 3 and (a.endswith(b) or b.endswith(a))

    return _per_pair(m.meanings.noun[i], m.meanings.noun[j], relate)


@feature("ranker_nominals")
@remembered
def one_noun(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """As `same_noun`, but -1 where a prefix makes another thing of it: koper and verkoper."""

    def relate(a: str, b: str) -> int:
        if a == b or a[-4:] != b[-4:]:
            return 2 * (a == b)
        short, long = sorted((a, b), key=len)
        return long.endswith(short) and (-1 if long.removesuffix(short) in CHANGING_PREFIXES else 1)

    return _per_pair(m.meanings.noun[i], m.meanings.noun[j], relate)


@feature("ranker_nominals")
@remembered
def shared_letters(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """The share of the shorter mention's runs of letters that the other has, which finds the parts of compounds."""
    letters = m.meanings.letters
    own = np.bitwise_count(letters).sum(axis=1)
    return np.bitwise_count(letters[i] & letters[j]).sum(axis=1) / (np.minimum(own[i], own[j]) + 1)


@feature("ranker_nominals")
def nearest_letters(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).least(np.where(i == j, 1, 1 - shared_letters(m, i, j)))


@feature("ranker_nominals")
def takes_up(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """The anaphor's noun is listed as a general one for the antecedent's."""
    return _per_pair(m.meanings.noun[i], m.meanings.noun[j], lambda a, b: a != b and b in general_nouns(a))


@feature("ranker_nominals")
def in_wordnet(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """2 for a synonym of the antecedent, 1 for a hypernym. Only the last three sentences are looked up."""
    wordnet, noun = m.meanings.lexicon.wordnet, m.meanings.noun
    entries = [known_head(word, wordnet) for word in noun.labels()]
    senses, above = lru_cache(None)(wordnet.synsets), lru_cache(None)(wordnet.ancestors)

    def relate(a: str, b: str) -> int:
        return 2 if not senses(a).isdisjoint(senses(b)) else not above(a).isdisjoint(senses(b))

    entry = Coded(noun.codes, entries.__getitem__)
    near = (m.sentence[j] - m.sentence[i] <= 2) & m.determiner.is_in("definite", "demonstrative")[j]
    found = np.full(len(i), np.nan)
    found[near] = _per_pair(entry[i[near]], entry[j[near]], relate)
    return found


@feature("ranker_nominals")
def describes_name(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Other texts describe the antecedent's name with the anaphor's noun."""
    described = m.meanings.lexicon.described
    return _per_pair(m.meanings.name_key[i], m.meanings.noun[j], lambda name, noun: noun in described.get(name, ()))


@feature("ranker_nominals")
@remembered
def names_kind(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """How the anaphor's name stands to the antecedent's, or 0 if either has none."""
    letters, name = m.meanings.acronym, m.meanings.name
    related = np.nan_to_num(_per_pair(name[i], name[j], _relate_names))
    short = np.array([" " not in word or len(word) < 6 for word in name.labels()], bool)[name.codes]
    abbreviated = same(letters, i, j) & ~letters.is_in("")[j] & (short[i] | short[j])
    return np.where(abbreviated & (related != SAME_NAME), ACRONYM, related)


@feature("ranker_nominals")
def nearest_name(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """The closest way in which any candidate's name matches."""
    found = names_kind(m, i, j)
    return Runs(j).least(np.where((i == j) | (found == 0), _FAR, found))


@feature("ranker_nominals")
def nth_fitting(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return Runs(j).nth(fits(m, i, j))


@feature("ranker_nominals")
def nearest_fitting(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """In sentences: the nearest name of the anaphor's kind and number."""
    return Runs(j).least(np.where(fits(m, i, j) & ~m.meanings.name.is_in("")[i], m.sentence[j] - m.sentence[i], _FAR))


@remembered
def fits(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Of one kind and number."""
    kind = m.meanings.kind
    return (i != j) & same(kind, i, j) & ~kind.is_in("", "other")[j] & ~clash(m.referent_number, i, j)


def _relate_names(first: str, second: str) -> int:
    a, b = first.split(), second.split()
    if first.removesuffix("s") == second.removesuffix("s"):
        return SAME_NAME
    if a[0] == b[0] and a[-1] != b[-1] and a[-1][0].isdigit() and b[-1][0].isdigit():
        return OTHER_NUMBER
    if b[: len(a)] == a:
        return LONGER_NAME
    if a[: len(b)] == b:
        return SHORTER_NAME
    if a[-len(b) :] == b or b[-len(a) :] == a:
        return SAME_SURNAME
    return OTHER_NAME if set(a).isdisjoint(b) else OVERLAPPING_NAME


def _per_pair(first: Coded, second: Coded, relate: Callable[[str, str], int]) -> np.ndarray:
    """Each distinct pair of words is related once. It is NaN if either word is empty."""
    known = np.flatnonzero(~first.is_in("") & ~second.is_in(""))
    left, right = first.labels(), second.labels()
    pairs, back = np.unique(first.codes[known].astype(np.int64) * len(right) + second.codes[known], return_inverse=True)
    found = np.full(len(first.codes), np.nan, np.float32)
    values = [relate(left[pair // len(right)], right[pair % len(right)]) for pair in pairs.tolist()]
    found[known] = np.array(values, np.float32)[back]
    return found
