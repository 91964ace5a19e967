"""The passages of the public texts to which stand-off labels point, each by its id."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.readers.conllu import read_blocks
from nouncoref.files import read_lines

Passages = dict[str, str]
PassageReader = Callable[[Sequence[Path]], Passages]
_COMMENT = re.compile(r"# (sent_id|text) = (.*)")


def numbered_lines(paths: Sequence[Path]) -> Passages:
    """The lines of one file."""
    (path,) = paths
    return {str(number): line for number, line in read_lines(path)}


def treebank_sentences(paths: Sequence[Path]) -> Passages:
    """The `text` of each `sent_id` in CoNLL-U."""
    blocks = (lines for path in paths for _, lines in read_blocks(path, "auto"))
    comments = ({found[1]: found[2] for found in map(_COMMENT.match, lines) if found} for lines in blocks)
    return {own["sent_id"]: own["text"] for own in comments if len(own) == 2}


def corpus_sentences(paths: Sequence[Path]) -> Passages:
    """The sentences of a coreference corpus, as DOCUMENT.1, DOCUMENT.2, ..."""
    return {
        f"{document.name}.{number}": " ".join(token.form for token in sentence.tokens)
        for document in read_corpus(paths)
        for number, sentence in enumerate(document.sentences, 1)
    }
