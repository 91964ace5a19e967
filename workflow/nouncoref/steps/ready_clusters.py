from pathlib import Path

from nouncoref.clusters.cluster_file import read_clusters, write_clusters
from nouncoref.steps import Output


def main(original: Path, encoding: str, out: Output) -> None:
    """Rewrite a user's cluster file in the workflow's own form."""
    write_clusters(out, read_clusters(original, encoding))
