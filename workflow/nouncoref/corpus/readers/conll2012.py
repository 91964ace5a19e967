"""CoNLL-2012, in full or with other columns, and CLIN26, which has four."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import mode

from nouncoref.corpus.document import Token
from nouncoref.corpus.readers.column_layout import token_column
from nouncoref.corpus.readers.columns import Row, add_mentions, check_complete, read_tables, usual_width, value
from nouncoref.corpus.readers.draft import Draft
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

FULL_WIDTH = 12
FORM, TAG, LEMMA, NAME = 3, 4, 6, 10
_NO_TOKEN = "the line needs a token and a coreference column"


def read_conll2012(path: Path, encoding: str, skipped: Skipped, bare_ids: bool = False) -> Iterator[Draft]:
    for brackets, sentences in read_tables(path, encoding, skipped):
        draft = brackets.draft
        form = _form_column(sentences, draft)
        for rows in sentences:
            for token, (line, cells) in zip(_tokens(rows, form, path), rows, strict=True):
                draft.add_token(token, line)
                add_mentions(brackets, cells[-1], line, bare_ids)
            draft.end_sentence()
        check_complete(brackets, sentences)
        yield draft


read_clin26 = partial(read_conll2012, bare_ids=True)  # tokens inside a mention repeat its id


def _form_column(sentences: list[list[Row]], draft: Draft) -> int:
    for rows in sentences:
        width = usual_width(rows)
        for line, cells in rows:
            if len(cells) != width:
                raise InputError(f"the line has {len(cells)} columns where its sentence has {width}", draft.path, line)
            if width < 2:
                raise InputError(_NO_TOKEN, draft.path, line)
    if not sentences:
        return FORM
    width = min(mode(len(rows[0][1]) for rows in sentences), FULL_WIDTH)
    wide = [rows for rows in sentences if len(rows[0][1]) >= width]
    form, doubt = token_column([[[cells[n] for _, cells in rows] for rows in wide] for n in range(width - 1)])
    if doubt:
        draft.warn(doubt, sentences[0][0][0])
    return form


def _tokens(rows: list[Row], form: int, path: Path) -> list[Token]:
    width = len(rows[0][1])
    form = min(form, width - 2)
    for line, cells in rows:
        if not cells[form]:
            raise InputError(_NO_TOKEN, path, line)
    if width < FULL_WIDTH or form != FORM:
        return [Token(cells[form]) for _, cells in rows]
    names = _name_tags([cells[NAME] for _, cells in rows])
    return [
        Token(cells[FORM], lemma=value(cells[LEMMA]), xpos=value(cells[TAG]), ne=name)
        for (_, cells), name in zip(rows, names, strict=True)
    ]


def _name_tags(cells: list[str]) -> Iterator[str]:
    """(PER* * *) as B-PER I-PER I-PER. Outside a name, * is O and a dash means that the layer is absent."""
    label = ""
    for cell in cells:
        if cell.startswith("("):
            label = cell[1:].partition("(")[0].rstrip("*)")
            yield f"B-{label}" if label else "O"
        else:
            yield f"I-{label}" if label else "O" if "*" in cell else ""
        if cell.endswith(")"):
            label = ""
