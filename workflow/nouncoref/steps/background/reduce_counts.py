from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nouncoref.clusters.contexts.exclusion import ScoredSentences
from nouncoref.clusters.contexts.extraction import count_contexts
from nouncoref.clusters.contexts.merging import merge_counts, subtract_counts
from nouncoref.steps import Output


def main(counts: Path, parts: list[dict[str, Any]], scored: Path, out: Output) -> None:
    """Take off the counts what came from the scored sentences in `parts`, each of which has `paths` and `encoding`."""
    sentences = ScoredSentences.load(scored)
    with TemporaryDirectory(prefix=".partial-", dir=out.parent) as scratch:
        together, *each = (Path(scratch, f"{n}.parquet") for n in range(len(parts) + 1))
        for part, file in zip(parts, each, strict=True):
            files = list(map(Path, part["paths"]))
            count_contexts(files, part["encoding"], "dependency", 1, file, lambda s: s not in sentences)
        merge_counts(each, together)
        subtract_counts(counts, together, out)
