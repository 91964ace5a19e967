"""From annotated documents to mention columns."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.phrases import Tree, with_trees
from nouncoref.language.general import Language
from nouncoref.language.instances import DUTCH
from nouncoref.pairs.mention_attributes import attributes
from nouncoref.pairs.mentions import Mentions


def in_text_order(document: Document) -> list[Mention]:
    """The order of the rows: by first token, the longer mention first."""
    return sorted(document.mentions, key=lambda mention: (mention.start, -mention.end))


def describe_mentions(
    documents: Iterable[Document], trees: Sequence[Tree] = (), language: Language = DUTCH
) -> Mentions:
    columns: dict[str, Any] = defaultdict(list)
    entities: dict[tuple[int, str], int] = {}
    for number, (document, tree) in enumerate(with_trees(documents, trees)):
        columns["documents"].append(document.name)
        columns["groups"].append(document.group or document.name)
        for mention in in_text_order(document):
            head = tree.head(mention)
            row = attributes(document, tree, mention, head, language) | {
                "document": number,
                "sentence": tree.sentence[mention.start],
                "start": mention.start,
                "end": mention.end,
                "head": head,
                "apposition_to": tree.governor[head] if tree.relation(head) == "appos" else -1,
                "entity": entities.setdefault((number, mention.entity), len(entities)),
            }
            for name, value in row.items():
                columns[name].append(value)
    return Mentions.from_columns(columns)
