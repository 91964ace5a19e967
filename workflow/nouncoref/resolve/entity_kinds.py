"""Whether a chain is about a person, an organisation, a place or something else: its mentions vote."""

from collections import Counter

import numpy as np

from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.naming import BEFORE_A_PLACE, DOERS, kind_in_name
from nouncoref.dutch.referents import KINDS, listed_kind
from nouncoref.dutch.roles import is_role
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.systems.ranker.meanings import find_meanings

ENTITY_KINDS = ("person", "organisation", "place", "other")
_PERSON, _PLACE = KINDS.index("person"), KINDS.index("place")
# Votes, beside 1 for all that the ranker knows of a noun or a name. A thing can be `hij`, and an organisation `wij`.
_SPEAKS, _SHE, _HE, _FIRST_NAME, _IN_A_PLACE, _NOUN = 1.0, 0.8, 0.4, 1.0, 0.7, 1.5
_UNLIKELY = 0.1


class KindVotes:
    """A mention is its row in `m`."""

    def __init__(self, tree: Tree, m: WideMentions, lexicon: Lexicon) -> None:
        meanings, pronoun = find_meanings([tree], m, lexicon), m.np_type.is_in("pronoun")
        names, nouns, bare = meanings.name.words(), meanings.noun.words(), m.determiner.is_in("NA")
        self._wording = list(zip(names, nouns, m.key.words(), strict=True))
        self._votes = np.nan_to_num(meanings.kinds) * ~pronoun[:, None]
        personal = pronoun & m.role.is_in("personal", "possessive") & ~meanings.kind.is_in("thing", "animal")
        self._person = (
            _SPEAKS * (personal & m.family.is_in("ik", "jij", "u"))
            + _SHE * (personal & m.natural_gender.is_in("female") & m.role.is_in("personal"))
            + _HE * (personal & m.natural_gender.is_in("male") & m.role.is_in("personal"))
        )
        self._votes[:, _PERSON] += self._person + 0.01 * (personal & ~m.family.is_in("het"))
        self._votes[:, _PLACE] += _IN_A_PLACE * (bare & ~meanings.name.is_in("") & m.left_word.is_in(*BEFORE_A_PLACE))
        for row in np.flatnonzero(~pronoun).tolist():
            words, noun = names[row].split(), nouns[row]
            given = bool(words and first_name_gender(words[0]))
            kind = listed_kind(noun)
            if len(words) > 1 and (given and noun.endswith(DOERS) or is_role(noun or words[0])):
                kind = "person"
            elif len(words) == 1 and noun and not kind and not is_role(noun):
                kind = _kind_of_thing(noun, lexicon)
            elif words and not noun and not given and (len(words) > 1 or not bare[row]):
                kind = kind_in_name(words)
            if kind:
                self._votes[row, KINDS.index(kind)] += _NOUN * (1 + bool(words and noun))
            elif given and bare[row]:
                self._votes[row, _PERSON] += _FIRST_NAME

    def kind(self, rows: list[int], person: bool = True) -> str:
        """One of ENTITY_KINDS. Saying the same again adds less and less."""
        uses = Counter(self._wording[row] for row in rows)
        votes = np.array([uses[self._wording[row]] ** -0.5 for row in rows]) @ self._votes[rows]
        votes[_PERSON] *= person
        kind = KINDS[votes.argmax()]
        return kind if votes.any() and kind in ENTITY_KINDS else "other"

    def has_a_person(self, rows: list[int]) -> bool:
        """Whether one of them is a pronoun such as `ik` or `hij`."""
        return bool(self._person[rows].any())


def _kind_of_thing(noun: str, lexicon: Lexicon) -> str:
    """Of a noun beside a name, if it is surely none for a person: orkaan Rosa."""
    (kinds,) = lexicon.kinds_of([lexicon.row(noun)])
    return KINDS[kinds.argmax()] if kinds[_PERSON] < _UNLIKELY and noun in lexicon.wordnet else ""
