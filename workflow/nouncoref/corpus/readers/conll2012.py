"""CoNLL-2012, in full or cut down to a few columns, and CLIN26, which has four."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from nouncoref.corpus.document import Token
from nouncoref.corpus.readers.columns import Row, add_mentions, read_rows, usual_width, value
from nouncoref.corpus.readers.draft import Draft
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

FULL_WIDTH = 12
FORM, TAG, LEMMA, NAME = 3, 4, 6, 10


def read_conll2012(path: Path, encoding: str, skipped: Skipped, bare_ids: bool = False) -> Iterator[Draft]:
    for brackets, rows in read_rows(path, encoding, skipped):
        draft = brackets.draft
        if rows is None:
            yield draft
            continue
        for token, (line, cells) in zip(_tokens(rows, path), rows, strict=True):
            draft.add_token(token, line)
            add_mentions(brackets, cells[-1], line, bare_ids)
        draft.end_sentence()


read_clin26 = partial(read_conll2012, bare_ids=True)  # tokens inside a mention repeat its id


def _tokens(rows: list[Row], path: Path) -> list[Token]:
    width = usual_width(rows)
    form = min(FORM, width - 2)
    for line, cells in rows:
        if len(cells) != width:
            raise InputError(f"the line has {len(cells)} columns where its sentence has {width}", path, line)
        if width < 2 or not cells[form]:
            raise InputError("the line needs a token and a coreference column", path, line)
    if width < FULL_WIDTH:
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
