"""Labelled texts of our own: `# name`, then a sentence a line, as in `[De man]1 pakte [[zijn]1 jas] .`"""

import re
from collections.abc import Sequence
from pathlib import Path

from nouncoref.corpus.document import Document, Token
from nouncoref.corpus.readers.draft import Draft, Markable
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_lines

_TOKEN = re.compile(r"(\[*)([^\[\]]+)((?:\][0-9]*)*)")
_OPENING, _CLOSING, _STRAIGHT = set("(“‘"), set(".,;:?!)”’"), set("\"'")


def read_bracketed(path: Path) -> list[Document]:
    """The file's name is the group of its documents."""
    drafts: dict[str, Draft] = {}
    draft = None
    for number, line in read_lines(path):
        if line.lstrip().startswith("#"):
            if (name := line.strip("# \t")) in drafts:
                raise InputError(f"an earlier document is called {name} too", path, number)
            draft = drafts[name] = Draft(name, path, Skipped())
            draft.group = path.stem
        elif line.strip():
            if draft is None:
                raise InputError("a document must start with `# name`", path, number)
            _add_sentence(draft, line.split(), number)
    if not drafts:
        raise InputError("the file has no document", path)
    for draft in drafts.values():
        if not draft.size:
            raise InputError(f"the document {draft.name} has no sentence", path)
        _close_up(draft.tokens)
    return [draft.finish(["ident"]) for draft in drafts.values()]


def _add_sentence(draft: Draft, words: Sequence[str], line: int) -> None:
    starts: list[int] = []
    spans = set()
    for word in words:
        if not (token := _TOKEN.fullmatch(word)):
            raise InputError(f"{word!r} is not one token with its brackets", draft.path, line)
        starts += [draft.size] * len(token[1])
        draft.add_token(Token(token[2]), line)
        for entity in token[3].split("]")[1:]:
            if not starts:
                raise InputError(f"unbalanced bracket: {word!r} closes what was not opened", draft.path, line)
            if (span := (starts.pop(), draft.size)) in spans:
                raise InputError(f"the mention that ends in {word!r} is bracketed twice", draft.path, line)
            spans.add(span)
            draft.markables.append(Markable(entity or str(span), line, [span]))
    if starts:
        raise InputError("unbalanced bracket: a mention is not closed within its sentence", draft.path, line)
    draft.end_sentence()


def _close_up(tokens: list[Token]) -> None:
    """Write punctuation against its word. Straight quotation marks open and close in turn."""
    open_marks: set[str] = set()
    for before, token in zip([Token(""), *tokens], tokens, strict=False):
        if token.form in _CLOSING or token.form in open_marks:
            before.space_after = False
            open_marks.discard(token.form)
        elif token.form in _OPENING | _STRAIGHT:
            token.space_after = False
            open_marks |= _STRAIGHT & {token.form}
