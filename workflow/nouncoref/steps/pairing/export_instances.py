from pathlib import Path

import numpy as np

from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.rates import binned_rates
from nouncoref.learn.timbl_files import write_instances
from nouncoref.pairs import meaning
from nouncoref.pairs.baseline import BASELINE
from nouncoref.pairs.coded import as_coded
from nouncoref.pairs.features import named_features
from nouncoref.pairs.mentions import Mentions
from nouncoref.pairs.nouns import load_nouns
from nouncoref.plugins.features import load
from nouncoref.steps import Output


def main(
    mentions: Path,
    pairs: Path,
    features: list[str],
    same_on_match: bool,
    clusters: Path | None,
    matrix: Path | None,
    wordnet: Path | None,
    out: Output,
    plugins: list[str] = [],  # noqa: B006
) -> None:
    """Write a condition's instances as a TiMBL file. A learned rate comes from all documents but the pair's own."""
    for module in plugins:
        load(module)
    m, p = Mentions.load(mentions), Pairs.load(pairs)
    nouns = load_nouns(m, same_on_match, clusters, matrix, wordnet)
    columns = []
    for feature in [*BASELINE, *named_features(features, meaning)]:
        column = as_coded(feature(nouns, p.i, p.j))
        if feature in meaning.LEARNED:
            column = as_coded(binned_rates(column.codes, p.label, p.document, np.ones(len(p), bool)))
        columns.append(column)
    write_instances(out, [column.words().tolist() for column in columns], np.where(p.label, "POS", "NEG").tolist())
