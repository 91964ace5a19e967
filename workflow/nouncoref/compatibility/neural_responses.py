"""A released step. The workflow uses `responses` in its place."""

from pathlib import Path

from nouncoref.steps import Output
from nouncoref.steps.resolver import responses


def main(corpus: Path, predictions: list[Path], number: int, clusters: bool, out: Output) -> None:
    """Write the responses to one of the corpora that were tested together."""
    responses.main(corpus, [fold / str(number) for fold in predictions], "neural", clusters, out)
