"""KNACK-2002's inline COREF markup: tokenised text, a sentence a line. It is SGML, so an XML parser would refuse it."""

import re
from collections.abc import Iterator
from pathlib import Path

from nouncoref.corpus.document import Token
from nouncoref.corpus.readers.brackets import Brackets
from nouncoref.corpus.readers.draft import Draft, Markable
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.xml import MAX_FILE_BYTES, unescape
from nouncoref.errors import InputError
from nouncoref.files import read_lines

_ITEM = re.compile(
    r"""<\s*+(?P<closes>/?)\s*+COREF\b(?P<attributes>(?:"[^"<\n]*+"|[^<>"])*+)(?P<complete>>?)
      | <(?P<tag>[/?!]?[a-z][\w:-]*+)(?:\s[^<>\n]*+|/)?>
      | (?P<newline>\n)
      | \S[^\s<]*+""",
    re.IGNORECASE | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s"']++))""")
_ATTACHED = re.compile(r"[^\W\d][,;:!?]$")


def read_knack(path: Path, encoding: str, skipped: Skipped) -> Iterator[Draft]:
    """One document a file, unless MUC-style DOC tags separate several."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes", path)
    brackets = Brackets(Draft(path.stem, path, skipped))
    heads: dict[str, str] = {}
    line = number = 1
    for item in _ITEM.finditer("\n".join(text for _, text in read_lines(path, encoding, skipped))):
        draft = brackets.draft
        tag = (item["tag"] or "").lower()
        if item["newline"] or tag in ("/s", "/p"):
            draft.end_sentence()
        elif tag == "doc" and draft.size:
            brackets.check_closed()
            yield draft
            number += 1
            brackets = Brackets(Draft(f"{path.stem}.part{number}", path, skipped))
        elif tag:
            draft.warn(f"tag other than COREF, left out: {tag.lstrip('/')[:40]}", line)
        elif item["attributes"] is None:
            draft.add_token(Token(" ".join(unescape(item[0]).split()) or item[0]), line)
            if _ATTACHED.search(draft.tokens[-1].form):
                draft.warn("word with punctuation attached, kept; the text should be tokenised", line)
        elif not item["complete"]:
            raise InputError("the COREF tag lacks its closing > or a closing quote", path, line)
        elif item["closes"]:
            markable = brackets.close("COREF", draft.size, line)
            if markable.extent():
                draft.find_head(markable, heads[markable.entity])
            else:
                draft.warn("markable without tokens, left out", line)
                draft.markables.pop()  # the latest, since any inside it were empty too
        else:
            values = _attributes(item["attributes"], draft, line)
            markable = Markable(str(len(draft.markables)), line, identifier=values.get("id", ""))
            if values.get("ref"):
                kind = values.get("type", "").lower() or "ident"
                markable.refer_to(kind, values["ref"].replace(";", " ").split())
            heads[markable.entity] = unescape(values.get("min", ""))
            draft.markables.append(markable)
            brackets.open("COREF", markable, draft.size, line)
        line += item[0].count("\n")
    brackets.check_closed()
    yield brackets.draft


def _attributes(text: str, draft: Draft, line: int) -> dict[str, str]:
    items = [(name.lower(), "".join(value).strip()) for name, *value in _ATTRIBUTE.findall(text)]
    draft.warn_unknown("COREF attribute", (name.upper() for name, _ in items), ("ID", "REF", "TYPE", "MIN"), line)
    if len(dict(items)) < len(items):
        draft.warn("COREF attribute given twice, the last is read", line)
    if _ATTRIBUTE.sub("", text).strip():
        draft.warn("text in a COREF tag that is no attribute, not read", line)
    return dict(items)
