"""The ranker's features, for antecedents `i` and anaphors `j`. Rows come by anaphor, the nearest antecedent first."""

import numpy as np

from nouncoref.learn.boosting import Features, Runs
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.hoste import alias, clash, same, shared_words
from nouncoref.resolve.systems.ranker.cues import Cues


def pair_features(c: Cues, i: np.ndarray, j: np.ndarray, pronouns: bool) -> Features:
    """For anaphors that are all pronouns, or none. A row with i = j knows only the anaphor and its options."""
    runs = Runs(j)
    of_pair = _position(c, i, j) | (_reference(c, i, j, runs) if pronouns else _wording(c, i, j, runs))
    of_pair |= {f"i_{name}": column[i] for name, column in c.own.items()}
    real = np.where(i == j, np.nan, 1).astype(np.float32)
    features = {name: column if name.startswith("nearest") else column * real for name, column in of_pair.items()}
    return features | {f"j_{name}": column[j] for name, column in c.own.items()}


def _position(c: Cues, i: np.ndarray, j: np.ndarray) -> Features:
    m, d = c.m, c.dialogue
    together = m.sentence[i] == m.sentence[j]
    speaker = d.speaker[d.turn]
    return {
        "mentions_apart": c.rank[j] - c.rank[i],
        "sentences_apart": m.sentence[j] - m.sentence[i],
        "tokens_apart": m.start[j] - m.end[i],
        "nested": ((m.start[i] <= m.start[j]) & (m.end[i] >= m.end[j]))
        + 2 * ((m.start[j] <= m.start[i]) & (m.end[j] >= m.end[i])),
        "same_clause": (c.clause[i] == c.clause[j])
        + 2 * (c.clause[i] == c.upper_clause[j])
        + 3 * (together & (c.upper_clause[i] == c.upper_clause[j]) & (c.clause[i] != c.clause[j])),
        "same_governor": together & (c.governor[i] == c.governor[j]),
        "governs": (c.governor[j] == m.head[i]) + 2 * (c.governor[i] == m.head[j]),
        "same_label": same(m.label, i, j),
        "same_verb": same(c.keys["verb"], i, j),
        "same_head": same(c.keys["head"], i, j),
        "same_text": same(m.text, i, j),
        "number": _agreement(m.referent_number, i, j),
        "natural_gender": _agreement(m.natural_gender, i, j),
        "class": _agreement(m.semantic_class, i, j),
        "maleness": c.own["maleness"][i] * c.own["maleness"][j],
        "turns_apart": d.turn[j] - d.turn[i],
        "quoting_kind": 2 * d.quoted[i] + d.quoted[j],
        "speaks_this": _is_like(c, i, np.where(d.quoted[j], speaker[j], -1)),
        "spoke_last": _is_like(c, i, d.speaker[d.turn[j] - 1]),
    }


def _reference(c: Cues, i: np.ndarray, j: np.ndarray, runs: Runs) -> Features:
    m, d = c.m, c.dialogue
    agrees = (i != j) & ~clash(m.referent_number, i, j) & ~clash(m.natural_gender, i, j) & same(m.person, i, j)
    agrees &= c.own["maleness"][i] * c.own["maleness"][j] > -0.15
    level = d.quoted[i] == d.quoted[j]
    human = m.semantic_class.is_in("person") | (c.own["pronoun_share"] > 0.25)
    kin = (i != j) & same(c.keys["head"], i, j) & level
    speaker = d.speaker[d.turn]
    both_told = d.quoted[i] & d.quoted[j] & (speaker[i] >= 0) & (speaker[j] >= 0)
    return {
        "person": _agreement(m.person, i, j),
        "agrees": agrees,
        "nth_agreeing": runs.nth(agrees & level),
        "nth_human": runs.nth(agrees & level & human[i]),
        "nth_subject": runs.nth(agrees & level & m.function.is_in("subject")[i]),
        "nth_kin": runs.nth(kin),
        "nth_talker": runs.nth((i != j) & m.person.is_in("1", "2")[i] & level),
        "nth_speaker": runs.nth((i != j) & d.speaks[i]),
        "same_speaker": np.where(both_told, same(c.keys["head"], speaker[i], speaker[j]), np.nan),
        "speaks_next": _is_like(c, i, np.where(d.quoted[j], d.speaker[d.turn[j] + 1], -1)),
        "has_speaker": speaker[j] >= 0,
        "turn_gap": d.gap[d.turn[j]],
        "after_tag": d.after_tag[d.turn[j]],
        "nearest_kin": runs.least(np.where(kin, m.sentence[j] - m.sentence[i], 999)),
        "nearest_human": runs.least(np.where(agrees & human[i], c.rank[j] - c.rank[i], 999)),
    }


def _wording(c: Cues, i: np.ndarray, j: np.ndarray, runs: Runs) -> Features:
    m = c.m
    matches = {key: same(column, i, j) & ~column.is_in("")[j] & (i != j) for key, column in c.keys.items()}
    roots, names = (np.array([len(set(text.split())) for text in x.labels()], int)[x.codes] for x in (m.roots, m.names))
    shared_roots, shared_names = shared_words(m.roots, i, j), shared_words(m.names, i, j)
    owned = (c.owner[i] >= 0) & (c.owner[j] >= 0)
    distance = m.sentence[j] - m.sentence[i]
    return {
        f"same_{key}": matches[key] for key in ("bare", "ending", "beginning", "first_name", "last_name", "first_word")
    } | {
        "same_cluster": (c.cluster[i] == c.cluster[j]) & (c.cluster[j] >= 0) & ~matches["head"],
        "alias": alias(m, i, j),
        "shared_roots": shared_roots,
        "new_roots": roots[j] - shared_roots,
        "dropped_roots": roots[i] - shared_roots,
        "new_names": names[j] - shared_names,
        "dropped_names": names[i] - shared_names,
        "same_owner": np.where(owned, same(c.keys["head"], c.owner[i], c.owner[j]), np.nan),
        "grammatical_gender": _agreement(m.gender, i, j),
        "nth_head": runs.nth(matches["head"]),
        "nth_human": runs.nth((i != j) & m.semantic_class.is_in("person")[i]),
        "nearest_head": runs.least(np.where(matches["head"], distance, 9999)),
        "nearest_text": runs.least(np.where(matches["text"], distance, 9999)),
    }


def _agreement(column: Coded, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """1 if the same, -1 if different, 0 if either is unknown."""
    return (same(column, i, j) & ~column.is_in("NA")[j]).astype(np.int8) - clash(column, i, j)


def _is_like(c: Cues, i: np.ndarray, other: np.ndarray) -> np.ndarray:
    """2 for the other mention itself, 1 for one with its head, 0 otherwise, and -1 if there is no other."""
    return np.where(other < 0, -1, same(c.keys["head"], i, other).astype(int) + (i == other))
