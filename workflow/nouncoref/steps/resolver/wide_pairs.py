from pathlib import Path

import numpy as np

from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.instances import Pairs
from nouncoref.pairs.candidates import corefer, pairs_in_window
from nouncoref.pairs.wide_mentions import describe_wide
from nouncoref.steps import Output


def main(corpus: Path, window: int, mentions: Output, pairs: Output) -> None:
    """Pair each gold mention, of whatever type, with all those before it in the window."""
    m = describe_wide(read_corpus([corpus], "corefud"))
    every = np.ones(len(m), bool)
    i, j = pairs_in_window(m, window, every, every)
    m.save(mentions)
    Pairs(i, j, m.document[j], corefer(m, i, j).astype("int8")).save(pairs)
