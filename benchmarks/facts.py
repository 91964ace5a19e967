"""What `nouncoref facts` costs beside `nouncoref resolve`, on a quarter of a text and on all of it.

Usage: python benchmarks/facts.py TEXT.txt
"""

import sys
import time
from pathlib import Path

from nouncoref.corpus.readers.text import read_paragraphs
from nouncoref.extract.facts import FactFinder
from nouncoref.resolve.resolver import Resolver


def main(text: str) -> None:
    paragraphs = list(read_paragraphs(Path(text), "auto"))
    start = time.process_time()
    resolver = Resolver()
    loaded = time.process_time()
    finder = FactFinder()
    print(f"loading: ratio {(time.process_time() - start) / (loaded - start):.2f}")
    print("tokens", "facts", "resolve s", "facts s", "ratio", sep="\t")
    for part in (paragraphs[: len(paragraphs) // 4], paragraphs):
        start = time.process_time()
        document = resolver.resolve_paragraphs(part, text)
        resolving = time.process_time() - start
        facts = finder.find(document)
        total = time.process_time() - start
        print(
            len(document.tokens()), len(facts), f"{resolving:.1f}", f"{total:.1f}", f"{total / resolving:.2f}", sep="\t"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
