"""Who said what: each quotation with the entity that speaks it."""

from bisect import bisect_left
from dataclasses import dataclass

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.quotations import Quotation, find_quotations
from nouncoref.pairs.describe import in_text_order
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.resolve.chain_text import span_text
from nouncoref.resolve.entities import Entity
from nouncoref.resolve.systems.ranker.dialogue import Dialogue, find_dialogue

_MARKS = ('"', "'", ",,", "''", "«", "»", "‹", "›")  # in their plain spelling
_DASHES = ("-", "--", "–", "—")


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
    quotes = []
    for quotation, speaker in zip(quotations, _speakers(document, tree, m, entities, quotations), strict=True):
        start, end = quotation.start, quotation.end
        start += tokens[start].word in _MARKS + _DASHES
        end -= end > start and tokens[end - 1].word in _MARKS
        end -= end > start and tokens[end - 1].word == ","
        if any(character.isalnum() for token in tokens[start:end] for character in token.form):
            place = tokens[start].char_start, tokens[end - 1].char_end
            quotes.append(Quote(span_text(tokens, range(start, end)), speaker, start, end, *place))
    return quotes


def _speakers(
    document: Document, tree: Tree, m: WideMentions, entities: list[Entity], quotations: list[Quotation]
) -> list[Entity | None]:
    """The subject of the turn's speech tag, or else the one whom the resolver takes its `ik` for."""
    if not quotations or not entities:
        return [None] * len(quotations)
    dialogue, by_id = find_dialogue([document], m, [tree]), {entity.id: entity for entity in entities}
    entity_of = [by_id[mention.entity] for mention in in_text_order(document)]
    own = (m.family.is_in("ik") & (m.end - m.start == 1)).tolist()
    known = {
        entity.id
        for entity, is_own, quoted in zip(entity_of, own, dialogue.quoted, strict=True)
        if not (is_own and quoted)
    }
    starts = m.start.tolist()
    speakers: list[Entity | None] = []
    for quotation in quotations:
        within = range(bisect_left(starts, quotation.start), bisect_left(starts, quotation.end))
        tagged = (
            dialogue.speaker[dialogue.turn[within[0]]]
            if within
            else _tag_beside(tree, m, dialogue, quotation, within.start)
        )
        selves = (entity_of[row] for row in within if own[row] and entity_of[row].id in known)
        speakers.append(entity_of[tagged] if tagged >= 0 else next(selves, None))
    return speakers


def _tag_beside(tree: Tree, m: WideMentions, dialogue: Dialogue, quotation: Quotation, following: int) -> int:
    """For speech without a mention, such as `Nee`: a speaker within its sentence."""
    for row in (following, following - 1, following - 2, following - 3):
        if 0 <= row < len(m) and dialogue.speaks[row]:
            edge = quotation.end - 1 if row == following else quotation.start - 1
            if abs(m.sentence[row] - tree.sentence[edge]) == 0:
                return row
    return -1
