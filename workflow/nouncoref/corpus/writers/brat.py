"""A document in brat's stand-off format. Each mention points to the one before it in its chain."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from nouncoref.corpus.document import Document, Link, Mention
from nouncoref.corpus.readers.standoff_text import Span, place
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.brackets import in_text_order

CONFIGURATION_FILE = "annotation.conf"
_FRAGMENT = re.compile(r"\S+(?: +\S+)*")  # an annotation's text must stay on its line and in its field


def brat_files(document: Document, text: str | None = None, skipped: Skipped | None = None) -> tuple[str, str]:
    """What NAME.txt and NAME.ann hold; write them in UTF-8 with their line ends untouched.

    `text` is what the tokens' `char_start` and `char_end` index. Without it, the text is tokenised, a sentence a line.
    """
    if text is None:
        text, places = _laid_out(document)
    else:
        places = [None if token.empty else place(token) for token in document.tokens()]
    lines: list[str] = []
    ids: dict[Mention, str] = {}
    latest: dict[str, Mention] = {}
    links = []
    for mention in in_text_order(document.mentions):
        if not (spans := list(_fragments(mention, places, text))):
            (skipped or Skipped()).add("mention of empty nodes only, not written", document.name)
            continue
        ids[mention] = f"T{len(lines) + 1}"
        offsets = ";".join(f"{start} {end}" for start, end in spans)
        lines.append(f"{ids[mention]}\tMention {offsets}\t{' '.join(text[start:end] for start, end in spans)}\n")
        if mention.entity in latest:
            links.append(Link("ident", mention, latest[mention.entity]))
        latest[mention.entity] = mention
    links += [link for link in document.links if link.anaphor in ids and link.antecedent in ids]
    for n, link in enumerate(links, 1):
        lines.append(f"R{n}\t{_relation(link.kind)} Arg1:{ids[link.anaphor]} Arg2:{ids[link.antecedent]}\t\n")
    return text, "".join(lines)


def configuration(documents: Iterable[Document] = ()) -> str:
    """What annotation.conf holds. It offers the types of link that `documents` have beside their chains."""
    kinds = sorted({link.kind for document in documents for link in document.links})
    relations = [f"{_relation(kind)}\tArg1:Mention, Arg2:Mention" for kind in ("ident", *kinds)]
    overlap = "<OVERLAP>\tArg1:Mention, Arg2:Mention, <OVL-TYPE>:<ANY>"
    lines = ["[entities]", "Mention", "", "[relations]", *relations, overlap, "", "[events]", "", "[attributes]"]
    return "\n".join(lines) + "\n"


def _relation(kind: str) -> str:
    return "Coref" if kind == "ident" else re.sub(r"[^A-Za-z0-9_-]", "_", kind).capitalize()


def _laid_out(document: Document) -> tuple[str, list[Span | None]]:
    parts: list[str] = []
    places: list[Span | None] = []
    size = 0
    for sentence in document.sentences:
        separator = "\n" * (1 + sentence.starts_paragraph) if parts else ""
        for token in sentence.tokens:
            if token.empty:
                places.append(None)
                continue
            parts.append(separator + token.form)
            size += len(parts[-1])
            places.append((size - len(token.form), size))
            separator = " "
    return "".join(parts) + "\n", places


def _fragments(mention: Mention, places: list[Span | None], text: str) -> Iterator[Span]:
    gaps = set(mention.gaps)
    words = [(n in gaps, span) for n in range(mention.start, mention.end) if (span := places[n])]
    for is_gap, group in groupby(words, lambda word: word[0]):
        if not is_gap:
            run = [span for _, span in group]
            yield from (match.span() for match in _FRAGMENT.finditer(text, run[0][0], run[-1][1]))
