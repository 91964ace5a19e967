from pathlib import Path
from typing import Any

from nouncoref.corpus.annotation import add_missing_layers, missing_layers, prepare
from nouncoref.corpus.gold import read_gold
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.spelling import read_spelling
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.steps import Output
from nouncoref.study.warnings import write_warnings


def main(
    paths: list[Path],
    reading: dict[str, Any],
    model: str,
    spelling: Path | None,
    out: Output,
    warnings: Output,
    language: str = "nl",
) -> None:
    """Read a gold corpus, add the layers that it lacks and write it as CorefUD."""
    skipped = Skipped()
    documents = read_gold(paths, **reading, skipped=skipped)
    modern = read_spelling(spelling, skipped=skipped) if spelling else {}
    prepare(documents, language, modern, bool(model), paths[0])
    if model and any(map(missing_layers, documents)):
        parser = Parser(model, modern, language=language)
        for document in documents:
            add_missing_layers(document, parser)
    with out.open("w", encoding="utf-8", newline="\n") as file:
        write_corefud(documents, file)
    write_warnings(warnings, skipped)
