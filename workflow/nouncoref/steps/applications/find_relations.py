from pathlib import Path
from typing import Any

from nouncoref.corpus.formats import read_corpus
from nouncoref.extract.relations.entries import read_tags
from nouncoref.extract.relations.scores import relation_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    resolved: Path, tags: Path, corpus: str, note: str, folds: int, resampling: dict[str, Any], out: Output
) -> None:
    """Cross-validate the relation finder on one corpus, with and without coreference."""
    documents = read_corpus([resolved], "corefud")
    rows = relation_rows(documents, read_tags(tags, len(documents)), folds, **resampling)
    write_tsv(out, ({"corpus": corpus} | row | {"note": note} for row in rows))
