"""COREA and SoNaR-1: MMAX2's stand-off files, and the inline XML in which COREA also comes."""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from nouncoref.corpus.document import Token
from nouncoref.corpus.readers.draft import MAX_MENTION_TOKENS, Draft, Markable
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.xml import read_xml, unescape
from nouncoref.errors import InputError

_FILE_NAME = re.compile(r"(.*?)(?:_(words|inline|(?:coref|np|sentence)_level))?\.xml", re.IGNORECASE)
_ATTRIBUTES = {  # of the elements of COREA and SoNaR-1
    "markable": {"id", "span", "head", "ref", "type", "level", "time", "mod", "mmax_level"},
    "word": {"id", "pos", "sent", "alppos", "alpsent"},
}
_ELEMENTS = {*_ATTRIBUTES, "words", "markables", "toplevel", "sentence"}


def name_and_role(path: Path) -> tuple[str, str]:
    """A file's document, and which of its files it is: words, inline, coref_level, np_level or sentence_level."""
    match = _FILE_NAME.fullmatch(path.name)
    return (match[1], (match[2] or "").lower()) if match else (path.stem, "")


def read_mmax2(path: Path, encoding: str, skipped: Skipped) -> Iterator[Draft]:
    """The document of a words file or an inline file."""
    root = read_xml(path, encoding, skipped)
    draft = Draft(name_and_role(path)[0], path, skipped)
    if _tag(root) == "toplevel":
        _warn_unknown(root, draft)
        _read_inline(root, draft)
        yield draft
    elif _tag(root) != "words":
        raise InputError("give the corpus's folder, or the document's words file in Basedata", path, root.sourceline)
    elif not (level := _level(draft, "coref") or _level(draft, "np")):
        skipped.add("words file without a markables file, document left out", path)
    else:
        try:
            markables = read_xml(level, encoding, skipped)
        except InputError as error:  # COREA is distributed with two of these
            skipped.add("unreadable markables file, document left out", level, error.line)
            return
        if (other := _level(draft, "np")) and other != level:
            skipped.add("np level beside a coref level, not read", other)
        _warn_unknown(root, draft)
        _read_standoff(list(root.iter("{*}word")), markables, level, draft, encoding)
        _warn_unknown(markables, draft)
        yield draft


def _tag(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2]


def _warn_unknown(root: etree._Element, draft: Draft) -> None:
    for element in root.iter(etree.Element):
        tag = _tag(element)
        draft.warn_unknown("element", [tag], _ELEMENTS, element.sourceline)
        if tag in _ATTRIBUTES:
            filled = (name for name, value in element.items() if value not in ("", "empty"))
            draft.warn_unknown(f"{tag} attribute", filled, _ATTRIBUTES[tag], element.sourceline)


def _level(draft: Draft, level: str) -> Path | None:
    basedata = draft.path.absolute().parent
    folders = [basedata.parent / "Markables", basedata.parent / "markables", basedata]
    return next(filter(Path.is_file, (folder / f"{draft.name}_{level}_level.xml" for folder in folders)), None)


def _read_standoff(
    words: list[etree._Element], markables: etree._Element, level: Path, draft: Draft, encoding: str
) -> None:
    position: dict[str, int] = {}
    for n, word in enumerate(words):
        if position.setdefault(word.get("id", ""), n) != n:
            draft.warn("word id used twice, spans go to the first", word.sourceline)
    starts = _sentence_starts(words, position, draft, encoding)
    for n, word in enumerate(words):
        if n in starts:
            draft.end_sentence()
        if not (form := _text(word.text)):
            draft.warn("word without text, read as _", word.sourceline)
        draft.add_token(Token(form or "_"), word.sourceline)
    draft.markables_path = level
    for element in markables.iter("{*}markable"):
        if runs := _runs(element.get("span", ""), position):
            _add_markable(element, runs, draft)
        else:
            draft.warn("markable whose span names no existing words, left out", element.sourceline)


def _text(text: str | None) -> str:
    """Some ampersands are escaped twice, and square brackets have a backslash."""
    return " ".join(unescape(text or "").split()).replace("\\[", "[").replace("\\]", "]")


def _runs(span: str, position: dict[str, int]) -> list[tuple[int, int]]:
    """word_1..word_3,word_7 as stretches of positions, since ids such as word_2.5 occur. Empty if a word is absent."""
    runs = []
    for piece in span.split(",", MAX_MENTION_TOKENS):
        first, _, last = (part.strip() for part in piece.partition(".."))
        start, end = position.get(first), position.get(last or first, position.get(f"word_{last}"))
        if start is None or end is None or end < start:
            return []
        runs.append((start, end + 1))
    return runs


def _sentence_starts(words: list[etree._Element], position: dict[str, int], draft: Draft, encoding: str) -> set[int]:
    if level := _level(draft, "sentence"):
        spans = []
        for element in read_xml(level, encoding, draft.skipped).iter("{*}markable"):
            if runs := _runs(element.get("span", ""), position):
                spans.append((min(runs)[0], -max(runs)[1], element.sourceline))
            else:
                draft.skipped.add("sentence whose span names no existing words, ignored", level, element.sourceline)
        starts, covered = set(), 0
        for start, minus_end, line in sorted(spans):
            if start < covered:
                draft.skipped.add("sentence that repeats or overlaps another, ignored", level, line)
            else:
                covered = -minus_end
                starts |= {start, covered}
        if starts:
            return starts
    labels = [word.get("sent") or word.get("alpsent") for word in words]
    firsts = {n for n, word in enumerate(words) if (word.get("pos") or word.get("alppos")) == "0"}
    if firsts or any(labels):
        return firsts | {n for n in range(1, len(words)) if labels[n] and labels[n - 1] not in (None, labels[n])}
    draft.warn("document without sentence boundaries, split after . ! and ?")
    return {n + 1 for n, word in enumerate(words) if _text(word.text) in (".", "!", "?")}


def _add_markable(element: etree._Element, runs: list[tuple[int, int]], draft: Draft) -> None:
    markable = Markable(str(len(draft.markables)), element.sourceline, runs, identifier=element.get("id", ""))
    kind = element.get("type", "").lower() or "ident"
    if kind == "ident" and element.get("level") == "sense":
        kind = "sense"
    markable.refer_to(kind, [ref for ref in element.get("ref", "").replace(";", " ").split() if ref != "empty"])
    draft.find_head(markable, _text(element.get("head")))
    draft.markables.append(markable)


def _read_inline(element: etree._Element, draft: Draft) -> None:
    start = draft.size
    for form in _text(element.text).split():
        draft.add_token(Token(form), element.sourceline)
    for child in element:
        _read_inline(child, draft)
        for form in _text(child.tail).split():
            draft.add_token(Token(form), child.sourceline)
    if _tag(element) == "sentence":
        draft.end_sentence()
    elif _tag(element) == "markable" and draft.size == start:
        draft.warn("markable without tokens, left out", element.sourceline)
    elif _tag(element) == "markable":
        _add_markable(element, [(start, draft.size)], draft)
