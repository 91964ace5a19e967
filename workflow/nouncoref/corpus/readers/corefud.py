"""CorefUD: CoNLL-U with mentions in the Entity attribute. docs/formats.md lists what our writer adds to it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from nouncoref.corpus.document import Token
from nouncoref.corpus.readers.brackets import Brackets
from nouncoref.corpus.readers.conllu import check_heads, parse_block, parse_token, read_blocks
from nouncoref.corpus.readers.draft import MAX_MENTION_TOKENS, MAX_NESTING, Draft, Markable
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

_COMMENT = re.compile(r"#\s*(newdoc|newpar|global\.entity|meta::group)\b(?:\s+id\b)?\s*=?\s*(.*)", re.IGNORECASE)
_BRACKET = re.compile(r"(\(?)([^()]+)(\)?)")
_BRACKETS = re.compile(r"(?:\([^()]++\)?|[^()]++\))++")
_PIECE = re.compile(r"([^\[]+)\[([0-9]{1,4})/([0-9]{1,4})\]")
_OFFSETS = re.compile(r"[0-9]{1,4}(?:\+[0-9]{1,4})*+")
_ENTITY_LINKS = {"Bridge": "bridge", "SplitAnte": "split", "Split": "split"}
_STANDARD_FIELDS = ["eid", "etype", "head", "other"]
_TYPE_AND_NUMBER = re.compile(r"(?![ec]?[0-9]+-)[^-]+-[a-z]?[0-9]+(?=-|$)")  # person-4, but not e4-2
# What we read, and what UD treebanks use for something else than coreference.
_KNOWN_MISC = {"Entity", *_ENTITY_LINKS, "EmptyHead", "NE", "Norm", "SpaceAfter"} | {
    *("SpacesAfter", "SpacesBefore", "TokenRange", "NewPar", "CorrectForm", "CorrectSpaceAfter", "Lang", "Gloss"),
    *("Translit", "LTranslit", "MSeg", "MGloss", "CopyOf", "CopiedFrom", "Cxn", "CxnElt", "Negation"),
    *("Discourse", "PDTB", "XML"),
}

Node = tuple[int, list[str], Token]  # line number, columns, token


def read_corefud(path: Path, encoding: str, skipped: Skipped) -> Iterator[Draft]:
    document = None
    fields: list[str] = []
    new_paragraph = False
    for first, lines in read_blocks(path, encoding, skipped):
        sentence = parse_block(lines, path, first)
        words = sentence.tokens
        comments = {match[1].lower(): match[2] for match in map(_COMMENT.match, lines) if match}
        if "global.entity" in comments:
            fields = ["eid" if name == "grp" else name for name in comments["global.entity"].lower().split("-")]
            if "eid" not in fields:
                raise InputError("global.Entity names neither eid nor GRP", path, first)
        if document and "newdoc" in comments:
            yield document.finish()
            document = None
        if document is None and (words or "newdoc" in comments):
            document = _Document(Draft(comments.get("newdoc") or path.stem, path, skipped))
        new_paragraph |= "newpar" in comments
        if document:
            document.draft.group = comments.get("meta::group", document.draft.group)
            if document.add_sentence(_nodes(lines, first, words, document.draft), fields):
                document.draft.sentences[-1].id = sentence.id
                document.draft.sentences[-1].starts_paragraph, new_paragraph = new_paragraph, False
    if document:
        yield document.finish()


def _nodes(lines: list[str], first: int, words: list[Token], draft: Draft) -> Iterator[Node]:
    """Words and empty nodes in order."""
    remaining = iter(words)
    for number, line in enumerate(lines, first):
        if line[0] == "#":
            continue
        columns = line.split("\t")
        if "-" in columns[0]:
            draft.warn("multi-word token, read as its words", number)
            if "Entity=" in columns[9]:
                raise InputError("a mention must be marked on words, not on a multi-word token", draft.path, number)
        elif "." in columns[0]:
            token = parse_token(columns, draft.path, number)
            token.empty, token.deprel = True, columns[8].partition("|")[0].partition(":")[2].strip("_")
            yield number, columns, token
        else:
            yield number, columns, next(remaining)


def _attributes(text: str, separator: str, sign: str) -> dict[str, str]:
    return dict(item.partition(sign)[::2] for item in text.split(separator))


class _Document:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.brackets = Brackets(draft)
        self.heads: list[tuple[Markable, str]] = []
        self.awaited: dict[str, list[Markable]] = {}  # discontinuous mentions, by the label of their next piece
        self.longest_tail = (0, 0)  # end and line of the mention that reaches furthest past its sentence
        self.entity_links: list[tuple[str, str, int, int]] = []  # type, "e1<e2", markables so far, line

    def add_sentence(self, nodes: Iterator[Node], fields: list[str]) -> bool:
        """Whether the sentence had any tokens."""
        kept = []
        for line, columns, token in nodes:
            misc = self._misc(columns[9], line)
            in_mention = self.brackets.depth or "Entity" in misc or self.draft.size < self.longest_tail[0]
            if token.empty and not in_mention:
                self.draft.warn("empty node outside every mention, left out", line)
                continue
            self.draft.add_token(token, line)
            kept.append((line, columns, token))
            if "Entity" in misc:
                self._add_brackets(misc["Entity"], fields, line)
            for name, kind in _ENTITY_LINKS.items():
                if name in misc:
                    self.entity_links += [(kind, x, len(self.draft.markables), line) for x in misc[name].split(",")]
        self.draft.end_sentence()
        if any(token.empty for _, _, token in kept):
            self._renumber_heads(kept)
        return bool(kept)

    def _misc(self, cell: str, line: int) -> dict[str, str]:
        """A repeated attribute adds to the first."""
        items: dict[str, list[str]] = {}
        for item in cell.split("|"):
            name, sign, value = item.strip().partition("=")
            if sign:
                items.setdefault(name, []).append(value)
            elif name not in ("", "_"):
                self.draft.warn("MISC item without =, not read", line)
        self.draft.warn_unknown("MISC attribute", items, _KNOWN_MISC, line)
        return {name: ("" if name == "Entity" else ",").join(values) for name, values in items.items()}

    def _renumber_heads(self, nodes: list[Node]) -> None:
        """In our model an empty node takes a position of its own."""
        position = {"0": 0} | {columns[0]: n for n, (_, columns, _) in enumerate(nodes, 1)}
        for _, columns, token in nodes:
            head = columns[8].partition(":")[0] if token.empty else columns[6]
            token.head = position.get(_attributes(columns[9], "|", "=").get("EmptyHead", head), -1)
        check_heads([token for _, _, token in nodes], self.draft.path, nodes[0][0])

    def _add_brackets(self, text: str, fields: list[str], line: int) -> None:
        if not _BRACKETS.fullmatch(text):
            raise InputError(f"unbalanced bracket in Entity={text[:40]}", self.draft.path, line)
        for opens, content, closes in _BRACKET.findall(text):
            values = self._values(content, fields, line if opens else None)
            label = values.get("eid", "") if opens or "-" in content else content
            if not label:
                raise InputError("a mention has no entity id", self.draft.path, line)
            piece = _PIECE.fullmatch(label)
            if opens:
                if piece and int(piece[2]) != 1:
                    markable = self._continued(label, line)
                else:
                    markable = self._new_markable(piece[1] if piece else label, values, line)
                self.brackets.open(label, markable, self.draft.size - 1, line)
            if closes:
                markable = self.brackets.close(label, self.draft.size, line)
                if piece and int(piece[2]) < int(piece[3]):
                    waiting = self.awaited.setdefault(f"{piece[1]}[{int(piece[2]) + 1}/{piece[3]}]", [])
                    waiting.append(markable)
                    if len(waiting) > MAX_NESTING:
                        raise InputError("too many discontinuous mentions are unfinished", self.draft.path, line)

    def _values(self, content: str, fields: list[str], line: int | None) -> dict[str, str]:
        """A bracket's fields by name. Doubts are counted at `line`, which a closing bracket lacks."""
        parts = content.split("-")
        typed = _TYPE_AND_NUMBER.match(content)
        if len(fields) == 1:
            return {"eid": content}
        if not fields and typed:  # as in GUM before it had the header
            values, doubt = {"eid": typed[0]}, "Entity without global.Entity, its id read as TYPE-NUMBER"
        elif not fields:
            values = dict(zip(_STANDARD_FIELDS, parts, strict=False))
            doubt = f"Entity without global.Entity, read as {'-'.join(_STANDARD_FIELDS)}" if parts[1:] else ""
        else:
            values, doubt = dict(zip(fields, parts, strict=False)), ""
            if any(parts[len(fields) :]):
                doubt = "Entity with more fields than global.Entity names, the rest not read"
            elif typed and fields[:2] == _STANDARD_FIELDS[:2]:
                doubt = "Entity like person-4, of which global.Entity makes only the first part the id"
        if doubt and line:
            self.draft.warn(doubt, line)
        return values

    def _continued(self, label: str, line: int) -> Markable:
        if not self.awaited.get(label):
            raise InputError(f"the piece {label} follows no earlier piece", self.draft.path, line)
        return self.awaited[label].pop()

    def _new_markable(self, entity: str, values: dict[str, str], line: int) -> Markable:
        other = _attributes(values.get("other", ""), ",", ":")
        markable = Markable(other.get("SameAs", entity), line, identifier=other.get("MentionId", ""))
        for link in filter(None, other.get("Links", "").split("+")):
            kind, _, target = link.partition(">")
            markable.references.append((unquote(kind), target))
        if other.get("Head") not in ("0", "parsed") and (head := other.get("Head") or values.get("head")):
            self.heads.append((markable, head))
        if "Tail" in other:
            if not _OFFSETS.fullmatch(other["Tail"]):
                raise InputError("Tail must list token offsets, as in Tail:3+4", self.draft.path, line)
            markable.runs += [
                (self.draft.size + n - 1, self.draft.size + n) for n in map(int, other["Tail"].split("+"))
            ]
            self.longest_tail = max(self.longest_tail, (max(markable.runs)[1], line))
        self.draft.markables.append(markable)
        return markable

    def finish(self) -> Draft:
        self.brackets.check_closed()
        if self.longest_tail[0] > self.draft.size:
            raise InputError("the mention's Tail lies past the document's end", self.draft.path, self.longest_tail[1])
        for label, waiting in self.awaited.items():
            if waiting:
                raise InputError(f"the mention's piece {label} is missing", self.draft.path, waiting[0].line)
        for markable, head in self.heads:
            positions = markable.positions() if markable.extent() <= MAX_MENTION_TOKENS else []
            if head.isdecimal() and len(head) < 5 and 1 <= int(head) <= len(positions):
                markable.head = positions[int(head) - 1]
            else:
                self.draft.warn("head outside its mention, left out", markable.line)
        self._add_entity_links()
        return self.draft

    def _add_entity_links(self) -> None:
        """Bridge and SplitAnte name entities; each stands for its latest mention so far, or else its first."""
        markables = self.draft.markables
        members: dict[str, list[int]] = {}
        for n, markable in enumerate(markables):
            members.setdefault(markable.entity, []).append(n)
        for kind, text, count, line in self.entity_links:
            ends = [members.get(entity) for entity in text.partition(":")[0].partition("<")[::2]]
            found = [indices[max(bisect_left(indices, count) - 1, 0)] for indices in ends if indices]
            if len(found) < 2:
                self.draft.warn("reference to an absent markable, link left out", line)
                continue
            antecedent, anaphor = (markables[n] for n in found)
            antecedent.identifier = antecedent.identifier or f"({found[0]})"
            anaphor.references.append((kind, antecedent.identifier))
