"""A source of knowledge, ready for one corpus."""

from pathlib import Path

from nouncoref.clusters.sources.source import Materials, Source, load_source
from nouncoref.corpus.formats import read_corpus
from nouncoref.experiments.knowledge.task import Task
from nouncoref.language.instances import language_of


def source_for(
    task: Task, text: Path, language: str, kind: str, files: list[Path], encoding: str, size: int
) -> Source | None:
    """None for the kind `none`. The corpus's `text` is read only if the source asks for it."""
    materials = Materials(
        files, encoding, size, lambda: read_corpus(text, "corefud"), task.chains(), language_of(language)
    )
    return None if kind == "none" else load_source(kind, materials)
