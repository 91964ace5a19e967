"""SemEval-2010 Task 1, whose Dutch part is a subset of KNACK-2002, with the known faults of that release."""

from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from nouncoref.corpus.document import Token
from nouncoref.corpus.readers.columns import Row, add_mentions, is_coreference, read_rows, usual_width, value
from nouncoref.corpus.readers.conllu import cycles
from nouncoref.corpus.readers.draft import Draft
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

WIDTH = 17
FORM, LEMMA, TAG, FEATURES, HEAD, RELATION, NAME = 1, 2, 4, 6, 8, 10, 12  # gold; the next column is the predicted one


def read_semeval(path: Path, encoding: str, skipped: Skipped) -> Iterator[Draft]:
    for brackets, rows in read_rows(path, encoding, skipped):
        draft = brackets.draft
        if rows is None:
            yield draft
            continue
        for token, (line, cells) in zip(_tokens(rows, draft), rows, strict=True):
            draft.add_token(token, line)
            cell = cells[-1] if len(cells) > 2 else "-"
            if cell.startswith("-") and cell != "-" and is_coreference(cell[1:]):
                draft.warn("dash before the coreference brackets, ignored", line)
                cell = cell[1:]
            if is_coreference(cell) or any(character.isdigit() for character in cell):
                add_mentions(brackets, cell, line)
            else:
                draft.warn("something else in place of the coreference, read as none", line)
        draft.end_sentence()


def _tokens(rows: list[Row], draft: Draft) -> list[Token]:
    tokens = []
    previous_name = ""
    width = max(usual_width(rows), WIDTH)  # other languages add a column per predicate
    for number, (line, cells) in enumerate(rows, 1):
        if len(cells) < 2 or not cells[0].isdecimal() or not cells[FORM]:
            raise InputError("a SemEval line must start with the token's number and the token", draft.path, line)
        form = repair_accents(cells[FORM])
        if form != normalize("NFC", cells[FORM]):
            draft.warn("garbled accents, repaired", line)
        if cells[0] != str(number):
            draft.warn("token number out of sequence, so the sentence's heads may be wrong", line)
        if len(cells) != width:
            draft.warn("line with too few or too many columns, only token and coreference read", line)
            cells = ["-"] * WIDTH
        lemma, tag, features, head, relation, name = (
            value(cells[column]) or value(cells[column + 1]) for column in (LEMMA, TAG, FEATURES, HEAD, RELATION, NAME)
        )
        position = int(head) if head.isdecimal() and len(head) < 9 and int(head) <= len(rows) else -1
        if head and position < 0:
            draft.warn("head outside its sentence, left out", line)
        ne = "O" if not name else f"I-{name}" if name == previous_name else f"B-{name}"
        previous_name = name
        tokens.append(Token(form, repair_accents(lemma), "", tag, features, position, relation, ne))
    for token in cycles(tokens):
        draft.warn("word that is its own head, directly or not, made a root", rows[0][0])
        token.head = 0
    if not any(token.xpos for token in tokens):  # an untagged sentence says nothing about names either
        for token in tokens:
            token.ne = "" if token.ne == "O" else token.ne
    return tokens


def repair_accents(text: str) -> str:
    """Undo the three wrong decodings that turned the release's accented letters into four or more symbols."""
    try:
        repaired = text = normalize("NFC", text)
        for encoding in () if text.isascii() else ("utf-8", "utf-8", "latin-1"):
            repaired = repaired.encode("mac_roman").decode(encoding)
    except UnicodeError:
        return text
    return repaired if repaired.isprintable() else text
