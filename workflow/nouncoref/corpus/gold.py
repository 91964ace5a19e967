"""A gold corpus as a study reads it: every document in a group."""

from collections.abc import Sequence
from pathlib import Path

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.skipped import Skipped


def group_name(document: str, folder: str, group_by: str) -> str:
    """The name up to its first underscore (`prefix`), or the subfolder; without either, a group of its own."""
    return (document.partition("_")[0] if group_by == "prefix" else folder) or document


def read_gold(
    paths: Sequence[Path],
    format: str,
    encoding: str,
    links: Sequence[str],
    group_by: str,
    skipped: Skipped | None = None,
) -> list[Document]:
    documents = read_corpus(paths, format, encoding, links, skipped, gold=True)
    for document in documents:
        document.group = group_name(document.name, document.group, group_by)
    return documents
