from pathlib import Path
from typing import Any

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.catalogue import new_system
from nouncoref.resolve.predictions import Predictions
from nouncoref.steps import Output


def main(
    corpora: list[Path],
    split: Path,
    detected: Path | None,
    clusters: Path | None,
    wordnet: Path | None,
    system: str,
    arguments: dict[str, Any],
    folds: list[int],
    mentions: list[str],
    out: Output,
) -> None:
    """Train a system on some folds of a split, and have it link the mentions of their tested documents."""
    if clusters:
        arguments["clusters"] = read_clusters(clusters)
    if wordnet:
        arguments["wordnet"] = Wordnet.load(wordnet)
    read = [read_corpus([corpus], "corefud") for corpus in corpora]
    given = {"gold": read[-1], "detected": read_corpus([detected], "corefud") if detected else []}
    documents = [document for corpus in read for document in corpus]
    batch = Split.load(split).only(folds)
    Predictions.of(new_system(system, **arguments), documents, batch, {k: given[k] for k in mentions}).save(out)
