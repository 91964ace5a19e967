"""Documents as CorefUD. Reading the result gives the same documents back, but for the entities' labels."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from typing import TextIO
from urllib.parse import quote

from nouncoref.corpus.document import Document, Mention, Token
from nouncoref.corpus.writers.brackets import bracket_cells, entangled, in_text_order
from nouncoref.corpus.writers.conllu import token_line


def write_corefud(documents: Iterable[Document], file: TextIO) -> None:
    """A document without tokens is left out, since CoNLL-U cannot hold it."""
    entity_numbers, sentence_numbers = count(1), count(1)  # both must be unique in the file
    for document in documents:
        cells = bracket_cells(_stretches(document, entity_numbers))
        lines = [f"# newdoc id = {' '.join(document.name.splitlines())}", "# global.Entity = eid-etype-head-other"]
        if document.group:
            lines.append(f"# meta::group = {' '.join(document.group.splitlines())}")
        offset = 0
        for sentence in document.sentences:
            if not sentence.tokens:
                continue
            text = "".join(token.form + " " * token.space_after for token in sentence.tokens if not token.empty)
            lines += ["# newpar"] * sentence.starts_paragraph
            lines += [f"# sent_id = {next(sentence_numbers)}", f"# text = {text}".rstrip()]
            lines += _token_lines(sentence.tokens, cells, offset)
            file.write("\n".join(lines) + "\n\n")
            lines = []
            offset += len(sentence.tokens)


def _token_lines(tokens: list[Token], cells: dict[int, list[str]], offset: int) -> Iterator[str]:
    ids = [(0, 0)]  # (word, empty node after it), for the root and then each token
    for token in tokens:
        word, empty = ids[-1]
        ids.append((word, empty + 1) if token.empty else (word + 1, 0))
    names = [f"{word}.{empty}" if empty else str(word) for word, empty in ids]
    for n, token in enumerate(tokens):
        misc = "Entity=" + "".join(cells[offset + n]) if offset + n in cells else ""
        if token.empty:  # its relation goes in DEPS
            columns = token_line(names[n + 1], token, -1, misc).split("\t")
            columns[7:9] = "_", f"{names[token.head]}:{token.deprel or '_'}" if token.head >= 0 else "_"
            yield "\t".join(columns)
            continue
        head = token.head
        while head > 0 and tokens[head - 1].empty:  # HEAD can only name a word
            head = tokens[head - 1].head
        empty_head = "" if head == token.head else f"EmptyHead={names[token.head]}"
        yield token_line(names[n + 1], token, ids[head][0] if head >= 0 else -1, empty_head, misc)


def _stretches(document: Document, numbers: Iterator[int]) -> Iterator[tuple[int, int, str, str]]:
    sentence_of = [n for n, sentence in enumerate(document.sentences) for _ in sentence.tokens]
    mentions = in_text_order(document.mentions)
    pieces = {mention: _pieces(mention, sentence_of) for mention in mentions}
    apart = entangled(mentions, (mention for mention in mentions if len(pieces[mention]) > 1))
    labels = {entity: f"e{next(numbers)}" for entity in dict.fromkeys(mention.entity for mention in mentions)}
    links = _link_attributes(document)
    for mention in mentions:
        label, other = labels[mention.entity], links.get(mention, [])
        if mention in apart:
            label, other = f"e{next(numbers)}", [*other, f"SameAs:{label}"]
        fields = _fields(mention, other)
        for n, (start, end) in enumerate(pieces[mention], 1):
            piece = label if len(pieces[mention]) == 1 else f"{label}[{n}/{len(pieces[mention])}]"
            yield start, end, piece + fields, piece


def _pieces(mention: Mention, sentence_of: list[int]) -> list[tuple[int, int]]:
    """Unbroken stretches within one sentence, since no bracket may stay open at a sentence's end."""
    if not mention.gaps and sentence_of[mention.start] == sentence_of[mention.end - 1]:
        return [(mention.start, mention.end)]
    positions = sorted(set(range(mention.start, mention.end)).difference(mention.gaps))
    groups = groupby(enumerate(positions), lambda item: (item[1] - item[0], sentence_of[item[1]]))
    runs = [[position for _, position in group] for _, group in groups]
    return [(run[0], run[-1] + 1) for run in runs]


def _fields(mention: Mention, other: list[str]) -> str:
    """What follows the id. The head cannot be left empty before another field, so NoHead marks a filler."""
    if mention.head is None:
        return "--1-" + ",".join([*other, "NoHead:Yes"]) if other else ""
    head = mention.head - mention.start + 1 - sum(gap < mention.head for gap in mention.gaps)
    return f"--{head}-{','.join(other)}" if other else f"--{head}"


def _link_attributes(document: Document) -> dict[Mention, list[str]]:
    ids = {mention: n for n, mention in enumerate(dict.fromkeys(link.antecedent for link in document.links), 1)}
    targets = defaultdict(list)
    for link in document.links:
        targets[link.anaphor].append(f"{quote(link.kind, safe='').replace('-', '%2D')}>m{ids[link.antecedent]}")
    attributes = {mention: ["Links:" + "+".join(items)] for mention, items in targets.items()}
    for mention, n in ids.items():
        attributes.setdefault(mention, []).append(f"MentionId:m{n}")
    return attributes
