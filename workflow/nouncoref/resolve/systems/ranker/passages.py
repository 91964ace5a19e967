"""Short passages cut from the training documents. Without them, a text of two sentences is unlike any that was seen."""

import random
from dataclasses import replace
from itertools import accumulate

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.dutch.pronouns import PRONOUNS, plain

_LENGTHS = (2, 3, 3, 4)  # in sentences
_SHORT = 8  # sentences; such a document is a passage already
_SHARE = 0.5  # of the passages that can stand alone


def with_passages(documents: list[Document], seed: int) -> tuple[list[Document], np.ndarray]:
    """The documents and then their passages, and for each the number of the document that it comes from."""
    cut = [(n, passage) for n, document in enumerate(documents) for passage in passages(document, seed)]
    return [*documents, *(passage for _, passage in cut)], np.array([*range(len(documents)), *(n for n, _ in cut)], int)


def passages(document: Document, seed: int) -> list[Document]:
    """Each has the document's name. None has a `hij` or `ze` whose referent is named only outside it."""
    if len(document.sentences) <= _SHORT:
        return []
    draw, found, first = random.Random(f"{seed} {document.name}"), [], 0
    offsets = [0, *accumulate(len(sentence.tokens) for sentence in document.sentences)]
    words = [plain(token.word) for token in document.tokens()]
    mentions = iter(sorted(document.mentions, key=lambda mention: (mention.start, -mention.end)))
    waiting = next(mentions, None)
    while (last := first + draw.choice(_LENGTHS)) <= len(document.sentences):
        start, end, own = offsets[first], offsets[last], []
        while waiting and waiting.start < end:
            own += [waiting] * (waiting.end <= end and not waiting.gaps)
            waiting = next(mentions, None)
        pronouns = {m: PRONOUNS.get(words[m.start]) if m.end == m.start + 1 else None for m in own}
        named = {m.entity for m, pronoun in pronouns.items() if not pronoun}
        loose = any(
            p and p.family in ("hij", "zij", "haar", "hen") and m.entity not in named for m, p in pronouns.items()
        )
        if not loose and draw.random() < _SHARE:
            moved = [replace(m, start=m.start - start, end=m.end - start, head=None) for m in own]
            found.append(Document(document.name, document.sentences[first:last], moved, group=document.group))
        first = last
    return found
