import sys
from pathlib import Path

from nouncoref.clusters.contexts.extraction import count_contexts
from nouncoref.steps import Output


def main(files: list[Path], encoding: str, kind: str, max_skipped: float, out: Output) -> None:
    """Count the dependency or topic contexts of the nouns in CoNLL-U and Alpino files."""
    for line in count_contexts(files, encoding, kind, max_skipped, out).lines():
        print("Warning:", line, file=sys.stderr)
