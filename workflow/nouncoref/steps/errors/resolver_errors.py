from pathlib import Path

from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.chain_errors import DocumentErrors
from nouncoref.evaluate.error_tables import drawn_examples, error_rows, kind_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    key: Path,
    responses: Path,
    corpus: str,
    sentences: bool,
    credit: str,
    seed: int,
    kinds: Output,
    examples: Output,
    set_aside: list[str] = [],  # noqa: B006
) -> None:
    """The entity model's errors with detected mentions, outside `set_aside`.

    Without `sentences`, only the heads are words.
    """
    sides = (read_corpus([path], "corefud") for path in (key, responses / "entity-detected.conllu"))
    documents = [DocumentErrors(*pair) for pair in zip(*sides, strict=True) if pair[0].name not in set_aside]
    rows = kind_rows(documents)
    write_tsv(kinds, ({"corpus": corpus} | row for row in rows))
    drawn = drawn_examples(rows, error_rows(documents, sentences), seed, kinds_shown=8)
    write_tsv(examples, ({"corpus": corpus} | row | {"credit": credit} for row in drawn))
