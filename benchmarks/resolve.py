"""`nouncoref resolve`: its start, resolving against parsing, two jobs against one, and growth with a book.

Usage: python benchmarks/resolve.py ARTICLES [BOOK.txt [ENCODING]]
       python benchmarks/resolve.py BOOK.txt [ENCODING]

ARTICLES is a folder of .txt files, or a .conllu file whose texts are written out.
Run it on an idle machine with at least two cores.
"""

import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.parser_model import locate_model
from nouncoref.corpus.readers.text import read_paragraphs
from nouncoref.resolve.chain_text import span_text
from nouncoref.resolve.garbage import without_collection
from nouncoref.resolve.resolver import Resolver

SENTENCE = "De bakker sloot zijn winkel, want hij was moe."
RESOLVE = [sys.executable, "-c", "from nouncoref.cli import main; main()", "resolve"]
REPEATS = 3


def fastest(*commands: list[str]) -> list[float]:
    """Elapsed seconds of each. They take turns, so that a busy spell slows them alike."""

    def elapsed(command: list[str]) -> float:
        start = time.perf_counter()
        subprocess.run(command, input=SENTENCE.encode(), check=True, capture_output=True)
        return time.perf_counter() - start

    return list(map(min, zip(*([elapsed(command) for command in commands] for _ in range(REPEATS)), strict=True)))


def commands(articles: Path) -> None:
    bare = "import spacy, sys; spacy.load(sys.argv[1])(input())"
    loading, starting = fastest([sys.executable, "-c", bare, str(locate_model())], [*RESOLVE, "-"])
    print(f"one sentence {starting:.1f} s, bare spaCy {loading:.1f} s: {starting / loading:.2f} times as long")
    with TemporaryDirectory() as scratch:
        batches = ([*RESOLVE, str(articles), "-o", scratch, "--jobs", jobs] for jobs in "12")
        one, two = (seconds - starting for seconds in fastest(*batches))
    print(f"start-up aside, one job {one:.1f} s, two jobs {two:.1f} s: {one / two:.2f} times as fast")


def stages(resolver: Resolver, title: str, texts: list[list[str]]) -> None:
    """CPU seconds. The garbage collector is off while parsing too, as it is in `resolve`."""
    parsing = resolving = tokens = 0
    for paragraphs in texts:
        start = time.process_time()
        with without_collection():
            document = Document(title, list(resolver.parser.parse_text(paragraphs)))
        parsed = time.process_time()
        resolver.resolve_parsed(document)
        parsing, resolving = parsing + parsed - start, resolving + time.process_time() - parsed
        tokens += len(document.tokens())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024  # Linux counts kilobytes
    times = f"{parsing:.1f}", f"{resolving:.1f}", f"{resolving / parsing:.2f}"
    print(title, tokens, *times, round(tokens / (parsing + resolving)), peak, sep="\t")


def as_texts(corpus: Path, folder: Path) -> Path:
    for n, document in enumerate(read_corpus(corpus)):
        lines = (span_text(sentence.tokens, range(len(sentence.tokens))) for sentence in document.sentences)
        (folder / f"{n}.txt").write_text("\n".join(lines), encoding="utf-8")
    return folder


def main(arguments: list[str], scratch: Path) -> None:
    if arguments[0].endswith(".conllu"):
        arguments[0] = str(as_texts(Path(arguments[0]), scratch))
    articles = Path(arguments.pop(0)) if Path(arguments[0]).is_dir() else None
    if articles:
        commands(articles)
    resolver = Resolver()
    print("text", "tokens", "parsing s", "resolving s", "ratio", "tokens/s", "peak MB", sep="\t")
    with threadpool_limits(1, "blas"):
        if articles:
            stages(resolver, "articles", [list(read_paragraphs(file)) for file in sorted(articles.glob("*.txt"))])
        if arguments:
            book = list(read_paragraphs(Path(arguments[0]), *arguments[1:2]))
            stages(resolver, "first quarter", [book[: len(book) // 4]])
            stages(resolver, "whole book", [book])


if __name__ == "__main__":
    with TemporaryDirectory() as texts:
        main(sys.argv[1:] or sys.exit(__doc__), Path(texts))
