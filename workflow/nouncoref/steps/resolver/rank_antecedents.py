import json
from pathlib import Path

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.corpus.formats import read_corpus
from nouncoref.resolve.held_out import Detection, HeldOut
from nouncoref.resolve.systems.ranker.cues import find_cues
from nouncoref.resolve.systems.ranker.linker import Linker
from nouncoref.resolve.systems.ranker.ranking import ranking_examples
from nouncoref.steps import Output


def main(
    corpus: Path,
    detection: Path,
    clusters: Path | None,
    folds: list[int],
    mentions: list[str],
    rounds: int,
    seed: int,
    out: Output,
) -> None:
    """Test the ranker and the entity-level model on some folds."""
    held_out = HeldOut.of(read_corpus([corpus], "corefud"), Detection.load(detection), folds, mentions)
    c = find_cues(held_out.documents, read_clusters(clusters) if clusters else {})
    examples = ranking_examples(c, held_out.is_gold(c.m), seed)
    rows = [
        {"model": model, "clusters": int(clusters is not None)} | row
        for fold, train, test in held_out.splits(c.m)
        for model, chains in Linker.train(c, examples, train, rounds, seed).chains(c, test).items()
        for row in held_out.scored(c.m, fold, chains)
    ]
    out.write_text(json.dumps({"chains": rows, "pairs": []}))
