import json
from collections import Counter
from pathlib import Path

import numpy as np

from nouncoref.clusters.contexts.descriptions import Description
from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.steps import Output
from nouncoref.tsv import read_tsv


def main(vectors: list[Path], wordnet: Path | None, descriptions: list[Path], out: Output) -> None:
    """Gather what the boosted systems know of words. `vectors` is empty, or a matrix and its words."""
    rows = json.loads(vectors[1].read_bytes()) if vectors else {}
    table = NounMatrix.load(vectors[0]).rows.toarray() if vectors else np.zeros((0, 0))
    counts: Counter[Description] = Counter()
    for row in (row for file in descriptions for row in read_tsv(file)):
        counts[Description(row["name"], row["type"], row["noun"])] += int(row["count"])
    out.mkdir()
    Lexicon.build(rows, table, Wordnet.load(wordnet) if wordnet else None, counts).write_files(out)
