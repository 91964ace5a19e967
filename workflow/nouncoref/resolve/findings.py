"""What a resolved document tells: who is in it, who said what, and its text with names for pronouns."""

from functools import cached_property
from typing import Any

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.pairs.wide_mentions import WideMentions, describe_wide
from nouncoref.resolve.entity_list import Entity, describe_chains
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.quotes import Quote, find_quotes
from nouncoref.resolve.replaced import replace_pronouns


class Findings:
    """Each part is worked out when it is first asked for."""

    def __init__(self, document: Document, text: str | None = None, lexicon: Lexicon | None = None) -> None:
        """The document is parsed and has chains. Its tokens' places index `text`."""
        self.document, self.text, self._lexicon = document, text, lexicon

    @cached_property
    def entities(self) -> list[Entity]:
        """One per chain, in order of appearance."""
        return describe_chains(self.document, self._tree, self._mentions, self._lexicon)

    @cached_property
    def quotes(self) -> list[Quote]:
        return find_quotes(self.document, self._tree, self._mentions, self.entities)

    @cached_property
    def replaced(self) -> str:
        return replace_pronouns(self.document, self._tree, self._mentions, self.entities, self.text)

    @cached_property
    def _tree(self) -> Tree:
        return Tree(self.document)

    @cached_property
    def _mentions(self) -> WideMentions:
        return describe_wide([self.document], [self._tree])

    def __getstate__(self) -> dict[str, Any]:
        """A copy has the parts that were worked out, and the shipped lexicon for any others."""
        return {name: value for name, value in vars(self).items() if name[0] != "_"} | {"_lexicon": None}


def as_findings(item: Document | Findings) -> Findings:
    return item if isinstance(item, Findings) else Findings(item)
