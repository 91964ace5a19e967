from pathlib import Path

from nouncoref.clusters.contexts.merging import merge_counts
from nouncoref.steps import Output


def main(counts: list[Path], out: Output) -> None:
    """Add up counts files."""
    merge_counts(counts, out)
