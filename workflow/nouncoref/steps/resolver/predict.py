from pathlib import Path
from typing import Any

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.catalogue import new_system, system_uses
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.neural.encoder import text_key
from nouncoref.resolve.pooling import after_others
from nouncoref.resolve.predictions import Predictions
from nouncoref.steps import Output
from nouncoref.steps.resolver._pooled import read_pooled, read_vectors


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
    lexicon: Path | None = None,
    names: list[str] = [],  # noqa: B006
    conventions: list[str] = [],  # noqa: B006
    vectors: list[Path] = [],  # noqa: B006
    count_rules: bool = False,
    set_aside: list[str] = [],  # noqa: B006
) -> None:
    """Train a system on some folds of a split, and have it link the mentions of their tested documents.

    Corpora before those of the split are only learned from. Without `detected`, the system finds such mentions itself.
    `count_rules` also measures its bars and preferences, on the documents that are not in `set_aside`.
    """
    documents, numbers = read_pooled(corpora, names, conventions)
    if clusters:
        arguments["clusters"] = read_clusters(clusters)
    if wordnet:
        arguments["wordnet"] = Wordnet.load(wordnet)
    if lexicon:
        arguments["lexicon"] = Lexicon.load(lexicon)
    if vectors:
        arguments["vectors"] = dict(zip(map(text_key, documents), read_vectors(vectors), strict=True))
    if "corpora" in system_uses(system):
        arguments["corpora"] = numbers
    given = {"gold": documents, "detected": read_corpus([detected], "corefud") if detected else None}
    batch = after_others(Split.load(split), len(documents)).only(folds)
    counted = {document.name for document in documents if count_rules}.difference(set_aside)
    tested = {kind: given[kind] for kind in mentions}
    Predictions.of(new_system(system, **arguments), documents, batch, tested, numbers, counted).save(out)
