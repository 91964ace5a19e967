from pathlib import Path

from nouncoref.clusters.sources.cluster_file import read_clusters, write_clusters
from nouncoref.corpus.skipped import Skipped
from nouncoref.steps import Output
from nouncoref.study.warnings import write_warnings


def main(original: Path, encoding: str, out: Output, warnings: Output) -> None:
    """Rewrite a user's cluster file in the workflow's own form."""
    skipped = Skipped()
    write_clusters(out, read_clusters(original, encoding, skipped))
    write_warnings(warnings, skipped)
