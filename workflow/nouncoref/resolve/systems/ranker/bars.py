"""What no chain may hold, whatever the trees say. BARS is the table; a link is checked against two whole chains."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache
from itertools import combinations, islice, product, starmap, takewhile
from typing import Any, NamedTuple, cast

from nouncoref.dutch.first_names import FEMALE, MALE, first_name_gender
from nouncoref.dutch.genders import OF_ANYONE
from nouncoref.dutch.quotations import MARKS
from nouncoref.dutch.words import CHANGING_PREFIXES
from nouncoref.resolve.systems.ranker import syntax
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.dialogue import narrator, speakers_own
from nouncoref.resolve.systems.ranker.people import PersonName, may_be_one_name
from nouncoref.resolve.systems.ranker.sketches import Pairs, Sketch, by_document

_THIRD_PERSONS = ("hij", "zij", "haar")  # families of pronouns
_CHANGES_OF_VOICE = frozenset({":", *MARKS})
_NEAR_THE_TAG = 2  # sentences; further off, the speech may have ended unmarked
_PER_TURN = 30  # mentions of one kind; no more are set against each other


class Apart(NamedTuple):
    """These very mentions stay apart."""

    pairs: Callable[[Cues], Pairs]


class Clash(NamedTuple):
    """Each mention has a trait or None. Two chains stay apart if each has one that the other lacks, and those clash."""

    traits: Callable[[Cues], list[Any]]
    clash: Callable[[Any, Any], bool] = lambda a, b: a != b
    exempt: Callable[[Sketch], bool] = lambda x: False  # in a link within its sentence


def _owners(c: Cues) -> Pairs:
    return ((outer, inner) for outer, inner in syntax.phrases_and_parts(c.sketches) if syntax.owns(outer, inner))


def _members(c: Cues) -> Pairs:
    parts = syntax.phrases_and_parts(c.sketches)
    return ((group, part) for group, part in parts if c.people.group[group.row] and part.number != "Plur")


def _utterances(c: Cues) -> list[tuple[list[Sketch], list[Sketch]]]:
    """Per turn, or sentence of narrative: the mentions of whoever speaks, and the other pronouns."""
    found: dict[tuple, tuple[list[Sketch], list[Sketch]]] = defaultdict(lambda: ([], []))
    for x in c.sketches:
        if x.speaks or x.is_pronoun:
            speaker, others = found[(x.turn,) if x.quoted or x.speaks else (x.document, x.sentence)]
            (speaker if x.speaks or x.family == "ik" else others).append(x)
    return [(speaker[:_PER_TURN], others[:_PER_TURN]) for speaker, others in found.values()]


def _speakers_and_hearers(c: Cues) -> Pairs:
    for speaker, others in _utterances(c):
        yield from product(speaker, [x for x in others if x.person == "2"])


def _speakers_and_third_persons(c: Cues) -> Pairs:
    """Not in a scrap of speech: `Els zei dat ze "trots op haar ploeg" was`."""
    for speaker, others in _utterances(c):
        thirds = [x for x in others if x.family in _THIRD_PERSONS and x.number != "Plur"]
        for a, b in product(speaker, thirds):
            if _quotes(c, a, b) if a.speaks else _in_one_voice(a, b):
                yield a, b


def _quotes(c: Cues, speaker: Sketch, x: Sketch) -> bool:
    """The mention is in a whole clause of speech, near the speaker's tag and marked off from it."""
    near = abs(speaker.sentence - x.sentence) <= _NEAR_THE_TAG
    return c.dialogue.direct[x.row] and near and not _in_one_voice(speaker, x)


def _in_one_voice(a: Sketch, b: Sketch) -> bool:
    """A colon or a quotation mark between them may open or close the speech of somebody else."""
    return _CHANGES_OF_VOICE.isdisjoint(a.words(min(a.end, b.end), max(a.start, b.start)))


def _narrator_or_other(c: Cues) -> list[str | None]:
    def other(x: Sketch) -> bool:
        return not x.quoted and x.family in _THIRD_PERSONS

    narrates = narrator(c.m, c.dialogue).tolist()
    return ["narrator" if narrates[x.row] else "other" if other(x) else None for x in c.sketches]


def _pronoun_genders(c: Cues) -> list[int | None]:
    genders = {"male": MALE, "female": FEMALE}
    return [genders.get(x.natural_gender) if x.is_pronoun else None for x in c.sketches]


def _genders(c: Cues) -> list[int | None]:
    return [gender or None for gender in c.people.known_gender.tolist()]


def _one_or_several(c: Cues) -> list[str | None]:
    members = {(part.document, part.name) for _, part in _members(c) if part.name}

    def trait(x: Sketch) -> str | None:
        if c.people.group[x.row] or x.family in ("jullie", "elkaar"):
            return "several"
        if x.is_pronoun:
            return "one" if x.family == "ik" or (x.family == "hij" and x.role == "personal") else None
        return (
            "one" if c.people.known_gender[x.row] or c.people.name[x.row] or (x.document, x.name) in members else None
        )

    return list(map(trait, c.sketches))


def _numbered_names(c: Cues) -> list[tuple[str, str] | None]:
    parts = (x.name.rpartition(" ") for x in c.sketches)
    return [(series, number) if series and number[0].isdigit() else None for series, _, number in parts]


def _other_number(a: tuple[str, str], b: tuple[str, str]) -> bool:
    return a[0] == b[0] and not (a[1].startswith(b[1]) or b[1].startswith(a[1]))


def _makers_and_products(c: Cues) -> list[tuple[str, str] | None]:
    return [(x.kind, x.name) if x.name and x.kind in ("organisation", "thing") else None for x in c.sketches]


def _is_named_after(a: tuple[str, str], b: tuple[str, str]) -> bool:
    (first, maker), (second, product) = sorted((a, b))
    return first != second and product.startswith(maker + " ")


def _other_roles(c: Cues) -> Pairs:
    """Only until somebody is named, for a name gathers many descriptions."""
    wordnet = c.meanings.lexicon.wordnet

    def differ(a: str, b: str) -> bool:
        short, long = sorted((a, b), key=len)
        compound = long.endswith(short) and long.removesuffix(short) not in CHANGING_PREFIXES
        wider = any(
            not wordnet.synsets(x).isdisjoint(wordnet.synsets(y) | wordnet.ancestors(y)) for x, y in ((a, b), (b, a))
        )
        return not (compound or wider)

    for mentions in by_document(c.sketches):
        roles = list(islice(filter(_is_bare_role, takewhile(lambda x: not c.people.name[x.row], mentions)), _PER_TURN))
        yield from ((a, b) for a, b in combinations(roles, 2) if differ(a.noun, b.noun))


def _is_bare_role(x: Sketch) -> bool:
    """`de arts`, but not `de man`, `de jonge arts` or a predicate."""
    bare = x.determiner == "definite" and x.end - x.start == 2 and x.number != "Plur" and not x.name
    stated = x.left_word == "," or syntax.is_predicate(x)
    return bare and x.kind == "person" and x.noun not in OF_ANYONE and not stated


def _names(c: Cues) -> list[PersonName | None]:
    """A quoted `ik` has its speaker's."""
    speakers = speakers_own(c.m, c.dialogue)
    return [c.people.name[speakers.get(row, row)] for row in range(len(c.m))]


def _other_surname(a: PersonName, b: PersonName) -> bool:
    return bool(a.given and b.given) and not a.has_surname_of(b)


def _other_first_name(a: PersonName, b: PersonName) -> bool:
    return bool(a.given and b.given) and a.has_surname_of(b) and not a.has_first_name_of(b)


def _unrelated(a: PersonName, b: PersonName) -> bool:
    """Lotte and Sofie, or Koopmans and Jan de Groot. Elly may be Eline, and a lone first name may be any surname's."""
    if a.given and b.given:
        return False
    if not (a.given or b.given) and bool(first_name_gender(a.last)) != bool(first_name_gender(b.last)):
        return False
    return not any(starmap(may_be_one_name, product(a.words, b.words)))


BARS: dict[str, Apart | Clash] = {
    # Anna de Vries, Karel Smit
    "two_full_names": Clash(_names, _other_surname, syntax.may_be_alias),
    # Corrie van Wijk, Gerrit van Wijk
    "two_first_names": Clash(_names, _other_first_name, syntax.may_be_alias),
    # Pieter, Anna
    "unrelated_names": Clash(_names, _unrelated, syntax.may_be_alias),
    # De arts onderzocht de patiënt. De verpleegkundige nam bloed af.
    "two_roles": Apart(_other_roles),
    # de iPhone 4, de iPhone 5
    "two_numbers": Clash(_numbered_names, _other_number, syntax.may_be_alias),
    # Apple, de Apple Watch
    "maker_and_product": Clash(_makers_and_products, _is_named_after, syntax.may_be_alias),
    # hij, zij
    "he_and_she": Clash(_pronoun_genders),
    # Anna, hem; de dochter, Gerrit
    "man_and_woman": Clash(_genders, exempt=syntax.is_predicate),
    # Piet gaf hem een medaille
    "subject_and_object": Apart(lambda c: syntax.arguments_of_one_verb(c.sketches)),
    # [[Hendriks] en Verhagen]
    "group_and_member": Apart(_members),
    # Hendriks en Verhagen, hij
    "group_and_person": Clash(_one_or_several, exempt=syntax.is_predicate),
    # [de vader van [zijn] vriendin]
    "phrase_and_owner": Apart(_owners),
    # "Hij werkt hard", zei Koopmans
    "speaker_and_third_person": Apart(_speakers_and_third_persons),
    # Heb jij mijn fiets gezien?
    "speaker_and_hearer": Apart(_speakers_and_hearers),
    # the ik of a story, and a hij outside its quotations
    "narrator_and_other": Clash(_narrator_or_other),
}


class Chains:
    """Mentions, each alone at first, whose chains are joined a link at a time."""

    def __init__(self, c: Cues, without: Collection[str] = ()) -> None:
        self._mentions = c.sketches
        self._leader = list(range(len(c.sketches)))  # leads to the mention that stands for the chain
        # Per chain, by the bar's name:
        self._rivals: list[list[tuple[str, int, int]]] = [[] for _ in c.sketches]  # a member, and one kept out
        self._traits: list[dict[str, dict[Any, int]]] = [{} for _ in c.sketches]  # a member with each trait
        traits_by = cache(lambda traits: traits(c))  # several bars go by the same ones
        for name, bar in BARS.items():
            if name in without:
                continue
            if isinstance(bar, Apart):
                for a, b in bar.pairs(c):
                    self._rivals[a.row].append((name, a.row, b.row))
                    self._rivals[b.row].append((name, b.row, a.row))
            else:
                for row, trait in enumerate(traits_by(bar.traits)):
                    if trait is not None:
                        self._traits[row][name] = {trait: row}

    def of(self, mention: int) -> int:
        leader = self._leader
        while leader[mention] != mention:
            leader[mention] = leader[leader[mention]]
            mention = leader[mention]
        return mention

    def link(self, i: int, j: int) -> None:
        small, large = self._by_size(i, j)
        if small != large:
            self._leader[small] = large
            self._rivals[large] += self._rivals[small]
            for name, traits in self._traits[small].items():
                self._traits[large].setdefault(name, {}).update(traits)

    def against(self, i: int, j: int) -> dict[str, tuple[int, int]]:
        """The bars on joining the chains of these two mentions, each with two members that it keeps apart."""
        small, large = self._by_size(i, j)
        found = {name: (own, rival) for name, own, rival in self._rivals[small] if self.of(rival) == large}
        a, b = self._mentions[i], self._mentions[j]
        for name, ours in self._traits[small].items():
            bar, theirs = cast(Clash, BARS[name]), self._traits[large].get(name, {})
            for x, y in product([x for x in ours if x not in theirs], [y for y in theirs if y not in ours]):
                if bar.clash(x, y) and not (a.sentence == b.sentence and (bar.exempt(a) or bar.exempt(b))):
                    found[name] = ours[x], theirs[y]
        return found

    def _by_size(self, i: int, j: int) -> tuple[int, int]:
        a, b = self.of(i), self.of(j)
        return (a, b) if len(self._rivals[a]) <= len(self._rivals[b]) else (b, a)
