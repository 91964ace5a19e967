from dataclasses import replace
from pathlib import Path
from typing import Any

from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError
from nouncoref.extract.biographies import read_biographies
from nouncoref.extract.relations.biography_entries import biography_entry
from nouncoref.extract.relations.entries import place_tokens, token_tags, write_tags
from nouncoref.extract.relations.markup import TagNames, read_markup
from nouncoref.language.recognition import other_language
from nouncoref.resolve.model import Model
from nouncoref.resolve.resolver import SHIPPED, Resolver
from nouncoref.steps import Output
from nouncoref.study.warnings import write_warnings


def main(
    kind: str,
    files: list[Path],
    reading: dict[str, Any],
    parser: str,
    parse: Path | None,
    resolved: Output,
    tags: Output,
    warnings: Output,
) -> None:
    """Resolve the texts of `medical` or `biographies` with the shipped model. A stored `parse` spares the parser."""
    skipped = Skipped()
    if kind == "medical":
        names = TagNames(reading["relation_tags"], reading["concept_tags"], reading["entry_tags"])
        entries = read_markup(files, names, reading["encoding"], skipped)
    else:
        entries = list(map(biography_entry, read_biographies(files[0], skipped)))
    if language := other_language(" ".join(entry.text for entry in entries)):
        raise InputError(f"the applications are for Dutch only, and this text seems to be {language}", files[0])
    if parse:
        model, stored = Model.load(SHIPPED), zip(read_corpus([parse], "corefud"), entries, strict=True)
        documents = [model.resolve(place_tokens(document, entry.text)) for document, entry in stored]
    else:
        resolver = Resolver(parser=parser)
        documents = [resolver.resolve_text(entry.text, entry.name) for entry in entries]
    kept = []
    for entry, document in zip(entries, documents, strict=True):
        if document.sentences:
            kept.append((entry, replace(document, group=entry.group)))
        else:
            skipped.add("entry without words, left out", files[0])
    with resolved.open("w", encoding="utf-8", newline="\n") as file:
        write_corefud((document for _, document in kept), file)
    write_tags(tags, (token_tags(entry, document) for entry, document in kept))
    write_warnings(warnings, skipped)
