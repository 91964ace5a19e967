from pathlib import Path
from typing import Any

from nouncoref.clusters.contexts.exclusion import ScoredSentences
from nouncoref.corpus.gold import read_gold
from nouncoref.steps import Output


def main(corpora: list[dict[str, Any]], out: Output) -> None:
    """Gather the sentences that no count may include. A corpus has its `paths`, and how to read them."""
    read = (read_gold(list(map(Path, corpus["paths"])), **corpus["reading"]) for corpus in corpora)
    ScoredSentences.of(document for documents in read for document in documents).save(out)
