"""`nouncoref resolve` on a quarter of a book and on all of it: speed against the parser alone, growth and memory.

Usage: python benchmarks/resolve.py BOOK.txt [ENCODING]
"""

import resource
import sys
import time
from pathlib import Path

from nouncoref.corpus.document import Document
from nouncoref.corpus.readers.text import read_paragraphs
from nouncoref.resolve.resolver import Resolver


def main(book: str, encoding: str = "utf-8") -> None:
    paragraphs = list(read_paragraphs(Path(book), encoding))
    start = time.process_time()
    resolver = Resolver()
    print(f"loading {time.process_time() - start:.1f} s")
    print("tokens", "parsing s", "resolving s", "ratio", "tokens/s", "peak MB", sep="\t")
    for part in (paragraphs[: len(paragraphs) // 4], paragraphs):
        start = time.process_time()
        document = Document(book, list(resolver.parser.parse_text(part)))
        parsing = time.process_time() - start
        resolver.resolve_parsed(document)
        total, tokens = time.process_time() - start, len(document.tokens())
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024  # Linux counts kilobytes
        times = f"{parsing:.1f}", f"{total - parsing:.1f}", f"{total / parsing - 1:.2f}"
        print(tokens, *times, round(tokens / total), peak, sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
