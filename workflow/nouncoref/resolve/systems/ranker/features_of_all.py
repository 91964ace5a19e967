"""The ranker's features for every anaphor: distance, syntax, agreement and direct speech."""

import numpy as np

from nouncoref.pairs.features import feature
from nouncoref.pairs.hoste import same
from nouncoref.resolve.systems.ranker.comparing import agreement, is_like
from nouncoref.resolve.systems.ranker.cues import Cues


@feature("ranker")
def mentions_apart(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return m.rank[j] - m.rank[i]


@feature("ranker")
def sentences_apart(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return m.sentence[j] - m.sentence[i]


@feature("ranker")
def tokens_apart(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return m.start[j] - m.end[i]


@feature("ranker")
def nested(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """1 if the antecedent holds the anaphor, 2 if the anaphor holds it."""
    outer = (m.start[i] <= m.start[j]) & (m.end[i] >= m.end[j])
    inner = (m.start[j] <= m.start[i]) & (m.end[j] >= m.end[i])
    return outer + 2 * inner


@feature("ranker")
def same_clause(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """1 for one clause, 2 for the clause above the anaphor's, 3 for a sister clause."""
    sister = (m.sentence[i] == m.sentence[j]) & (m.upper_clause[i] == m.upper_clause[j]) & (m.clause[i] != m.clause[j])
    return (m.clause[i] == m.clause[j]) + 2 * (m.clause[i] == m.upper_clause[j]) + 3 * sister


@feature("ranker")
def same_governor(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return (m.sentence[i] == m.sentence[j]) & (m.governor[i] == m.governor[j])


@feature("ranker")
def governs(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """1 if the antecedent governs the anaphor, 2 for the reverse."""
    return (m.governor[j] == m.head[i]) + 2 * (m.governor[i] == m.head[j])


@feature("ranker")
def same_label(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return same(m.label, i, j)


@feature("ranker")
def same_verb(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return same(m.keys["verb"], i, j)


@feature("ranker", column="same_head")
def same_head_or_family(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return same(m.keys["head"], i, j)


@feature("ranker")
def same_text(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return same(m.text, i, j)


@feature("ranker")
def number(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return agreement(m.referent_number, i, j)


@feature("ranker")
def natural_gender(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return agreement(m.natural_gender, i, j)


@feature("ranker", column="class")
def semantic_class(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return agreement(m.semantic_class, i, j)


@feature("ranker")
def maleness(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Positive if the pronouns near both heads suggest one sex."""
    return m.own["maleness"][i] * m.own["maleness"][j]


@feature("ranker")
def turns_apart(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return m.dialogue.turn[j] - m.dialogue.turn[i]


@feature("ranker")
def quoting_kind(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return 2 * m.dialogue.quoted[i] + m.dialogue.quoted[j]


@feature("ranker")
def speaks_this(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """Whether the antecedent speaks the anaphor's turn."""
    d = m.dialogue
    return is_like(m, i, np.where(d.quoted[j], d.speaker[d.turn[j]], -1))


@feature("ranker")
def spoke_last(m: Cues, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    return is_like(m, i, m.dialogue.speaker[m.dialogue.turn[j] - 1])
