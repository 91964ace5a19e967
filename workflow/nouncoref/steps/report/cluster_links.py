from functools import partial
from pathlib import Path
from typing import Any

from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.clusters.sources.shuffling import shuffle_clusters
from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.significance import interval
from nouncoref.pairs.mentions import Mentions
from nouncoref.pairs.nouns import Nouns
from nouncoref.report.cluster_links import link_rates, top_cluster_pairs
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    corpora: list[str],
    mentions: list[Path],
    pairs: list[Path],
    sizes: list[int],
    clusters: list[Path],
    matrix: Path,
    main_size: int,
    shuffles: int,
    resampling: dict[str, Any],
    rates: Output,
    cluster_pairs: Output,
) -> None:
    """Count how often different heads corefer inside and outside one cluster, and which clusters corefer most."""
    gold = [(name, Mentions.load(m), Pairs.load(p)) for name, m, p in zip(corpora, mentions, pairs, strict=True)]
    by_frequency, rate_rows, pair_rows = NounMatrix.load(matrix).nouns, [], []
    for size, path in zip(sizes, clusters, strict=True):
        real = read_clusters(path)
        shuffled = [shuffle_clusters(real, by_frequency, resampling["seed"] + n) for n in range(shuffles)]
        for corpus, m, p in gold:
            cells, nouns = {"corpus": corpus, "size": size}, Nouns(m, real)
            controls = [Nouns(m, shuffle) for shuffle in shuffled]
            rate_rows.append(cells | link_rates(nouns, controls, p, partial(interval, **resampling)))
            if size == main_size:
                pair_rows += [cells | row for row in top_cluster_pairs(nouns, p)]
    write_tsv(rates, sorted(rate_rows, key=lambda row: (corpora.index(str(row["corpus"])), row["size"])))
    write_tsv(cluster_pairs, pair_rows, None if pair_rows else ["corpus", "size"])
