"""The inline markup of the medical encyclopedia: <rel_treats id="19"> ... <con_disease id="6"> ... nested.

It has no root element and leaves & and < bare, so an XML parser would refuse it. Attributes are not read.
"""

import html
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from nouncoref.corpus.characters import visible
from nouncoref.corpus.readers.selection import expand
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.xml import MAX_FILE_BYTES, unescape
from nouncoref.errors import InputError
from nouncoref.extract.relations.entries import CONCEPT, RELATION, Entry, Tag
from nouncoref.files import read_lines

MAX_DEPTH = 50  # open tags
_ENTRY, _OTHER = "entry", "other"
_BLOCK = re.compile(r"p|s|h\d|head|title|div|li|section|sec_.*")  # these set their text apart
_PREFIX = re.compile("^(rel|con)_(?!all$|$)")  # in the tables, `all` is the sum
_MANUAL = re.compile(r"(read_?me|licen[cs]e|copying)(\.\w+)?", re.IGNORECASE)
_ITEM = re.compile(
    r"""<!--.*?-->
      | <!\[CDATA\[(?P<literal>.*?)\]\]>
      | (?P<unclosed><!--|<!\[CDATA\[)
      | <[?!][^<>]*+>
      | (?P<start><[ \t]*+(?P<closes>/?)[ \t]*+(?P<name>[^\W\d][\w.:-]*+))
        (?P<rest>(?:\s*+[\w.:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>"]+?(?=[\s>]|/>)))*+\s*+(?P<empty>/?)>)?
      | (?P<text>.[^<]*+)""",
    re.VERBOSE | re.DOTALL,
)


class TagNames(NamedTuple):
    """Patterns as in a shell, in any letter case."""

    relations: Sequence[str] = ("rel_*",)
    concepts: Sequence[str] = ("con_*",)
    entries: Sequence[str] = ("entry", "doc", "document", "article")

    def kind(self, name: str) -> str:
        kinds = zip((RELATION, CONCEPT, _ENTRY), self, strict=True)
        return next((kind for kind, own in kinds if any(fnmatchcase(name, p.lower()) for p in own)), _OTHER)


HOSTE = TagNames()


def read_markup(
    paths: Iterable[Path], names: TagNames = HOSTE, encoding: str = "auto", skipped: Skipped | None = None
) -> list[Entry]:
    """The entries of files and folders: a file each, unless tags mark them. Tags of other names are counted."""
    paths, skipped = list(paths), skipped or Skipped()
    entries: list[Entry] = []
    for path, folder in expand(paths):
        if folder and _MANUAL.fullmatch(path.name):
            skipped.add("file that is no entry, left out", path)
            continue
        found = _Reader(path, names, skipped).read(encoding)
        if not found:
            skipped.add("file without text, left out", path)
        for number, entry in enumerate(found, 1):
            entry.name = f"{path.stem}.{number}" if len(found) > 1 else path.stem
        entries += found
    if not entries:
        raise InputError("there is no text in it", paths[0])
    if not any(tag.kind == RELATION for entry in entries for tag in entry.tags):
        cause = f"no tag is called {' or '.join(names.relations)}; name the tags of relations in `relation_tags`"
        raise InputError(cause, paths[0])
    return _named_apart(entries)


def _named_apart(entries: list[Entry]) -> list[Entry]:
    """Copies of one text form a group, so that none is tested after another was learned from."""
    uses: Counter[str] = Counter()
    groups: dict[str, str] = {}
    for entry in entries:
        uses[name := entry.name] += 1
        entry.name += f"~{uses[name]}" if uses[name] > 1 else ""
        entry.group = groups.setdefault(entry.text, entry.name)
    return entries


class _Open(NamedTuple):
    name: str
    kind: str
    start: int
    part: int  # the number of its first piece of text
    line: int


class _Reader:
    def __init__(self, path: Path, names: TagNames, skipped: Skipped) -> None:
        self.path, self.names, self.skipped = path, names, skipped
        self.line = 1
        self.open: list[_Open] = []
        self.entries: list[Entry] = []
        self.has_entry_tags = False
        self._begin_entry()

    def _begin_entry(self) -> None:
        self.parts: list[str] = []
        self.tags: list[Tag] = []
        self.size = self.first_line = 0
        self.space: list[str] = []  # to come before the next word
        self.gap = False  # whether that word needs a space even if there is none
        self.after_start = self.after_end = False  # such a tag came since the last word

    def read(self, encoding: str) -> list[Entry]:
        if self.path.exists() and self.path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes", self.path)
        for item in _ITEM.finditer("\n".join(text for _, text in read_lines(self.path, encoding, self.skipped))):
            if item["text"]:
                self._text(item["text"])
            elif item["name"]:
                self._tag(item)
            elif item["unclosed"]:
                raise self._error(f"{item['unclosed']} is never closed")
            elif item["literal"]:
                self._text(html.escape(item["literal"]))
            self.line += item[0].count("\n")
        if self.open:
            raise InputError(f"<{self.open[-1].name}> is never closed", self.path, self.open[-1].line)
        self._end_entry(outside=self.has_entry_tags)
        return self.entries

    def _tag(self, item: re.Match[str]) -> None:
        name = item["name"].lower()
        kind = self.names.kind(name)
        if not item["rest"]:
            if kind in (RELATION, CONCEPT) or (kind == _ENTRY and item["start"][1] not in " \t"):
                raise self._error(f"the tag {item['start'][:60]} lacks its closing > or a quote, or an attribute its =")
            return self._text(item["start"])  # as in `bij <drie jaar`
        self.gap |= self.after_end and not item["closes"]  # </kop><tekst>
        if kind == _OTHER:
            if not item["closes"]:
                self.skipped.add(f"tag of no relation, concept or entry, left out: {name[:40]}", self.path, self.line)
            self.space.append("\n\n" if _BLOCK.fullmatch(name) else " " * (name == "br"))
        elif item["closes"]:
            self._close(name)
        else:
            self._open(name, kind)
            if item["empty"]:
                self._close(name)
        self.after_end |= bool(item["closes"])

    def _open(self, name: str, kind: str) -> None:
        if len(self.open) == MAX_DEPTH:
            raise self._error(f"tags nest deeper than the limit of {MAX_DEPTH}; is <{self.open[0].name}> not closed?")
        if kind == _ENTRY:
            if inside := next((tag for tag in self.open if tag.kind != _ENTRY), None):
                raise self._error(f"<{name}> starts inside <{inside.name}> of line {inside.line}")
            self._end_entry(outside=not self.open)
            self.has_entry_tags = True
        self.open.append(_Open(name, kind, self.size, len(self.parts), self.line))
        self.after_start = True

    def _close(self, name: str) -> None:
        if name not in (tag.name for tag in self.open):
            hint = f"; <{self.open[-1].name}> of line {self.open[-1].line} is open" if self.open else ""
            raise self._error(f"</{name}> closes no tag{hint}")
        tag = self.open.pop()
        if tag.name != name:
            raise self._error(f"</{name}> comes before the end of <{tag.name}> of line {tag.line}")
        if tag.kind == _ENTRY:
            self._end_entry(outside=False)
        elif tag.start == self.size:
            self.skipped.add("tag without text, left out", self.path, tag.line)
        else:
            start = tag.start + len(first := self.parts[tag.part]) - len(first.lstrip())
            self.tags.append(Tag(tag.kind, _PREFIX.sub("", name), start, self.size))
            self.gap, self.space = self.gap or any(self.space), []

    def _text(self, written: str) -> None:
        """White space waits for the next word. Just inside a tag it is padding, and at most keeps two words apart."""
        text = unescape(written)
        words = text.strip() if visible(text).strip() else ""
        before, _, behind = text.partition(words) if words else (text, "", "")
        if self.after_start:
            self.gap |= bool(before)
        elif "\n" in before and any("\n" in space for space in self.space[-2:]):
            self.space.append(before.partition("\n")[2])  # a line with nothing but a tag is no empty line
        else:
            self.space.append(before)
        if words:
            if self.parts:
                apart = self.gap and self.parts[-1][-1] not in "([" and words[0] not in ",.;:!?)]"
                words = ("".join(self.space) or " " * apart) + words
            self.first_line = self.first_line or self.line + before.count("\n")
            self.parts.append(words)
            self.size += len(words)
            self.space, self.gap, self.after_start, self.after_end = [behind], False, False, False

    def _end_entry(self, outside: bool) -> None:
        if self.parts and outside and not self.tags:
            self.skipped.add("text outside the entries, left out", self.path, self.first_line)
        elif self.parts:
            self.entries.append(Entry("", "".join(self.parts), self.tags))
        self._begin_entry()

    def _error(self, cause: str) -> InputError:
        return InputError(cause, self.path, self.line)
