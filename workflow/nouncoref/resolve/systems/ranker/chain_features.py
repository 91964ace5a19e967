"""What the entity-level model knows of a chain so far.

Each member gives its chain some traits. A mention asks a candidate chain how many of its members have certain ones.
"""

from collections.abc import Mapping

import numpy as np

from nouncoref.pairs.coded import Coded
from nouncoref.resolve.systems.ranker.cues import Cues

NONE = -1  # in place of a trait that a mention does not give or ask for
_RECENT = 50  # mentions in a stretch
_OF_MENTION = ["family_kind", "role_kind", "np_type_kind", "determiner_kind", "quoted", "predicate", "speaks"]
_OF_MENTION += ["vocative", "maleness", "cluster_people", "referent_number_kind", "natural_gender_kind"]
_OF_MENTION += [
    "is_person",
    "is_organisation",
    "name_words",
    "gender_evidence",
    "person_name",
    "says_what",
    "of_anyone",
]

Kinds = dict[str, tuple[np.ndarray, Mapping[str, np.ndarray | int]]]


class Traits:
    """Mentions by columns, of trait numbers. The first `shares` questions are answered as shares of the chain."""

    def __init__(self, c: Cues) -> None:
        m, d = c.m, c.dialogue
        pronoun, talker = m.np_type.is_in("pronoun"), m.person.is_in("1", "2")
        first, second = m.family.is_in("ik"), m.person.is_in("2")
        sex = np.select([m.natural_gender.is_in(gender) for gender in ("male", "female", "neuter")], [0, 1, 2], NONE)
        number = np.select([m.referent_number.is_in(number) for number in ("Sing", "Plur")], [0, 1], NONE)
        turn = np.where(d.quoted, d.turn, NONE)
        stretch = (c.rank - np.searchsorted(m.document, m.document)) // _RECENT
        gender = _only(abs(c.people.gender) > 0.4, c.people.gender > 0)
        referent = _filled(c.meanings.kind)
        # Per kind of trait: the one that a mention gives, and those that it asks for.
        shares: Kinds = {
            "sex": (sex, {"same": sex, "other": _only(sex < 2, 1 - sex), "male": 0, "female": 1, "neuter": 2}),
            "number": (number, {"same": number, "other": _only(number >= 0, 1 - number)}),
            "type": (c.own["np_type_kind"], {"pronoun": 1, "name": 2}),
            "human": (m.semantic_class.is_in("person"), {"yes": 1}),
            "narrated": (_only(~d.quoted, c.own["person_kind"]), {"first": 1, "third": 3}),
            "quoted": (d.quoted, {"yes": 1}),
            "subject": (m.function.is_in("subject"), {"yes": 1}),
            "voice": _alike(2 * c.keys["head"].codes + d.quoted),
            "cluster_share": _alike(c.cluster),
            "gender": (gender, {"same": gender, "other": _only(gender >= 0, 1 - gender)}),
            "referent": (referent, {"same": referent, "person": 0, "organisation": 1}),
        }
        named = _filled(c.keys["last_name"])
        counts: Kinds = {
            "head": _alike(_only(~pronoun, c.keys["head"].codes)),
            "text": _alike(m.text.codes),
            "first_name": _alike(_filled(c.keys["first_name"])),
            "last_name": _alike(named),
            "name": _alike(_filled(c.keys["name"])),
            "person": _alike(_filled(c.keys["person"])),
            "is_named_person": (~c.keys["person"].is_in(""), {"yes": 1}),
            "has_noun": (~c.keys["noun"].is_in(""), {"yes": 1}),
            "noun": _alike(_filled(c.keys["noun"])),
            "named": (named >= 0, {"yes": 1}),
            "cluster": _alike(c.cluster),
            "clustered_head": _alike(_only(c.cluster >= 0, c.keys["head"].codes)),
            "argument": _alike(_only(~m.role.is_in("possessive"), c.governor)),
            "sentence": (m.sentence, {"same": m.sentence, "previous": m.sentence - 1}),
            "recent": (stretch, {"same": stretch, "previous": stretch - 1}),
            "speaker": (_only(d.speaks | (first & d.quoted), d.turn), _turns(np.where(d.speaks, d.turn, turn))),
            "hearer": (_only(d.vocative | d.addressed | (second & d.quoted), d.turn), _turns(turn)),
            "spoken_of": (_only(~talker & ~d.vocative, turn), {"same": turn}),
        }
        kinds = shares | counts

        def numbered(columns: list[np.ndarray | int], of_kind: list[int]) -> np.ndarray:
            values = np.empty((len(m), len(columns)), np.int64)
            for n, column in enumerate(columns):
                values[:, n] = column
            return np.where(values < 0, NONE, values * len(kinds) + of_kind)

        self.given = numbered([given for given, _ in kinds.values()], list(range(len(kinds))))
        asked = {
            f"{kind}_{name}": (values, n)
            for n, (kind, (_, questions)) in enumerate(kinds.items())
            for name, values in questions.items()
        }
        self.asked = numbered([values for values, _ in asked.values()], [n for _, n in asked.values()])
        self.shares = sum(len(questions) for _, questions in shares.values())
        self.own = np.stack([c.own[name] for name in _OF_MENTION], axis=1).astype(np.float32)
        self.names = [*asked, *(f"j_{name}" for name in _OF_MENTION)]


def _only(where: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.where(where, values, NONE)


def _alike(values: np.ndarray) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    return values, {"same": values}


def _filled(column: Coded) -> np.ndarray:
    return _only(~column.is_in(""), column.codes)


def _turns(turn: np.ndarray) -> dict[str, np.ndarray]:
    return {"now": turn, "before": turn - 1, "two_before": turn - 2}
