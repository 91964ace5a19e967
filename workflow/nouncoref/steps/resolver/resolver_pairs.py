from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.chain_tables import pair_rows
from nouncoref.pairs.wide_mentions import describe_wide
from nouncoref.resolve.pair_classifier import Decisions
from nouncoref.resolve.pair_counts import decision_rows
from nouncoref.resolve.predictions import Predictions
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(key: Path, predictions: list[Path], systems: list[dict[str, Any]], corpus: str, out: Output) -> None:
    """Score the labels that systems gave to pairs of gold mentions. `systems` names the maker of each batch."""
    m, rows = describe_wide(read_corpus([key], "corefud")), []
    first_row = {name: np.searchsorted(m.document, n) for n, name in enumerate(m.documents.words())}
    for batch, cells in zip(predictions, systems, strict=True):
        found = Predictions.load([batch]).within(corpus)
        for name, (i, j, filtered, positive) in found.decisions.items():
            decisions = Decisions(i + first_row[name], j + first_row[name], filtered == 1, positive == 1, positive)
            rows += [cells | found.about[name] | row for row in decision_rows(m, decisions, np.ones(len(m), bool))]
    write_tsv(out, ({"corpus": corpus} | row for row in pair_rows(rows)))
