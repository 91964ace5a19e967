"""Topic contexts: the passage in which a noun occurs, so that nouns of the same passages come out alike."""

import hashlib
from collections.abc import Iterable, Iterator

from nouncoref.corpus.document import Sentence

TOPIC = "topic"
PASSAGE_TOKENS = 300  # a passage ends at the first paragraph break after this many tokens, or else at twice as many


def topic_contexts(sentences: Iterable[tuple[Sentence, dict[int, str]]]) -> Iterator[tuple[str, str]]:
    """(context, noun) for the sentences of one file, each given with its nouns."""
    passage: list[str] = []
    tokens = 0
    for sentence, nouns in sentences:
        if tokens >= PASSAGE_TOKENS * (1 if sentence.starts_paragraph else 2):
            yield from _contexts(passage)
            passage, tokens = [], 0
        passage += nouns.values()
        tokens += len(sentence.tokens)
    yield from _contexts(passage)


def _contexts(nouns: list[str]) -> Iterator[tuple[str, str]]:
    """A passage is named after its nouns, so that counts do not depend on file names or batches."""
    context = f"{TOPIC}:{hashlib.blake2b(' '.join(nouns).encode(), digest_size=8).hexdigest()}"
    return ((context, noun) for noun in nouns)
