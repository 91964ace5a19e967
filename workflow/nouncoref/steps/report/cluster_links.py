from functools import partial
from itertools import product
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
    languages: list[int] = [],  # noqa: B006
    other_matrices: list[Path] = [],  # noqa: B006
) -> None:
    """Count how often different heads corefer inside and outside one cluster, and which clusters corefer most.

    With several languages, each has a matrix and `clusters` at all sizes, and each corpus the number of its own.
    """
    gold = [(name, Mentions.load(m), Pairs.load(p)) for name, m, p in zip(corpora, mentions, pairs, strict=True)]
    by_frequency, rate_rows, pair_rows = [NounMatrix.load(own).nouns for own in [matrix, *other_matrices]], [], []
    for (language, size), path in zip(product(range(len(by_frequency)), sizes), clusters, strict=True):
        real = read_clusters(path)
        shuffled = [shuffle_clusters(real, by_frequency[language], resampling["seed"] + n) for n in range(shuffles)]
        for corpus, m, p in (own for n, own in enumerate(gold) if not languages or languages[n] == language):
            cells, nouns = {"corpus": corpus, "size": size}, Nouns(m, real)
            controls = [Nouns(m, shuffle) for shuffle in shuffled]
            rate_rows.append(cells | link_rates(nouns, controls, p, partial(interval, **resampling)))
            if size == main_size:
                pair_rows += [cells | row for row in top_cluster_pairs(nouns, p)]
    write_tsv(rates, sorted(rate_rows, key=lambda row: (corpora.index(str(row["corpus"])), row["size"])))
    write_tsv(cluster_pairs, pair_rows, None if pair_rows else ["corpus", "size"])
