import gzip
from pathlib import Path

from nouncoref.corpus.parser import Parser
from nouncoref.corpus.readers.text import check_text, read_paragraphs
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.spelling import read_spelling
from nouncoref.corpus.writers.conllu import sentence_text
from nouncoref.steps import Output
from nouncoref.study.warnings import write_warnings


def main(
    texts: list[Path],
    encoding: str,
    model: str,
    spelling: Path | None,
    out: Output,
    warnings: Output,
    language: str = "nl",
) -> None:
    """Parse plain text into gzipped CoNLL-U, one document per file."""
    skipped = Skipped()
    for text in texts:
        check_text(text, encoding, language)
    parser = Parser(model, read_spelling(spelling) if spelling else None, ner=False, language=language)
    # No name or time in the gzip header, so that equal parses have equal checksums.
    with out.open("wb") as raw, gzip.GzipFile("", "wb", compresslevel=4, fileobj=raw, mtime=0) as file:
        for text in texts:
            file.write(f"# newdoc id = {text.stem}\n".encode())
            for sentence in parser.parse_text(read_paragraphs(text, encoding, skipped)):
                file.write(sentence_text(sentence).encode())
    write_warnings(warnings, skipped)
