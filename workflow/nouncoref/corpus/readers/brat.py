"""brat's stand-off format: NAME.ann marks stretches of NAME.txt by their offsets, and relates them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product
from pathlib import Path
from unicodedata import normalize

from nouncoref.corpus.readers.draft import Draft, Markable
from nouncoref.corpus.readers.standoff_text import Span, inside_word, place, sentences_of
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_lines, read_text

_LINE = re.compile(r"(\*|#\w*|[TREAMN][A-Za-z]*[0-9]\S*)\s+(\S+)\s*(.*)")
_OFFSETS = re.compile(r"([0-9]{1,12}\s+[0-9]{1,12}(?: ?; ?[0-9]{1,12} +[0-9]{1,12})*)(?:\s(.*))?")
_LINK_TYPES = {  # by how the name of a relation or equivalence starts
    "ident": ("coref", "co-ref", "co_ref", "ident", "equiv", "alias", "anaph", "anafo", "cataph", "same"),
    "bridge": ("bridg",),
    "split": ("split",),
    "pred": ("pred",),
}
_NOT_READ = {"A": "attribute", "M": "attribute", "N": "normalisation", "#": "note", "E": "event"}


@dataclass(slots=True)
class _Stretch:
    """A text-bound annotation."""

    identifier: str
    line: int
    spans: list[Span]
    text: str


_Relation = tuple[str, str, str, int]  # link type, anaphor, antecedent, line


def text_file(annotations: Path) -> Path:
    return annotations.with_suffix(".TXT" if annotations.suffix.isupper() else ".txt")


def read_brat(path: Path, encoding: str, skipped: Skipped) -> Iterator[Draft]:
    if path.suffix.lower() != ".ann":
        raise InputError("a brat document is a NAME.ann beside its NAME.txt, and this is neither", path)
    if not text_file(path).exists():
        raise InputError(f"its text, {text_file(path).name}, must stand beside it", path)
    text = read_text(text_file(path), encoding, skipped)
    draft = Draft(path.stem, text_file(path), skipped)
    draft.markables_path = path
    stretches, relations = _annotations(draft, encoding)
    stretches = _located(stretches, text, path)
    line_ends = [match.end() for match in re.finditer("\r\n?|\n", text)]
    for tokens in sentences_of(text, [span for stretch in stretches for span in stretch.spans]):
        for token in tokens:
            draft.add_token(token, bisect_right(line_ends, place(token)[0]) + 1)
        draft.end_sentence()
    _add_markables(draft, stretches, text)
    markables = {markable.identifier: markable for markable in reversed(draft.markables)}
    for kind, anaphor, antecedent, line in relations:
        if anaphor in markables and antecedent in markables:
            markables[anaphor].references.append((kind, antecedent))
        else:
            draft.warn("reference to an absent markable, link left out", line)
    yield draft


def _annotations(draft: Draft, encoding: str) -> tuple[list[_Stretch], list[_Relation]]:
    path = draft.markables_path
    stretches: list[_Stretch] = []
    relations: list[_Relation] = []
    triggers = {}
    for number, line in read_lines(path, encoding, draft.skipped):
        if not line.strip():
            continue
        if not (match := _LINE.fullmatch(line.strip())):
            if stretches and len(stretches[-1].text) + len(line) < sum(b - a for a, b in stretches[-1].spans):
                stretches[-1].text += f" {line}"  # older versions of brat let the text run over a line end
                continue
            raise InputError("a brat line must start with an id such as T1, R1 or *, and a type", path, number)
        identifier, kind, rest = match.groups()
        if identifier[0] == "T":
            if not (offsets := _OFFSETS.fullmatch(rest)):
                raise InputError("a mention needs its offsets, as in `T1<tab>Mention 0 4<tab>Anna`", path, number)
            spans = [(int(start), int(end)) for start, end in map(str.split, offsets[1].split(";"))]
            stretches.append(_Stretch(identifier, number, spans, offsets[2] or ""))
        elif identifier[0] in "R*":
            members = [argument.rpartition(":")[2] for argument in rest.split()]
            if identifier[0] == "R" and len(members) != 2:
                raise InputError("a relation needs two arguments, as in `R1<tab>Coref Arg1:T2 Arg2:T1`", path, number)
            pairs = pairwise(members if identifier[0] == "R" else members[::-1])
            relations += [(_link_type(kind), anaphor, antecedent, number) for anaphor, antecedent in pairs]
        else:
            draft.warn(f"brat {_NOT_READ[identifier[0]]} {kind.partition(':')[0][:40]!r}, not read", number)
            if identifier[0] == "E":
                triggers[identifier] = kind.partition(":")[2]
    # An event's trigger is a mention only if it is linked.
    relations = [(kind, triggers.get(a, a), triggers.get(b, b), line) for kind, a, b, line in relations]
    unlinked = set(triggers.values()).difference(*(relation[1:3] for relation in relations))
    return [stretch for stretch in stretches if stretch.identifier not in unlinked], relations


def _link_type(name: str) -> str:
    return next((kind for kind, starts in _LINK_TYPES.items() if name.lower().startswith(starts)), name.lower())


def _located(stretches: list[_Stretch], text: str, path: Path) -> list[_Stretch]:
    """With offsets into `text`, by the way of counting under which each annotation's own text is found."""
    faults = []
    for position in _countings(text):
        moved = [replace(s, spans=[(position(start), position(end)) for start, end in s.spans]) for s in stretches]
        if not (wrong := [stretch for stretch in moved if not _fits(stretch, text)]):
            return moved
        faults.append(wrong)
    first = min(faults, key=len)[0]
    found = " ".join(text[start:end] for start, end in first.spans)
    what = repr(found[:60]) if found and first.spans[-1][1] <= len(text) else "nothing"
    cause = f"{first.identifier} marks {first.text[:60]!r}, but {text_file(path).name} has {what} at its offsets"
    raise InputError(f"{cause}; the text must stay as it was annotated", path, first.line)


def _countings(text: str) -> Iterator[Callable[[int], int]]:
    """brat's own first: a character counts 1, and so does a BOM.

    Tools in Java count 2 for an emoji, and a copy between systems changes the line ends.
    """
    line_ends = [("", 0), ("\r\n", -1) if "\r\n" in text else ("\n", 1)]
    for bom, (line_end, more), wide in product((0, 1), line_ends, ("", "[\U00010000-\U0010ffff]")):
        anchors, positions = [bom], [0]
        for match in re.finditer("|".join(filter(None, (line_end, wide))) or "(?!)", text):
            anchors.append(anchors[-1] + match.end() - positions[-1] + (more if match[0] == line_end else 1))
            positions.append(match.end())

        def position(offset: int, anchors: list[int] = anchors, positions: list[int] = positions) -> int:
            n = max(bisect_right(anchors, offset) - 1, 0)
            return max(positions[n] + offset - anchors[n], 0)

        yield position


def _fits(stretch: _Stretch, text: str) -> bool:
    if not all(start <= end <= len(text) for start, end in stretch.spans):
        return False
    return not stretch.text or _squeezed(stretch.text) == _squeezed("".join(text[a:b] for a, b in stretch.spans))


def _squeezed(text: str) -> str:
    return normalize("NFC", "".join(text.replace("\ufeff", "").split()))


def _add_markables(draft: Draft, stretches: list[_Stretch], text: str) -> None:
    """A mention has every token that it touches."""
    starts, ends = ([place(token)[side] for token in draft.tokens] for side in (0, 1))
    for n, stretch in enumerate(stretches):
        spans = [(start, end) for start, end in stretch.spans if start < end]
        runs = [(bisect_right(ends, start), bisect_left(starts, end)) for start, end in spans]
        if not (runs := [(first, last) for first, last in runs if first < last]):
            draft.warn("annotation without a word, left out", stretch.line)
            continue
        if any(inside_word(text, edge) for span in spans for edge in span):
            draft.warn("mention that starts or ends inside a word, widened to the word", stretch.line)
        draft.markables.append(Markable(str(n), stretch.line, runs, identifier=stretch.identifier))
