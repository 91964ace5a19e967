"""Who speaks to whom: turns, their speakers, and the names by which people are addressed."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.quotations import SAYING, Quotation, find_quotations, starts_clause
from nouncoref.dutch.words import AND, BEFORE_A_HEARER, BEFORE_A_VOCATIVE
from nouncoref.pairs.wide_mentions import WideMentions

NOBODY = -1
_TAG_TOKENS = 5  # a speaker's name starts within so many tokens after the speech
_HEARER_TOKENS = 4  # and the hearer's within so many after the speaker's
_NO_TAG = ("CCONJ", "SCONJ", "ADP", "DET", "PRON")  # any other word may be a verb that the parser does not know
_NARRATED = 5  # so many an `ik` outside speech shows a narrator


@dataclass(frozen=True)
class Dialogue:
    """Per mention. Turns are numbered through the corpus, and two empty ones open each document."""

    quoted: np.ndarray
    turn: np.ndarray  # its own, the one that it speaks, or else the last one before it
    speaks: np.ndarray  # it is the subject of a speech tag
    vocative: np.ndarray
    addressed: np.ndarray  # it is the object of a speech tag, as in: zei hij tot Jan
    place: np.ndarray  # the token at which it is read: speakers and vocatives go before the speech
    # Per turn, with an empty one at the end.
    speaker: np.ndarray  # a mention, or NOBODY
    gap: np.ndarray  # tokens since the last turn
    after_tag: np.ndarray  # only the last turn's tag lies between them
    direct: np.ndarray = field(default_factory=lambda: np.zeros(0, bool))  # per mention: quoted in a whole clause


@dataclass
class Turn:
    """What one person says, in one quotation or in several round a speech tag."""

    quotations: list[Quotation] = field(default_factory=list)
    speaker: int = NOBODY
    hearers: list[int] = field(default_factory=list)
    gap: float = np.nan
    after_tag: bool = False


def find_dialogue(documents: Sequence[Document], m: WideMentions, trees: Sequence[Tree] = ()) -> Dialogue:
    quoted, direct, speaks, vocative, addressed = np.zeros((5, len(m)), bool)
    number, place = np.zeros(len(m), int), m.start.astype(float)
    may_be_vocative = ~m.np_type.is_in("pronoun") & m.determiner.is_in("NA", "possessive")
    turns: list[Turn] = []
    for text in _texts(trees or list(map(Tree, documents)), m):
        tree, own = text.tree, _find_turns(text)
        turns += [Turn(), Turn()]
        bounds = [0, *(turn.quotations[0].start for turn in own), len(tree.tokens)]
        for n in range(len(own) + 1):
            number[text.within(bounds[n], bounds[n + 1])] = len(turns) - 1 + n
        for turn in own:
            opening = turn.quotations[0].start
            for quotation in turn.quotations:
                for row in text.within(quotation.start, quotation.end):
                    quoted[row], direct[row] = True, quotation.dashed or starts_clause(tree, quotation.start)
                    if may_be_vocative[row] and _set_apart(tree, m.start[row], m.end[row]):
                        vocative[row] = True
                        place[row] = max(quotation.start, tree.starts[m.sentence[row]]) - 0.25
            if (row := turn.speaker) != NOBODY:
                speaks[row], number[row], place[row] = True, len(turns), min(place[row], opening - 0.5)
            for row in turn.hearers:
                addressed[row], number[row], place[row] = True, len(turns), min(place[row], opening - 0.4)
            turns.append(turn)
    speaker, gap, after_tag = map(
        np.array, zip(*((t.speaker, t.gap, t.after_tag) for t in [*turns, Turn()]), strict=True)
    )
    return Dialogue(quoted, number, speaks, vocative, addressed, place, speaker, gap, after_tag, direct)


@dataclass(frozen=True)
class _Text:
    """One document. A mention is its row in `m`."""

    tree: Tree
    m: WideMentions
    first_row: int
    starts: list[int]  # of its mentions
    is_subject: np.ndarray
    may_hear: np.ndarray

    def within(self, start: int, end: int) -> range:
        """The mentions that start among these tokens."""
        return range(self.first_row + bisect_left(self.starts, start), self.first_row + bisect_left(self.starts, end))


def _texts(trees: Sequence[Tree], m: WideMentions) -> list[_Text]:
    is_subject = m.function.is_in("subject")
    may_hear = (m.left_word.is_in(*BEFORE_A_HEARER) | m.function.is_in("object")) & ~m.role.is_in("reflexive")
    first = np.searchsorted(m.document, range(len(trees) + 1)).tolist()
    return [
        _Text(tree, m, first[n], m.start[first[n] : first[n + 1]].tolist(), is_subject, may_hear)
        for n, tree in enumerate(trees)
    ]


def _find_turns(text: _Text) -> list[Turn]:
    tree = text.tree
    turns: list[Turn] = []
    quotations = find_quotations(tree)
    for n, quotation in enumerate(quotations):
        last_end = quotations[n - 1].end if n else 0
        next_start = quotations[n + 1].start if n + 1 < len(quotations) else len(tree.tokens)
        speaker = _speaker_after(text, quotation, next_start)
        if speaker == NOBODY:
            speaker = _speaker_before(text, quotation, last_end)
        if not turns:
            turns.append(Turn())
        elif not _continues(text, turns[-1], quotation, speaker):
            turns.append(Turn(gap=quotation.start - last_end, after_tag=_follows_tag(text, turns[-1], quotation)))
        turn = turns[-1]
        turn.quotations.append(quotation)
        if turn.speaker == NOBODY and speaker != NOBODY:
            after = text.m.end[speaker]
            limit = min(after + _HEARER_TOKENS, quotation.start if after <= quotation.start else next_start)
            turn.speaker, turn.hearers = speaker, [row for row in text.within(after, limit) if text.may_hear[row]]
    return turns


def _speaker_after(text: _Text, quotation: Quotation, limit: int) -> int:
    """`"Ja", zei Jan`: the first mention after a verb that directly follows the speech."""
    tree, end = text.tree, quotation.end
    verb = end + (end < len(tree.tokens) and tree.tokens[end].form == ",")
    if verb >= len(tree.tokens):
        return NOBODY
    token = tree.tokens[verb]
    runs_on = tree.sentence[verb] == tree.sentence[end - 1]
    if not (token.word in SAYING or (runs_on and token.word.islower() and token.upos not in _NO_TAG)):
        return NOBODY
    return next(iter(text.within(verb + 1, min(end + _TAG_TOKENS, limit))), NOBODY)


def _speaker_before(text: _Text, quotation: Quotation, last_end: int) -> int:
    """`Jan zei: "Ja"`: the subject of a verb of saying before the speech, or else of the main verb. Or `Jan: "Ja"`."""
    tree = text.tree
    sentence = tree.sentence[quotation.start - _is_announced(tree, quotation)]  # the parser may end one at a colon
    lead = text.within(max(tree.starts[sentence], last_end), quotation.start)
    subjects = {row: tree.governor[text.m.head[row]] for row in lead if text.is_subject[row]}
    subjects = {row: verb for row, verb in subjects.items() if not _is_hearer(text, row, verb, subjects)}
    saying = [row for row, verb in subjects.items() if tree.tokens[verb].word in SAYING]
    main = [row for row, verb in subjects.items() if tree.relation(verb) in ("root", "conj", "parataxis")]
    alone = [row for row in lead[:1] if _is_announced(tree, quotation) and text.m.end[row] == quotation.start - 1]
    return (saying or main or [*subjects] or alone or [NOBODY])[-1]


def _is_hearer(text: _Text, row: int, verb: int, subjects: Iterable[int]) -> bool:
    """The parser takes `de pers` for a subject in `Els vertelde de pers:` and `Els kwam en vertelde de pers:`."""
    preceded = text.tree.tokens[verb - 1].word == AND or any(text.m.end[other] == verb for other in subjects)
    return bool(preceded and text.m.start[row] > verb)


def _is_announced(tree: Tree, quotation: Quotation) -> bool:
    return quotation.start > 0 and tree.tokens[quotation.start - 1].word == ":"


def _follows_tag(text: _Text, turn: Turn, quotation: Quotation) -> bool:
    """Whether the turn's speaker is named after its speech, in this quotation's sentence or the one before."""
    if turn.speaker == NOBODY or text.m.start[turn.speaker] < turn.quotations[-1].end:
        return False
    return bool(text.tree.sentence[quotation.start] - text.m.sentence[turn.speaker] <= 1)


def _continues(text: _Text, turn: Turn, quotation: Quotation, speaker: int) -> bool:
    tree, previous, after_tag = text.tree, turn.quotations[-1], _follows_tag(text, turn, quotation)
    if _is_announced(tree, quotation) and speaker != NOBODY and not after_tag:  # Jan zei: "Ja." Anna zei: "Nee."
        return False
    if tree.sentence[previous.end - 1] == tree.sentence[quotation.start] or speaker == turn.speaker != NOBODY:
        return True
    if not after_tag or speaker != NOBODY:
        return False
    # Speech after a tag is still the tagged speaker's, unless a new dash or a question came first.
    if quotation.dashed:
        first = tree.tokens[quotation.start]
        return first.upos != "PUNCT" and first.form[:1].isalpha()
    return not any("?" in token.form for token in tree.tokens[max(previous.end - 2, 0) : previous.end])


def _set_apart(tree: Tree, start: int, end: int) -> bool:
    """As in `Kom, Jan!` and `Ja moeder.`"""
    before, after = tree.tokens[start - 1].word, tree.tokens[end].word if end < len(tree.tokens) else "."
    opens = (
        start == tree.starts[tree.sentence[start]] or not before[:1].isalnum() or before.lower() in BEFORE_A_VOCATIVE
    )
    return opens and not after[:1].isalnum() and end - start <= 4


def speakers_own(m: WideMentions, d: Dialogue) -> dict[int, int]:
    """From each turn's first `ik` to its speaker, if the speech tag is in the same sentence or the next or last."""
    says_ik = m.np_type.is_in("pronoun") & m.person.is_in("1") & m.referent_number.is_in("Sing") & d.quoted
    first_of_turn: dict[int, int] = {}
    for row in np.flatnonzero(says_ik).tolist():
        first_of_turn.setdefault(d.turn[row], row)
    speakers = {row: int(d.speaker[turn]) for turn, row in first_of_turn.items()}
    return {row: s for row, s in speakers.items() if s != NOBODY and abs(m.sentence[row] - m.sentence[s]) <= 1}


def self_references(m: WideMentions, d: Dialogue) -> np.ndarray:
    """Per mention: the speaker of a turn's first `ik`, the narrator's last `ik`, or NOBODY."""
    found = speakers_own(m, d)
    told = np.flatnonzero(narrator(m, d)).tolist()
    found |= {row: last for last, row in pairwise(told) if m.document[last] == m.document[row]}
    return np.array([found.get(row, NOBODY) for row in range(len(m))], int)


def narrator(m: WideMentions, d: Dialogue) -> np.ndarray:
    """Per mention: whether it is the `ik` of a text that is told in the first person."""
    is_ik = m.family.is_in("ik")
    told = np.bincount(m.document, weights=is_ik & ~d.quoted)  # per document
    said = np.bincount(m.document, weights=is_ik & d.quoted)
    has_narrator = (told >= _NARRATED) & (2 * told > said)
    return is_ik & ~d.quoted & has_narrator[m.document]
