from pathlib import Path

from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.spelling import read_spelling
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.resolve.parsing import reparsed, resolver_parser
from nouncoref.steps import Output


def main(corpus: Path, model: str, spelling: Path | None, out: Output) -> None:
    """Keep a corpus's tokens, sentences and chains, and take every other layer from the parser."""
    parser = resolver_parser(model, read_spelling(spelling) if spelling else {})
    with out.open("w", encoding="utf-8", newline="\n") as file:
        write_corefud((reparsed(document, parser) for document in read_corpus([corpus], "corefud")), file)
