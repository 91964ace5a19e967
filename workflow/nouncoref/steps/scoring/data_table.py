from pathlib import Path

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.evaluate.instances import Pairs
from nouncoref.pairs.meaning import same_cluster, same_head
from nouncoref.pairs.mentions import Mentions
from nouncoref.pairs.nouns import Nouns
from nouncoref.steps import Output
from nouncoref.tsv import read_tsv, write_tsv


def main(
    corpus: str,
    mentions: Path,
    pairs: Path,
    summary: Path,
    warnings: Path,
    sizes: list[int],
    clusters: list[Path],
    data: Output,
    same_cluster_counts: Output,
    cells: dict[str, str] = {},  # noqa: B006
) -> None:
    """Describe one corpus, and count its pairs within one cluster at each size, if its language has `clusters`."""
    m, p = Mentions.load(mentions), Pairs.load(pairs)
    at_size = {size: Nouns(m, read_clusters(path)) for size, path in zip(sizes, clusters, strict=bool(clusters))}
    nouns = at_size[sizes[0]] if clusters else Nouns(m)
    known, match = nouns.cluster >= 0, same_head(nouns, p.i, p.j)
    both_known, common, names = known[p.i] & known[p.j], m.kind.is_in("common"), m.kind.is_in("name")
    row = {
        "corpus": corpus,
        **read_tsv(summary)[0],
        "reader_warnings": sum(int(row["count"]) for row in read_tsv(warnings)),
        "common_nouns": common.sum(),
        "names": names.sum(),
        "pairs": len(p),
        "positives": int(p.label.sum()),
        "exact_matches": match.sum(),
    }
    coverage = {
        "exact_matches_in_vocabulary": (match & both_known).sum(),
        "heads_in_vocabulary": known[common | names].mean(),
        "common_nouns_in_vocabulary": known[common].mean(),
        "names_in_vocabulary": known[names].mean() if names.any() else None,
        "pairs_in_vocabulary": both_known.mean(),
    }
    write_tsv(data, [row | (coverage if clusters else dict.fromkeys(coverage)) | cells])
    rows = []
    for size, nouns in at_size.items():
        shared = same_cluster(nouns, p.i, p.j)
        rows.append(
            {"corpus": corpus, "size": size, "zero_on_match": shared[~match].sum(), "one_on_match": shared.sum()}
        )
    write_tsv(same_cluster_counts, rows)
