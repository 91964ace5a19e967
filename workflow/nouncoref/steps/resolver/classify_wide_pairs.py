import json
from functools import partial
from pathlib import Path

import numpy as np

from nouncoref.corpus.formats import read_corpus
from nouncoref.learn.engines import new_engine
from nouncoref.pairs.nouns import load_nouns
from nouncoref.pairs.wide_mentions import describe_wide
from nouncoref.resolve.chains import STRATEGIES, build_chains
from nouncoref.resolve.held_out import Detection, HeldOut
from nouncoref.resolve.pair_classifier import Instances, capped
from nouncoref.resolve.pair_counts import decision_rows, filters_name
from nouncoref.steps import Output


def main(
    corpus: Path,
    detection: Path,
    clusters: Path | None,
    wordnet: Path | None,
    model: str,
    folds: list[int],
    mentions: list[str],
    window: int,
    filters: list[str],
    training_pairs: int,
    distant_positives: int,
    engine: str,
    options: str,
    seed: int,
    out: Output,
) -> None:
    """Test Hoste's All or PPC on some folds, with every way of building chains."""
    held_out = HeldOut.of(read_corpus([corpus], "corefud"), Detection.load(detection), folds, mentions)
    m = describe_wide(held_out.documents)
    instances = Instances(m, load_nouns(m, True, clusters, None, wordnet), window, filters)
    i, j = instances.training_pairs(held_out.is_gold(m), distant_positives)
    results: dict[str, list] = {"chains": [], "pairs": []}
    for fold, train, test in held_out.splits(m):
        rows = np.flatnonzero(train[j])
        sample = rows[capped(j[rows], training_pairs, seed)]
        d = instances.classify(model, partial(new_engine, engine, options), (i[sample], j[sample]), test)
        cells = {"model": model, "clusters": int(clusters is not None), "filters": filters_name(filters)}
        cells |= {"training_pairs": len(sample), "uncapped_pairs": len(rows)}
        for strategy in STRATEGIES:
            chains = build_chains(strategy, len(m), d.i, d.j, d.positive, d.score)
            results["chains"] += [cells | {"chains": strategy} | row for row in held_out.scored(m, fold, chains)]
        if "gold" in mentions:
            results["pairs"] += [cells | row for row in decision_rows(m, d, held_out.is_gold(m))]
    out.write_text(json.dumps(results))
