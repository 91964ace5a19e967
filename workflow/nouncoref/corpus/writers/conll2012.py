"""Documents as CoNLL-2012, in twelve tab-separated columns."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TextIO

from nouncoref.corpus.document import Document, Token
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.brackets import bracket_cells, entangled, in_text_order

_PART = re.compile(r"(.+)\.part([1-9][0-9]{0,8})")


def write_conll2012(documents: Iterable[Document], file: TextIO, skipped: Skipped | None = None) -> None:
    """What the format cannot say about the coreference is counted in `skipped`."""
    for document in documents:
        if not document.sentences:
            continue
        name = " ".join(document.name.splitlines())
        name, part = match.groups() if (match := _PART.fullmatch(name)) else (name, "0")
        first_column = "_".join(name.split()).lstrip("#") or "-"
        cells = bracket_cells(_stretches(document, skipped or Skipped()))
        positions = count()
        file.write(f"#begin document ({name}); part {part:0>3}\n")
        for sentence in document.sentences:
            for n, (token, ne) in enumerate(zip(sentence.tokens, _names(sentence.tokens), strict=True)):
                coreference = "|".join(cells.get(next(positions), ()))
                columns = [first_column, part, str(n), token.form, token.xpos, "*", token.lemma, "", "", "", ne]
                file.write("\t".join(column.strip() or "-" for column in (*columns, coreference)) + "\n")
            file.write("\n")
        file.write("#end document\n")


def _stretches(document: Document, skipped: Skipped) -> Iterator[tuple[int, int, str, str]]:
    mentions = in_text_order(document.mentions)
    apart = entangled(mentions)
    numbers = {entity: n for n, entity in enumerate(dict.fromkeys(mention.entity for mention in mentions), 1)}
    spare = count(len(numbers) + 1)
    for _ in document.links:
        skipped.add("link outside the chains, not written", document.name)
    for mention in mentions:
        if mention.gaps:
            skipped.add("discontinuous mention, written with its gaps filled", document.name)
        if mention in apart:
            skipped.add("mention that crosses another of its entity, written as an entity of its own", document.name)
        label = str(next(spare) if mention in apart else numbers[mention.entity])
        yield mention.start, mention.end, label, label


def _names(tokens: list[Token]) -> Iterator[str]:
    """B-PER I-PER I-PER as (PER* * *)."""
    tags = ["O", *(token.ne for token in tokens), "O"]
    for before, tag, after in zip(tags, tags[1:], tags[2:], strict=False):
        if tag in ("", "O"):
            yield "*" if tag else ""
            continue
        starts = tag.startswith("B-") or before[2:] != tag[2:]
        ends = after != "I-" + tag[2:]
        yield f"({tag[2:]}" + ")" * ends + "*" * (not ends) if starts else "*" + ")" * ends
