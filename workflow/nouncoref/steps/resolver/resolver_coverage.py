from pathlib import Path

import numpy as np

from nouncoref.corpus.formats import read_corpus
from nouncoref.pairs.candidates import pairs_in_window
from nouncoref.pairs.wide_mentions import describe_wide
from nouncoref.resolve.pair_counts import filter_rows, window_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(corpus: Path, name: str, window: int, filters: list[str], by_type: Output, by_filter: Output) -> None:
    """Count the pairs and links that the window and each filter leave."""
    m = describe_wide(read_corpus([corpus], "corefud"))
    every = np.ones(len(m), bool)
    i, j = pairs_in_window(m, window, every, every)
    write_tsv(by_type, ({"corpus": name, "window": window} | row for row in window_rows(m, i, j)))
    write_tsv(by_filter, ({"corpus": name} | row for row in filter_rows(m, i, j, filters)))
