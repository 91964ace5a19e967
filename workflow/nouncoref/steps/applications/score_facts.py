from pathlib import Path
from typing import Any

from nouncoref.corpus.formats import read_corpus
from nouncoref.extract.biographies import read_biographies, split_by_person
from nouncoref.extract.fact_scores import score_facts
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    biographies: Path,
    resolved: Path,
    corpus: str,
    note: str,
    resampling: dict[str, Any],
    facts: Output,
    questions: Output,
    differences: Output,
    gains: Output,
) -> None:
    """Score facts and synthetic questions on the held-out half of the people."""
    held_out = split_by_person(read_biographies(biographies)).held_out
    found = score_facts(held_out, read_corpus([resolved], "corefud"), **resampling)
    tables = {facts: found.facts, questions: found.questions, differences: found.differences, gains: found.gains}
    for path, rows in tables.items():
        write_tsv(path, ({"corpus": corpus} | row | {"note": note} for row in rows))
