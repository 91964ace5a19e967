"""The sentences of the scored corpora, so that no knowledge is counted from a text on which it is tested.

They go by their letters and digits alone. Two copies of a text seldom agree on tokens, or on where a sentence ends.
"""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, pairwise
from pathlib import Path

from nouncoref.corpus.document import Document, Sentence

LEFT_OUT = "sentence of a scored corpus, left out"
_DISTINCTIVE = 30  # letters; less in common may be chance, so a shorter text must match whole
_NO_LETTERS = re.compile(r"[\W_]+")


def letters(text: str) -> str:
    return _NO_LETTERS.sub("", unicodedata.normalize("NFKC", text).casefold())


def sentence_letters(sentence: Sentence) -> str:
    return letters("".join([token.form for token in sentence.tokens]))


class ScoredSentences:
    """A text is `in` them if it is one or several of them, the start or end of one, or starts or ends with one."""

    def __init__(self, documents: Iterable[list[str]] = ()) -> None:
        """Each document is the `letters` of its sentences."""
        self.documents = [list(filter(None, sentences)) for sentences in documents]
        self._starts = _Starts(self.documents)
        self._ends = _Starts([text[::-1] for text in reversed(sentences)] for sentences in self.documents)

    @classmethod
    def of(cls, documents: Iterable[Document]) -> "ScoredSentences":
        return cls(list(map(sentence_letters, document.sentences)) for document in documents)

    def __contains__(self, text: str | Sentence) -> bool:
        own = letters(text) if isinstance(text, str) else sentence_letters(text)
        return self._starts.match(own) or self._ends.match(own[::-1])

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(self.documents))

    @classmethod
    def load(cls, path: Path | None) -> "ScoredSentences":
        return cls(json.loads(path.read_bytes()) if path else ())


class _Starts:
    """The places in the documents where a sentence starts, by the letters that follow."""

    def __init__(self, documents: Iterable[list[str]]) -> None:
        self._short: set[str] = set()
        self._places: dict[str, list[tuple[str, int, int]]] = defaultdict(list)
        for sentences in documents:
            whole, bounds = "".join(sentences), [0, *accumulate(map(len, sentences))]
            for n, (start, end) in enumerate(pairwise(bounds), 1):
                self._short.update(whole[start:e] for e in bounds[n : n + _DISTINCTIVE] if e - start < _DISTINCTIVE)
                self._places[whole[start : start + _DISTINCTIVE]].append((whole, start, end))

    def match(self, text: str) -> bool:
        return text in self._short or any(
            whole.startswith(text, start) or (end - start >= _DISTINCTIVE and text.startswith(whole[start:end]))
            for whole, start, end in self._places.get(text[:_DISTINCTIVE], ())
        )
