from collections import Counter
from pathlib import Path
from statistics import median

import numpy as np

from nouncoref.clusters.clusterer.tree import UNCLUSTERED
from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.quality import coherence, i2
from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.clusters.sources.shuffling import shuffle_clusters
from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv

COLUMNS = [
    *("size", "clusters", "nouns", "singletons", "median_size", "largest", "i2", "i2_shuffled"),
    *("wordnet_nouns", "coherence", "coherence_nouns", "coherence_shuffled", "coherence_nouns_shuffled"),
]


def main(
    matrix: Path,
    clusters: list[Path],
    sizes: list[int],
    wordnet: Path | None,
    seed: int,
    table: Output,
    distribution: Output,
) -> None:
    """Describe the clusters of each average size, beside the same clusters shuffled."""
    nouns, lexicon = NounMatrix.load(matrix), Wordnet.load(wordnet) if wordnet else None
    rows, counts = [], []
    for size, path in zip(map(int, sizes), clusters, strict=True):
        real = read_clusters(path)
        members = list(Counter(real.values()).values())
        counts += [{"size": size, "members": n, "clusters": count} for n, count in sorted(Counter(members).items())]
        row = {
            "size": size,
            "clusters": len(members),
            "nouns": len(real),
            "singletons": members.count(1),
            "median_size": median(members),
            "largest": max(members),
            "wordnet_nouns": sum(bool(lexicon.synsets(noun)) for noun in real) if lexicon else None,
        }
        for suffix, cluster_of in ("", real), ("_shuffled", shuffle_clusters(real, nouns.nouns, seed)):
            row["i2" + suffix] = i2(nouns.rows, np.array([cluster_of.get(noun, UNCLUSTERED) for noun in nouns.nouns]))
            if lexicon:
                row["coherence" + suffix], row["coherence_nouns" + suffix] = coherence(cluster_of, lexicon, seed)
        rows.append(row)
    write_tsv(table, rows, COLUMNS)
    write_tsv(distribution, counts, ["size", "members", "clusters"])
