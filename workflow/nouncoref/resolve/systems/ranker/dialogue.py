"""Who speaks to whom: turns, their speakers, and the names by which people are addressed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.quotations import SAYING, Quotation, find_quotations
from nouncoref.dutch.words import BEFORE_A_HEARER, BEFORE_A_VOCATIVE
from nouncoref.pairs.wide_mentions import WideMentions

_TAG_TOKENS = 5  # a speaker's name starts within so many tokens after the speech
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
    speaker: np.ndarray  # a mention, or -1
    gap: np.ndarray  # tokens since the last turn
    after_tag: np.ndarray  # only the last turn's tag lies between them


def find_dialogue(documents: Sequence[Document], m: WideMentions, trees: Sequence[Tree] = ()) -> Dialogue:
    quoted, speaks, vocative, addressed = np.zeros((4, len(m)), bool)
    turn, place = np.zeros(len(m), int), m.start.astype(float)
    speakers: list[int] = []
    gaps: list[float] = []
    after_tag: list[bool] = []
    subject = m.function.is_in("subject")
    told = (m.left_word.is_in(*BEFORE_A_HEARER) | m.function.is_in("object")) & ~m.role.is_in("reflexive")
    nominal = ~m.np_type.is_in("pronoun") & m.determiner.is_in("NA", "possessive")
    for number, tree in enumerate(trees or map(Tree, documents)):
        first, last = np.searchsorted(m.document, [number, number + 1])
        starts = m.start[first:last]

        def within(start: int, end: int, starts: np.ndarray = starts, first: int = first) -> range:
            return range(*(first + np.searchsorted(starts, [start, end])))

        previous = None
        speakers += [-1] * 2
        gaps += [np.nan] * 2
        after_tag += [False] * 2
        turn[first:last] = len(speakers) - 1
        quotations = find_quotations(tree)
        for q, limit in zip(quotations, [*(q.start for q in quotations[1:]), len(tree.tokens)], strict=False):
            sentence = tree.sentence[q.start]
            speaker = _speaker_after(tree, q, within(q.end, min(q.end + _TAG_TOKENS, limit)), m)
            announced = q.start > 0 and tree.tokens[q.start - 1].word == ":"  # where the parser may end a sentence
            if speaker < 0:
                lead_start = tree.starts[tree.sentence[q.start - announced]]
                lead = within(max(lead_start, previous.end if previous else 0), q.start)
                speaker = next((row for row in reversed(lead) if subject[row]), -1)
            tagged = bool(previous and speakers[-1] >= 0 and m.start[speakers[-1]] >= previous.end)
            tagged = tagged and sentence - m.sentence[speakers[-1]] <= 1
            if previous and _same_turn(tree, q, previous, speaker, speakers[-1], tagged, announced):
                speaker = -1 if speakers[-1] >= 0 else speaker
            else:
                speakers.append(-1)
                gaps.append(q.start - previous.end if previous else np.nan)
                after_tag.append(tagged)
                opening = q.start
            turn[within(q.start, limit)] = len(speakers) - 1
            quoted[within(q.start, q.end)] = True
            for row in within(q.start, q.end):
                if nominal[row] and _set_apart(tree, m.start[row], m.end[row]):
                    vocative[row] = True
                    place[row] = max(q.start, tree.starts[m.sentence[row]]) - 0.25
            if speaker >= 0:
                speakers[-1], speaks[speaker], turn[speaker] = speaker, True, len(speakers) - 1
                place[speaker] = min(place[speaker], opening - 0.5)
                for row in within(m.end[speaker], min(m.end[speaker] + 4, limit)):
                    if told[row] and not quoted[row]:
                        addressed[row], turn[row], place[row] = True, turn[speaker], min(place[row], opening - 0.4)
            previous = q
    per_turn = np.array([*speakers, -1]), np.array([*gaps, np.nan]), np.array([*after_tag, False])
    return Dialogue(quoted, turn, speaks, vocative, addressed, place, *per_turn)


def _speaker_after(tree: Tree, q: Quotation, following: range, m: WideMentions) -> int:
    """The first mention after a verb that directly follows the speech."""
    verb = q.end + (q.end < len(tree.tokens) and tree.tokens[q.end].form == ",")
    if verb >= len(tree.tokens):
        return -1
    token = tree.tokens[verb]
    runs_on = tree.sentence[verb] == tree.sentence[q.end - 1]
    if not (token.word in SAYING or (runs_on and token.word.islower() and token.upos not in ("CCONJ", "ADP", "DET"))):
        return -1
    return next((row for row in following if m.start[row] > verb), -1)


def _same_turn(
    tree: Tree, q: Quotation, previous: Quotation, speaker: int, last_speaker: int, tagged: bool, announced: bool
) -> bool:
    if announced and speaker >= 0 and not tagged:  # Jan zei: "Ja." Anna zei: "Nee."
        return False
    if tree.sentence[previous.end - 1] == tree.sentence[q.start] or speaker == last_speaker >= 0:
        return True
    return tagged and speaker < 0 and _goes_on(tree, q, previous)


def _goes_on(tree: Tree, q: Quotation, previous: Quotation) -> bool:
    """Whether speech after a tag belongs to the tagged speaker: it does unless a question or a new dash came first."""
    if q.dashed:
        return tree.tokens[q.start].upos != "PUNCT" and tree.tokens[q.start].form[:1].isalpha()
    return not any("?" in token.form for token in tree.tokens[max(previous.end - 2, 0) : previous.end])


def _set_apart(tree: Tree, start: int, end: int) -> bool:
    before, after = tree.tokens[start - 1].word, tree.tokens[end].word if end < len(tree.tokens) else "."
    opens = (
        start == tree.starts[tree.sentence[start]] or not before[:1].isalnum() or before.lower() in BEFORE_A_VOCATIVE
    )
    return opens and not after[:1].isalnum() and end - start <= 4


def self_references(m: WideMentions, d: Dialogue) -> np.ndarray:
    """Per mention, or -1: the speaker of a turn's first `ik` near the speech tag, and a narrator's previous `ik`."""
    speaker = d.speaker[d.turn]
    first_person = m.np_type.is_in("pronoun") & m.person.is_in("1") & m.referent_number.is_in("Sing")
    rows = np.flatnonzero(first_person & d.quoted & (speaker >= 0))
    rows = rows[np.unique(d.turn[rows], return_index=True)[1]]
    rows = rows[abs(m.sentence[rows] - m.sentence[speaker[rows]]) <= 1]
    found = np.full(len(m), -1)
    found[rows] = speaker[rows]
    told = np.flatnonzero(narrator(m, d))
    again = np.flatnonzero(np.diff(m.document[told]) == 0)
    found[told[again + 1]] = told[again]
    return found


def narrator(m: WideMentions, d: Dialogue) -> np.ndarray:
    """Per mention: whether it is the `ik` of a text that is told in the first person."""
    own = m.family.is_in("ik")
    told, said = (np.bincount(m.document, own & quoted) for quoted in (~d.quoted, d.quoted))
    return own & ~d.quoted & ((told >= _NARRATED) & (2 * told > said))[m.document]
