"""Who said what: each quotation with the entity that speaks it."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from nouncoref.corpus.document import Document, Token
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.quotations import SAYING, Quotation, find_quotations
from nouncoref.pairs.describe import in_text_order
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.resolve.chain_text import span_text
from nouncoref.resolve.entity_list import Entity
from nouncoref.resolve.systems.ranker.dialogue import Dialogue, find_dialogue

_MARKS = ('"', "'", ",,", "''", "«", "»", "‹", "›")  # in their plain spelling
_DASHES = ("-", "--", "–", "—")
_CLOSING = (",", ".", ";", ")")
_TAG_TOKENS = 4


@dataclass(frozen=True)
class Quote:
    """Without its marks. A speech tag in the middle of a sentence makes two."""

    text: str
    speaker: Entity | None
    start: int  # in tokens, as for a mention
    end: int
    char_start: int | None  # of plain text
    char_end: int | None


def find_quotes(document: Document, tree: Tree, m: WideMentions, entities: list[Entity]) -> list[Quote]:
    quotations, tokens = find_quotations(tree), tree.tokens
    speakers = _speakers(document, tree, m, entities, quotations) if entities else [None] * len(quotations)
    quotes = []
    for quotation, speaker in zip(quotations, speakers, strict=True):
        start, end = quotation.start, quotation.end
        start += tokens[start].word in _MARKS + _DASHES
        end -= end > start and tokens[end - 1].word in _MARKS
        if _is_said(tree, quotation, tokens[start:end]):
            end -= tokens[end - 1].word == ","
            place = tokens[start].char_start, tokens[end - 1].char_end
            quotes.append(Quote(span_text(tokens, range(start, end)), speaker, start, end, *place))
    return quotes


def _is_said(tree: Tree, quotation: Quotation, words: list[Token]) -> bool:
    """A term or a title has no verb and no stop of its own, and no speech tag."""
    if not any(character.isalnum() for token in words for character in token.form) or words[0].word in _CLOSING:
        return False
    if words[-1].word[-1] in ",.!?…" or any(token.upos in ("VERB", "AUX") for token in words):
        return True
    after = [token for token in tree.tokens[quotation.end : quotation.end + 2] if token.word != ","][:1]
    tagged = any(
        token.word in SAYING or token.upos == "VERB" and tree.tokens[quotation.end].word == "," for token in after
    )
    return tagged or quotation.start > 0 and tree.tokens[quotation.start - 1].word == ":"


def _speakers(
    document: Document, tree: Tree, m: WideMentions, entities: list[Entity], quotations: list[Quotation]
) -> Iterator[Entity | None]:
    """The subject of the turn's tag, the speaker of speech that was left open, or whom its `ik` is linked to."""
    dialogue, by_id = find_dialogue([document], m, [tree]), {entity.id: entity for entity in entities}
    entity_of = [by_id[mention.entity] for mention in in_text_order(document)]
    quoted_self = m.family.is_in("ik") & dialogue.quoted
    known = {entity.id for entity, is_self in zip(entity_of, quoted_self, strict=True) if not is_self}
    starts, speaker, left_open = m.start.tolist(), None, -1
    for quotation in quotations:
        rows = range(bisect_left(starts, quotation.start), bisect_left(starts, quotation.end))
        tag = (
            dialogue.speaker[dialogue.turn[rows[0]]] if rows else _tag_beside(tree, m, dialogue, quotation, rows.start)
        )
        if tag >= 0 and _can_speak(entity_of[tag], tree, m.head[tag]):
            speaker = entity_of[tag]
        elif quotation.start != left_open or not speaker:
            speaker = next((entity_of[row] for row in rows if quoted_self[row] and entity_of[row].id in known), None)
        left_open = -1 if quotation.dashed or tree.tokens[quotation.end - 1].word in _MARKS else quotation.end
        yield speaker


def _can_speak(entity: Entity, tree: Tree, head: int) -> bool:
    """A report or a frog does, but only with a verb of saying."""
    near = (tree.governor[head], max(head - 2, 0), max(head - 1, 0))
    return entity.kind != "other" or entity.named or any(t >= 0 and tree.tokens[t].word in SAYING for t in near)


def _tag_beside(tree: Tree, m: WideMentions, dialogue: Dialogue, quotation: Quotation, following: int) -> int:
    """For speech without a mention, such as `Nee`: the speaker who is named right after it, or else before it."""
    if following < len(m) and dialogue.speaks[following] and m.start[following] - quotation.end <= _TAG_TOKENS:
        if m.sentence[following] == tree.sentence[quotation.end - 1] or tree.tokens[quotation.end].word.islower():
            return following
    before = range(following - 1, max(following - _TAG_TOKENS, 0) - 1, -1)
    sentence = tree.sentence[quotation.start - (quotation.start > 0 and tree.tokens[quotation.start - 1].word == ":")]
    return next((row for row in before if dialogue.speaks[row] and m.sentence[row] == sentence), -1)
