"""Documents as CorefUD. Reading the result gives the same documents back, but for the entities' labels."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, count, groupby
from typing import TextIO
from urllib.parse import quote

from nouncoref.corpus.document import Document, Mention, Token
from nouncoref.corpus.phrases import Tree
from nouncoref.corpus.writers.brackets import bracket_cells, entangled, in_text_order
from nouncoref.corpus.writers.conllu import token_line


def write_corefud(documents: Iterable[Document], file: TextIO) -> None:
    """A document without tokens is left out, since CoNLL-U cannot hold it."""
    documents = list(documents)
    entity_numbers, sentence_ids = count(1), _sentence_ids(documents)  # both must be unique in the file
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
            lines += [f"# sent_id = {next(sentence_ids)}", f"# text = {text}".rstrip()]
            lines += _token_lines(sentence.tokens, cells, offset)
            file.write("\n".join(lines) + "\n\n")
            lines = []
            offset += len(sentence.tokens)


def _sentence_ids(documents: list[Document]) -> Iterator[str]:
    """A sentence's own id, unless it has none or an earlier one has the same: then its number in the file."""
    ids = [sentence.id for document in documents for sentence in document.sentences if sentence.tokens]
    taken, unused = set(ids), set(ids) - {""}
    for number, own in enumerate(ids, 1):
        if own in unused:
            unused.remove(own)
            yield own
        else:
            yield next(name for n in count(1) if (name := f"{number}~{n}".removesuffix("~1")) not in taken)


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
    """Brackets must stay within a sentence, so Tail lists a mention's tokens in later ones."""
    ends = accumulate(len(sentence.tokens) for sentence in document.sentences)
    sentence_end = [end for end, sentence in zip(ends, document.sentences, strict=True) for _ in sentence.tokens]
    mentions = in_text_order(document.mentions)
    apart = entangled(mentions, with_gaps=True)
    labels = {entity: f"e{next(numbers)}" for entity in dict.fromkeys(mention.entity for mention in mentions)}
    links = _link_attributes(document)
    tree = Tree(document)
    for mention in mentions:
        label, other = labels[mention.entity], links.get(mention, [])
        if mention in apart:
            label, other = f"e{next(numbers)}", [*other, f"SameAs:{label}"]
        positions = sorted(set(range(mention.start, mention.end)).difference(mention.gaps))
        bracketed = bisect_left(positions, sentence_end[mention.start])
        if tail := positions[bracketed:]:
            other = [*other, "Tail:" + "+".join(str(n - mention.start) for n in tail)]
        pieces = _runs(positions[:bracketed])
        head = 0 if mention.head is None else positions.index(mention.head) + 1
        if not head and any(tree.tokens[n].head >= 0 for n in positions):
            parsed = positions.index(tree.head(mention)) + 1
            if parsed <= bracketed:
                head, other = parsed, [*other, "Head:parsed"]  # other tools match by it; it is no annotation
        fields = _fields(head, bracketed, other) if head or other or len(pieces) > 1 else ""
        for n, (start, end) in enumerate(pieces, 1):
            piece = label if len(pieces) == 1 else f"{label}[{n}/{len(pieces)}]"
            yield start, end, piece + fields, piece


def _runs(positions: list[int]) -> list[tuple[int, int]]:
    runs = [[position for _, position in run] for _, run in groupby(enumerate(positions), lambda x: x[1] - x[0])]
    return [(run[0], run[-1] + 1) for run in runs]


def _fields(head: int, bracketed: int, other: list[str]) -> str:
    """What follows the id. Udapi needs a bracketed token in the head field; if the head is none, Head overrules it."""
    if not 1 <= head <= bracketed:
        head, other = 1, [*other, f"Head:{head}"]
    return f"--{head}-{','.join(other)}".removesuffix("-")


def _link_attributes(document: Document) -> dict[Mention, list[str]]:
    ids = {mention: n for n, mention in enumerate(dict.fromkeys(link.antecedent for link in document.links), 1)}
    targets = defaultdict(list)
    for link in document.links:
        targets[link.anaphor].append(f"{quote(link.kind, safe='').replace('-', '%2D')}>m{ids[link.antecedent]}")
    attributes = {mention: ["Links:" + "+".join(items)] for mention, items in targets.items()}
    for mention, n in ids.items():
        attributes.setdefault(mention, []).append(f"MentionId:m{n}")
    return attributes
