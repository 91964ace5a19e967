"""Who said what: each quotation with the entity that speaks it."""

from dataclasses import dataclass

from nouncoref.corpus.document import Document, Token
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.quotations import SAYING, Quotation, find_quotations
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.resolve.chain_text import span_text
from nouncoref.resolve.entity_list import Entity
from nouncoref.resolve.speakers import MARKS, find_speakers

_DASHES = ("-", "--", "–", "—")
_CLOSING = (",", ".", ";", ")")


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
    speakers = find_speakers(document, tree, m, entities, quotations) if entities else [None] * len(quotations)
    quotes = []
    for quotation, speaker in zip(quotations, speakers, strict=True):
        start, end = quotation.start, quotation.end
        start += tokens[start].word in MARKS + _DASHES
        end -= end > start and tokens[end - 1].word in MARKS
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
