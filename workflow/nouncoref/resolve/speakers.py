"""Who speaks each quotation. A wrong speaker does more harm than none, so the weaker clues stay within a paragraph."""

from bisect import bisect_left
from itertools import accumulate

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.naming import AND, BEFORE_A_SOURCE
from nouncoref.dutch.quotations import SAYING, Quotation
from nouncoref.pairs.describe import in_text_order
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.resolve.entity_list import Entity
from nouncoref.resolve.systems.ranker.dialogue import find_dialogue

MARKS = ('"', "'", ",,", "''", "«", "»", "‹", "›")  # in their plain spelling
_TAG_TOKENS = 4
_MAIN_VERBS = ("root", "conj", "parataxis")


def find_speakers(
    document: Document, tree: Tree, m: WideMentions, entities: list[Entity], quotations: list[Quotation]
) -> list[Entity | None]:
    clues = _Clues(document, tree, m, entities)
    speakers: list[Entity | None] = []
    for n, quotation in enumerate(quotations):
        last, last_speaker = (quotations[n - 1], speakers[-1]) if n else (None, None)
        following = quotations[n + 1].start if n + 1 < len(quotations) else len(tree.tokens)
        speakers.append(
            clues.tagged(quotation)
            or (last_speaker if last and clues.goes_on(last, quotation) else None)
            or clues.calls_itself(quotation)
            or clues.in_view(quotation, last.end if last else 0, following)
        )
    return speakers


class _Clues:
    """A mention is its row in `m`."""

    def __init__(self, document: Document, tree: Tree, m: WideMentions, entities: list[Entity]) -> None:
        by_id = {entity.id: entity for entity in entities}
        self._tree, self._m, self._dialogue = tree, m, find_dialogue([document], m, [tree])
        self._starts, self._entity = m.start.tolist(), [by_id[mention.entity] for mention in in_text_order(document)]
        self._paragraph = list(accumulate(sentence.starts_paragraph for sentence in document.sentences))
        self._self = m.family.is_in("ik") & self._dialogue.quoted
        self._known = {entity.id for entity, is_self in zip(self._entity, self._self, strict=True) if not is_self}
        self._source = m.left_word.is_in(*BEFORE_A_SOURCE)
        self._subject, self._conjoined = m.function.is_in("subject"), m.left_word.is_in(AND)

    def tagged(self, quotation: Quotation) -> Entity | None:
        """The subject of the turn's speech tag. A report or a frog speaks too, but only with a verb of saying."""
        rows, dialogue = self._within(quotation.start, quotation.end), self._dialogue
        row = dialogue.speaker[dialogue.turn[rows[0]]] if rows else self._tag_beside(quotation, rows.start)
        if row < 0:
            return None
        entity, head = self._entity[row], self._m.head[row]
        near = (self._tree.governor[head], max(head - 2, 0), max(head - 1, 0))
        says = any(t >= 0 and self._tree.tokens[t].word in SAYING for t in near)
        return entity if entity.kind != "other" or entity.named or says else None

    def goes_on(self, last: Quotation, quotation: Quotation) -> bool:
        """Whether the last speech was left open, or only its tag lies between them. A question awaits an answer."""
        tokens, sentence = self._tree.tokens, self._tree.sentence
        if last.end == quotation.start:
            return not last.dashed and tokens[last.end - 1].word not in MARKS
        asks = any("?" in token.form for token in tokens[max(last.end - 2, 0) : last.end])
        tag = sentence[last.end - 1] == sentence[quotation.start - 1] and tokens[quotation.start - 1].word != ":"
        return tag and not asks and not quotation.dashed and self._same_paragraph(last.end - 1, quotation.start)

    def calls_itself(self, quotation: Quotation) -> Entity | None:
        """Whom its `ik` is linked to."""
        selves = (self._entity[row] for row in self._within(quotation.start, quotation.end) if self._self[row])
        return next((entity for entity in selves if entity.id in self._known), None)

    def in_view(self, quotation: Quotation, earliest: int, latest: int) -> Entity | None:
        """The person who acts in the sentence before it, or after it if it opens a paragraph. Not one who has asked."""
        tree, start, end = self._tree, quotation.start, quotation.end
        if quotation.dashed:
            return None
        if start and self._same_paragraph(start - 1, start):
            sentence = tree.sentence[start - 1]
            answers = tree.starts[sentence] < earliest or tree.tokens[start - 1].word.endswith("?")
            return None if answers else self._agent(sentence, self._within(earliest, start))
        alone = end < latest and self._same_paragraph(end - 1, end) and tree.sentence[end] > tree.sentence[end - 1]
        return self._agent(tree.sentence[end], self._within(end, latest)) if alone else None

    def _agent(self, sentence: int, among: range) -> Entity | None:
        """Its source (volgens Els), or else the one person who is the subject of a main verb."""
        tree, m = self._tree, self._m
        rows = [row for row in among if m.sentence[row] == sentence]
        subjects = (row for row in rows if self._subject[row])
        main = [row for row in subjects if tree.relation(tree.governor[m.head[row]]) in _MAIN_VERBS]
        if not (agents := [row for row in rows if self._source[row]] or main):
            return None
        agent = self._entity[agents[0]]
        rivals = [*agents, *(row for row in rows if self._conjoined[row] and self._entity[row].kind == "person")]
        return agent if agent.kind == "person" and all(self._entity[row] is agent for row in rivals) else None

    def _within(self, start: int, end: int) -> range:
        return range(bisect_left(self._starts, start), bisect_left(self._starts, end))

    def _same_paragraph(self, t: int, other: int) -> bool:
        return self._paragraph[self._tree.sentence[t]] == self._paragraph[self._tree.sentence[other]]

    def _tag_beside(self, quotation: Quotation, following: int) -> int:
        """For speech without a mention, such as `Nee`: the speaker who is named right after it, or else before it."""
        tree, m, speaks, start, end = self._tree, self._m, self._dialogue.speaks, quotation.start, quotation.end
        near = following < len(m) and speaks[following] and m.start[following] - end <= _TAG_TOKENS
        if near and (m.sentence[following] == tree.sentence[end - 1] or tree.tokens[end].word.islower()):
            return following
        before = range(following - 1, max(following - _TAG_TOKENS, 0) - 1, -1)
        sentence = tree.sentence[start - (start > 0 and tree.tokens[start - 1].word == ":")]
        return next((row for row in before if speaks[row] and m.sentence[row] == sentence), -1)
