from pathlib import Path

from scipy.stats import rankdata

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.outcomes import load_outcomes
from nouncoref.evaluate.pair_scores import document_counts, score_cells, subsets
from nouncoref.pairs.meaning import same_head
from nouncoref.pairs.mentions import Mentions
from nouncoref.pairs.nouns import Nouns
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv

_PER_DOCUMENT = ("all", "different_heads")


def main(
    corpus: str,
    mentions: Path,
    pairs: Path,
    vocabulary: Path,
    outcomes: list[Path],
    engine: str,
    scores: Output,
    document_scores: Output,
    gain_ratios: Output,
) -> None:
    """Score one corpus's runs, pooled and per document, and rank their features by mean gain ratio over the folds."""
    m, p = Mentions.load(mentions), Pairs.load(pairs)
    nouns, documents = Nouns(m, read_clusters(vocabulary)), m.documents.words()
    known = nouns.cluster >= 0
    groups = subsets(same_head(nouns, p.i, p.j), m.kind.is_in("name")[p.i], known[p.i] & known[p.j])
    pooled, apart, ranked = [], [], []
    for cells, outcome in load_outcomes(outcomes):
        run = {"corpus": corpus, **cells}
        values = dict(zip(outcome.names, outcome.values.mean(axis=0).round().astype(int).tolist(), strict=True))
        about = {"engine": engine, "training_pairs": round(outcome.training_pairs.mean())}
        about["distinct_values"] = sum(values.values())
        for subset, members in groups.items():
            counts = document_counts(p, outcome.predicted, members, len(documents))
            pooled.append({**run, "pairs": subset, **score_cells(counts.sum(axis=0)), **about})
            if subset in _PER_DOCUMENT:
                key = {"corpus": corpus, "run": cells["run"], "pairs": subset}
                apart += [key | {"document": d} | score_cells(c) for d, c in zip(documents, counts, strict=True)]
        means = outcome.gain_ratios.mean(axis=0)
        for name, mean, rank in zip(outcome.names, means, rankdata(-means, "min"), strict=True):
            ranked.append({**run, "feature": name, "gain_ratio": mean, "rank": int(rank), "values": values[name]})
    write_tsv(scores, pooled)
    write_tsv(document_scores, apart)
    write_tsv(gain_ratios, ranked)
